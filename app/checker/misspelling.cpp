#include "checker/misspelling.h"

#include <algorithm>
#include <cctype>

#include "base/text.h"

namespace hitbox {
namespace {

constexpr std::string_view kBuiltInNames = "console print alert pygame self this";

bool isNameLetter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter == '$';
}

/// Whether one letter is missing, added, wrong or out of turn, or only capitals and underscores differ.
bool isOneSlipFrom(std::string_view written, std::string_view meant) {
    constexpr size_t kShortest = 4;
    if (written == meant || meant.size() < kShortest) return false;
    const std::string one = replaced(lowerCase(written), "_", "");
    const std::string other = replaced(lowerCase(meant), "_", "");
    const auto start =
        static_cast<size_t>(std::mismatch(one.begin(), one.end(), other.begin(), other.end()).first - one.begin());
    std::string_view rest = std::string_view(one).substr(start);
    std::string_view otherRest = std::string_view(other).substr(start);
    while (!rest.empty() && !otherRest.empty() && rest.back() == otherRest.back()) {
        rest.remove_suffix(1);
        otherRest.remove_suffix(1);
    }
    const bool isSwap = rest.size() == 2 && otherRest.size() == 2 && rest[0] == otherRest[1] && rest[1] == otherRest[0];
    return isSwap || (rest.size() <= 1 && otherRest.size() <= 1);
}

/// Whether a game could well have both: `player` and `Player`, `ball` and `wall`, `hit` and `hits`, `moveX` and
/// `moveY`.
bool areFellows(std::string_view one, std::string_view other) {
    if (one.size() > other.size()) std::swap(one, other);
    if (one.front() != other.front()) return true;
    const std::string_view stem = other.substr(0, other.size() - 1);
    const bool endsInMark = std::islower(static_cast<unsigned char>(other.back())) == 0 ||
                            std::string_view("sxy").find(other.back()) != std::string_view::npos;
    return endsInMark && one.starts_with(stem);
}

/// The names that a line declares, assigns or, as a method, opens.
std::vector<std::string_view> namesDefinedIn(std::string_view source) {
    const std::vector<std::string_view> keywords = words("function def class let const var import as");
    std::vector<std::string_view> names;
    std::string_view previous;
    for (size_t at = 0; at < source.size(); ++at) {
        const size_t start = at;
        while (at < source.size() && isNameLetter(source[at])) ++at;
        if (at == start) continue;
        constexpr size_t kLookAhead = 120;
        const std::string_view ahead = source.substr(at, kLookAhead);
        const std::string_view after = trimmed(ahead.substr(0, ahead.find('\n')));
        const bool isAssigned = after.starts_with('=') && !after.starts_with("==");
        const size_t close = after.find(')');
        const bool opensMethod = after.starts_with('(') && close != std::string_view::npos &&
                                 trimmed(after.substr(close + 1)).starts_with('{');
        const bool isDeclared = std::find(keywords.begin(), keywords.end(), previous) != keywords.end();
        previous = source.substr(start, at - start);
        if (isAssigned || opensMethod || isDeclared) names.push_back(previous);
    }
    return names;
}

}  // namespace

std::optional<Misspelling> findMisspelling(std::span<const ThrownError> passedOver, std::string_view source) {
    if (passedOver.empty()) return std::nullopt;
    const std::vector<std::string_view> defined = namesDefinedIn(source);
    for (const ThrownError& error : passedOver) {
        const std::string written =
            error.missingName.empty() ? error.absentField.substr(error.absentField.find('.') + 1) : error.missingName;
        const bool isKnown = std::find(defined.begin(), defined.end(), written) != defined.end();
        if (written.empty() || isKnown || !error.missingFrom.empty()) continue;
        for (const std::string_view meant : words(kBuiltInNames)) {
            // A wrong letter makes other words of these, such as `point` and `paint`.
            const bool keepsLetters = written.size() != meant.size() ||
                                      std::is_permutation(meant.begin(), meant.end(), lowerCase(written).begin());
            if (keepsLetters && isOneSlipFrom(written, meant))
                return Misspelling{written, std::string(meant), error.line};
        }
        for (const std::string_view meant : defined) {
            if (isOneSlipFrom(written, meant) && !areFellows(written, meant))
                return Misspelling{written, std::string(meant), error.line};
        }
    }
    return std::nullopt;
}

}  // namespace hitbox
