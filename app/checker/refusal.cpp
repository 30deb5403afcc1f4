#include "checker/refusal.h"

#include <array>

#include "base/message.h"
#include "base/text.h"
#include "base/typography.h"
#include "base/unicode.h"
#include "checker/python/wording.h"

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
    return tr("Syntax error: this line has {} ({}), which is no part of the language.", typed, code);
}

struct RefusalWording {
    std::string_view reason;
    std::string (*sentence)(const Refusal&);
};

constexpr auto kRefusalWordings = std::to_array<RefusalWording>({
    {"syntax", [](const Refusal& refusal) { return tr("Syntax error: {}", refusal.text); }},
    {"ends-too-soon", [](const Refusal&) { return tr("Syntax error: the code ends too soon. Is a }} or ) missing?"); }},
    {"unexpected-text", [](const Refusal&) { return tr("Syntax error: Unexpected text. Is there a }} too many?"); }},
    {"stray-character", describeStrayCharacter},
    {"decimal-comma",
     [](const Refusal& refusal) {
         return tr("Syntax error: {} has a decimal comma. In JavaScript it is {}.", refusal.text,
                   replaced(refusal.text, ",", "."));
     }},
    {"unclosed-quote", [](const Refusal&) { return tr("Syntax error: a quote on this line is never closed."); }},
    {"wrong-operator",
     [](const Refusal& refusal) {
         return tr("Syntax error: JavaScript has no {}. Write {}.", inQuotes(refusal.function), refusal.text);
     }},
    {"other-language",
     [](const Refusal& refusal) {
         return tr("Syntax error: this looks like {}, and it is being read as JavaScript.", refusal.text);
     }},
    {"no-script", [](const Refusal&) { return tr("This page has no script of its own to check."); }},
    {"flood",
     [](const Refusal&) {
         return tr("The code floods the console: over 10,000 lines at a time. Is console.log inside an endless loop?");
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

std::string describeRefusal(const Refusal& refusal) {
    for (const RefusalWording& wording : kRefusalWordings) {
        if (wording.reason == refusal.reason) return wording.sentence(refusal);
    }
    if (const std::optional<std::string> sentence = describePythonRefusal(refusal)) return *sentence;
    return tr("The code could not be checked ({}).", describeThrown(refusal.cause));
}

std::string describeThrown(const ThrownValue& thrown) {
    if (thrown.kind == ThrownValue::Kind::Recursion) return tr("too much recursion: a function keeps calling itself");
    // The harnesses' own errors. Any other is in the language's own words, as the learner would meet it elsewhere.
    for (const Message own : {msg("a loop did not end"), msg("there is no keyboard here")}) {
        if (thrown.text.ends_with(own.english())) return replaced(thrown.text, own.english(), tr(own));
    }
    return thrown.kind == ThrownValue::Kind::Error ? thrown.text : tr("it threw {}", thrown.text);
}

std::string describeDecimalComma(int line, const std::string& number) {
    return tr("On line {}, {} has a decimal comma, so JavaScript reads two numbers. Write {}.", line, number,
              replaced(number, ",", "."));
}

}  // namespace hitbox
