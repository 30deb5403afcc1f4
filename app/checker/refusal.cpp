#include "checker/refusal.h"

#include <array>

#include "base/message.h"
#include "base/text.h"
#include "base/typography.h"
#include "base/unicode.h"
#include "checker/wording.h"

namespace hitbox {
namespace {

std::string describeStrayCharacter(const Refusal& refusal) {
    const std::string& typed = refusal.text;
    const std::string plain = withPlainPunctuation(typed);
    size_t at = 0;
    const std::string code = fmt::format("U+{:04X}", typed.empty() ? 0 : uint32_t{nextCodePoint(typed, at)});
    if (trimmed(plain).empty()) return tr("Syntax error: this line has an invisible character. Type the line again.");
    if (plain == "'" || plain == "\"") {
        return tr("Syntax error: this line has a curly quote. Type a straight one in its place.");
    }
    if (plain == "-") return tr("Syntax error: this line has a long dash ({}). Type a plain - in its place.", code);
    if (plain != typed) return tr("Syntax error: this line has {} ({}). Type {} in its place.", typed, code, plain);
    return tr("Syntax error: this line has {} ({}), which is no part of JavaScript.", typed, code);
}

struct RefusalWording {
    std::string_view reason;
    std::string (*sentence)(const Refusal&);
};

constexpr auto kRefusalWordings = std::to_array<RefusalWording>({
    {"import",
     [](const Refusal&) { return tr("import is not available here. Put the function and its helpers in one file."); }},
    {"require",
     [](const Refusal&) { return tr("require is not available here. Put the function and its helpers in one file."); }},
    {"syntax", [](const Refusal& refusal) { return tr("Syntax error: {}", refusal.text); }},
    {"ends-too-soon", [](const Refusal&) { return tr("Syntax error: the code ends too soon. Is a }} or ) missing?"); }},
    {"unexpected-text", [](const Refusal&) { return tr("Syntax error: Unexpected text. Is there a }} too many?"); }},
    {"stray-character", describeStrayCharacter},
    {"decimal-comma",
     [](const Refusal& refusal) {
         return tr("Syntax error: {} has a decimal comma. In JavaScript it is {}.", refusal.text,
                   replaced(refusal.text, ",", "."));
     }},
    {"stopped-early",
     [](const Refusal& refusal) {
         return tr("The code stopped before any function was tested ({}).", describeThrown(refusal.cause));
     }},
    {"needs-page",
     [](const Refusal& refusal) {
         return tr(
             "The code stopped before any function was tested ({}). There is no web page here: keep only the function "
             "and its helpers.",
             describeThrown(refusal.cause));
     }},
    {"flood",
     [](const Refusal&) {
         return tr("The code floods the console: over 10,000 lines at a time. Is console.log inside an endless loop?");
     }},
    {"no-function",
     [](const Refusal&) { return tr("There is no function to check. Write one that takes the two shapes."); }},
    {"no-such-function",
     [](const Refusal& refusal) {
         return tr("There is no function called {}. The code has {}.", refusal.function, allOf(refusal.candidates));
     }},
    {"several-functions",
     [](const Refusal& refusal) {
         return tr("More than one function could be the test: {}.", allOf(refusal.candidates));
     }},
    {"wrong-parameters",
     [](const Refusal& refusal) {
         return trn("{1} takes {0} argument, but this task needs two shapes ({2}) or their {3} numbers.",
                    "{1} takes {0} arguments, but this task needs two shapes ({2}) or their {3} numbers.",
                    refusal.count, refusal.function, refusal.text, refusal.numbers);
     }},
    {"ambiguous-order",
     [](const Refusal& refusal) {
         return tr(
             "The order of the arguments of {} is ambiguous, and no usual order makes it right. Name them like ({}), "
             "or take two shapes.",
             refusal.function, refusal.text);
     }},
    {"promise",
     [](const Refusal&) {
         return tr("The function returns a Promise. Remove async: a collision test should answer at once.");
     }},
    {"recursion",
     [](const Refusal& refusal) {
         return tr("{} stopped with too much recursion: a function keeps calling itself.", refusal.function);
     }},
    {"vanished",
     [](const Refusal& refusal) {
         return tr("{} was not there when the code was run a second time.", refusal.function);
     }},
});

}  // namespace

bool Refusal::functionMissing() const {
    return reason == "no-such-function" || (reason == "no-function" && !function.empty());
}

std::string describeRefusal(const Refusal& refusal) {
    for (const RefusalWording& wording : kRefusalWordings) {
        if (wording.reason == refusal.reason) return wording.sentence(refusal);
    }
    return tr("The code could not be checked ({}).", describeThrown(refusal.cause));
}

std::string describeThrown(const ThrownValue& thrown) {
    if (thrown.kind == ThrownValue::Kind::Recursion) return tr("too much recursion: a function keeps calling itself");
    return thrown.kind == ThrownValue::Kind::Error ? thrown.text : tr("it threw {}", thrown.text);
}

std::string describeDecimalComma(int line, const std::string& number) {
    return tr("On line {}, {} has a decimal comma, so JavaScript reads two numbers. Write {}.", line, number,
              replaced(number, ",", "."));
}

}  // namespace hitbox
