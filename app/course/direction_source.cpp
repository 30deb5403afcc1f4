#include "course/direction_source.h"

#include "base/message.h"
#include "base/text.h"
#include "base/typography.h"

namespace hitbox {
namespace {

/// The "]" that ends the brackets at `open`. One inside a quoted label does not.
size_t closingBracket(std::string_view line, size_t open) {
    const size_t first = line.find(']', open);
    for (size_t close = first; close != std::string_view::npos; close = line.find(']', close + 1)) {
        const std::string inside = withPlainPunctuation(line.substr(open, close - open));
        if (std::count(inside.begin(), inside.end(), '"') % 2 == 0) return close;
        // A label is short, and a long search would be for a quote that is missing.
        constexpr size_t kLongestSearch = 400;
        if (close - first > kLongestSearch) break;
    }
    return first;
}

size_t pastCodeSpan(std::string_view line, size_t start) {
    const size_t length = std::min(line.find_first_not_of('`', start), line.size()) - start;
    const size_t end = line.find(line.substr(start, length), start + length);
    return (end == std::string_view::npos ? start : end) + length;
}

std::string firstWordIn(std::string_view text) {
    constexpr size_t kLongestVerbBytes = 40;
    const std::string plain(trimmed(withPlainPunctuation(text.substr(0, kLongestVerbBytes))));
    return plain.substr(0, plain.find_first_of(" \t]"));
}

}  // namespace

DirectedLine takeDirections(std::string_view line, const Problem& place, Verbs verbs) {
    const auto fail = [&](const std::string& cause) { throw InputError(Problem{place.file, place.line, cause}); };
    const std::string plain(trimmed(withPlainPunctuation(line)));
    const bool onlyBrackets = plain.starts_with('[') && plain.ends_with(']') && plain.find("](") == std::string::npos;
    DirectedLine result;
    for (size_t at = 0; at < line.size();) {
        if (const size_t mark = std::min(line.find_first_of("\\`[", at), line.size()); mark > at) {
            result.words += line.substr(at, mark - at);
            at = mark;
            continue;
        }
        size_t next = at + (line[at] == '\\' ? 2 : 1);
        if (line[at] == '`') next = pastCodeSpan(line, at);
        const std::string word = line[at] == '[' ? firstWordIn(line.substr(at + 1)) : "";
        const auto verb = word.empty() ? std::nullopt : indexOfName(word, verbs);
        if (line[at] == '[' && !verb && onlyBrackets) {
            fail(withAdvice(withNameAdvice(tr("unknown direction {}", inQuotes(word)), word, verbs),
                            tr(R"(for plain brackets, write \[)")));
        }
        const size_t close = verb ? closingBracket(line, at) : at;
        if (close == std::string_view::npos) fail(tr("this direction has no closing ] on its line"));
        const std::string_view after = line.substr(close + 1);
        if (verb && !after.starts_with('(') && !after.starts_with(':')) {
            const std::string inside = withPlainPunctuation(line.substr(at + 1, close - at - 1));
            result.directions.push_back(
                {place.line, static_cast<Verb>(*verb), std::string(trimmed(trimmed(inside).substr(word.size())))});
            next = close + 1;
        } else {
            result.words += line.substr(at, next - at);
        }
        at = next;
    }
    if (!result.directions.empty() && trimmed(withPlainPunctuation(result.words)).empty()) result.words.clear();
    return result;
}

bool looksLikeDirections(std::string_view line) {
    const std::string plain(trimmed(withPlainPunctuation(line)));
    return plain.starts_with('[') && plain.ends_with(']') &&
           indexOfName(firstWordIn(plain.substr(1)), verbsFor(/*pageHasWorld=*/false));
}

Problem misplacedDirection(Problem place) {
    place.cause = tr("a direction goes under the turn that it belongs to, and no turn is above this one");
    return place;
}

}  // namespace hitbox
