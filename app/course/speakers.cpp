#include "course/speakers.h"

#include <algorithm>
#include <array>

#include "base/message.h"
#include "base/text.h"
#include "base/typography.h"
#include "base/unicode.h"

namespace hitbox {
namespace {

constexpr auto kEverydayLabels = std::to_array<std::string_view>(
    {"answer",    "careful",  "caution", "challenge", "example", "exercise", "goal",     "hint",     "hit",
     "important", "miss",     "nb",      "next",      "note",    "ps",       "question", "remember", "result",
     "rule",      "solution", "source",  "summary",   "task",    "tip",      "warning"});

/// One to three words of letters, each with a capital if there are several: "Tú", "Dr. Ruiz", but not "Try this".
bool readsLikeName(std::string_view label, bool mayBeLowerCase) {
    constexpr size_t kMostWords = 3;
    const std::string plain = withPlainPunctuation(label);
    const std::vector<std::string_view> parts = words(plain);
    // A lone letter is a shape or an axis.
    if (parts.empty() || parts.size() > kMostWords || parts.back().size() == 1) return false;
    for (const std::string_view word : parts) {
        size_t at = 0;
        const CharacterClass first = classOf(nextCodePoint(word, at));
        const bool lowerCaseName = first == CharacterClass::SmallLetter && mayBeLowerCase && parts.size() == 1;
        if (first != CharacterClass::Capital && first != CharacterClass::CaselessLetter && !lowerCaseName) return false;
        while (at < word.size()) {
            const char32_t letter = nextCodePoint(word, at);
            if (classOf(letter) == CharacterClass::Other && letter != U'.' && letter != U'\'') return false;
        }
    }
    return true;
}

bool isSlipOf(const std::string& word, const std::string& name) {
    const std::array<std::string_view, 1> names{name};
    return word.size() + 2 >= name.size() && word.size() <= name.size() + 2 && closestName(word, names);
}

}  // namespace

std::optional<LineLabel> labelOf(std::span<const Span> line) {
    LineLabel label;
    for (auto span = line.begin(); span != line.end() && span->isWords(); ++span) {
        const size_t colon = span->text.find(':');
        label.name += span->text.substr(0, colon);
        if (colon == std::string::npos) continue;
        label.rest.assign(span, line.end());
        label.rest.front().text.erase(0, colon + 1);
        return label;
    }
    return std::nullopt;
}

SpeakerNames::SpeakerNames(const Cast& cast)
    : cast_(cast), mentor_(comparableName(cast.mentor)), learner_(comparableName(cast.learner)) {}

std::optional<Speaker> SpeakerNames::speakerOf(const LineLabel& label) const {
    const std::string name = comparableName(label.name);
    if (name == mentor_) return Speaker::Mentor;
    return name == learner_ ? std::optional(Speaker::Learner) : std::nullopt;
}

bool SpeakerNames::isMisspeltMentor(const LineLabel& label) const {
    // "Note" is as near to "Nate", and "Margin" to "Martin", as any slip of the fingers.
    constexpr size_t kLongName = 8;
    return codePointCount(cast_.mentor) >= kLongName && !indexOfName(label.name, kEverydayLabels) &&
           isSlipOf(lowerCase(trimmed(label.name)), lowerCase(cast_.mentor));
}

std::string SpeakerNames::misspeltMentor(const LineLabel& label) const {
    return withAdvice(tr("unknown speaker {}", inQuotes(lowerCase(trimmed(label.name)))),
                      tr("did you mean '{}'?", cast_.mentor));
}

std::string SpeakerNames::doubtAbout(const LineLabel& label, bool startsParagraph) const {
    std::string said;
    for (const Span& span : label.rest) said += span.text;
    // Nothing after the colon leads into a list, and "//" into an address.
    if (trimmed(said).empty() || said.starts_with("//") || indexOfName(label.name, kEverydayLabels)) return "";
    const std::string name = comparableName(label.name);
    const std::string written(trimmed(withPlainPunctuation(label.name)));
    const std::string complaint = tr("{} is not a speaker, so this line joins the turn before", inQuotes(written));
    if (isSlipOf(name, mentor_)) return withAdvice(complaint, tr("did you mean '{}'?", cast_.mentor));
    if (!readsLikeName(label.name, startsParagraph)) return "";
    if (isSlipOf(name, learner_)) return withAdvice(complaint, tr("did you mean '{}'?", cast_.learner));
    return withAdvice(complaint, tr("set mentor or learner in course.toml, or write \\: if it is no name"));
}

}  // namespace hitbox
