#include "checker/python/wording.h"

#include <array>

#include "base/message.h"

namespace hitbox {
namespace {

struct PythonRefusal {
    std::string_view reason;
    Message sentence;  ///< It may have a place for the refusal's text.
};

constexpr auto kPythonRefusals = std::to_array<PythonRefusal>({
    {"missing-indent", msg("Indentation error: after a line that ends with a colon, the next must start further in.")},
    {"extra-indent", msg("Indentation error: this line starts further in than the one above. Line them up, or end that "
                         "one with a colon.")},
    {"uneven-indent",
     msg("Indentation error: this line is level with none of the lines above. Line it up with its block.")},
    {"mixed-indent", msg("Indentation error: tabs and spaces are mixed here. Indent every line with spaces.")},
    {"return-outside", msg("Indentation error: this line is outside the function. Indent it like the lines above.")},
    {"never-closed", msg("Syntax error: the {} on this line is never closed.")},
    {"missing-colon", msg("Syntax error: a line that starts with {} must end with a colon.")},
    {"assignment-as-test", msg("Syntax error: one = gives a name a value. To compare, write ==.")},
    {"javascript-as-python", msg("Syntax error: this looks like JavaScript, and it is being read as Python.")},
    {"print-flood", msg("The code prints over 10,000 lines at a time. Is print inside an endless loop?")},
    {"coroutine", msg("The function returns a coroutine. Remove async: a collision test should answer at once.")},
});

constexpr auto kPythonSpellings = std::to_array<std::array<std::string_view, 2>>({{"&&", "and"},
                                                                                  {"||", "or"},
                                                                                  {"!", "not"},
                                                                                  {"===", "=="},
                                                                                  {"!==", "!="},
                                                                                  {"else if", "elif"},
                                                                                  {"//", "#"},
                                                                                  {"true", "True"},
                                                                                  {"false", "False"},
                                                                                  {"null", "None"}});

}  // namespace

std::optional<std::string> describePythonRefusal(const Refusal& refusal) {
    for (const auto& [foreign, own] : kPythonSpellings) {
        if (refusal.reason == "not-python" && refusal.text == foreign)
            return tr("Syntax error: Python has no {}. Write {}.", foreign, own);
    }
    for (const PythonRefusal& wording : kPythonRefusals) {
        if (wording.reason == refusal.reason) return tr(wording.sentence, refusal.text);
    }
    return std::nullopt;
}

void explainQuirk(CodeReport& report, const Quirk& quirk) {
    const auto explain = [&](std::string_view mistake, const std::string& sentence) {
        if (!report.mistake.empty() && report.mistake != mistake) return;
        report.mistake = mistake;
        report.message += " " + sentence;
    };
    if (quirk.name == "xor") {
        explain("xor-for-square", tr("In Python, the ^ on line {} does not square, and raises an error for a number "
                                     "with a fraction. Write ** 2.",
                                     quirk.line));
    } else if (quirk.name == "whole-rect") {
        explain("truncated", tr("A pygame.Rect holds only whole numbers, and drops the fractions that it is given."));
    } else if (quirk.name == "sizes" && report.mistake == "size-as-edge") {
        report.message += " " + tr("If the four numbers are meant as edges, say so in a comment above the function: "
                                   "left, top, right, bottom.");
    }
}

}  // namespace hitbox
