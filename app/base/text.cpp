#include "base/text.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <numeric>

#include "base/message.h"
#include "base/typography.h"
#include "base/unicode.h"

namespace hitbox {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";
constexpr size_t kLongestQuote = 60;

/// Edits between two words, where swapping neighbours is one edit.
size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<size_t> older(b.size() + 1);
    std::vector<size_t> previous(b.size() + 1);
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (size_t i = 1; i <= a.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    const size_t first = text.find_first_not_of(kBlanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (size_t start = 0; start <= text.size();) {
        const size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> found;
    for (size_t start = text.find_first_not_of(kBlanks); start != std::string_view::npos;) {
        const size_t end = std::min(text.find_first_of(kBlanks, start), text.size());
        found.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(kBlanks, end);
    }
    return found;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (size_t found = text.find(from); found != std::string_view::npos; found = text.find(from)) {
        result.append(text.substr(0, found)).append(to);
        text.remove_prefix(found + from.size());
    }
    return result.append(text);
}

std::string oneLine(std::string_view text) {
    std::string line;
    for (size_t at = 0; at < text.size();) {
        const char32_t letter = nextCodePoint(text, at);
        appendUtf8(line, isControl(letter) ? U' ' : letter);
    }
    return line;
}

std::string inQuotes(std::string_view text) {
    const std::string_view start = firstCodePoints(text, kLongestQuote);
    return fmt::format("'{}{}'", oneLine(start), start.size() < text.size() ? "…" : "");
}

std::string xmlEscaped(std::string_view text) {
    std::string escaped;
    for (size_t at = 0; at < text.size();) {
        const char32_t letter = nextCodePoint(text, at);
        // XML has no way to write these, not even as references.
        const bool forbidden = (isControl(letter) && letter != U'\n') || letter == 0xFFFE || letter == 0xFFFF;
        switch (letter) {
            case U'&': escaped += "&amp;"; break;
            case U'<': escaped += "&lt;"; break;
            case U'>': escaped += "&gt;"; break;
            case U'"': escaped += "&quot;"; break;
            case U'\'': escaped += "&#39;"; break;
            default: appendUtf8(escaped, forbidden ? U' ' : letter);
        }
    }
    return escaped;
}

std::string percentEncoded(std::string_view text) {
    std::string encoded;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool plain = byte < 0x80 && (std::isalnum(byte) != 0 || letter == '-' || letter == '_' || letter == '.');
        encoded += plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
    }
    return encoded;
}

std::string percentDecoded(std::string_view text) {
    std::string decoded;
    for (size_t at = 0; at < text.size(); ++at) {
        const std::string digits(text.substr(at + 1, 2));
        const bool escaped = text[at] == '%' && digits.size() == 2 &&
                             digits.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos;
        decoded += escaped ? static_cast<char>(std::stoi(digits, nullptr, 16)) : text[at];
        if (escaped) at += 2;
    }
    return decoded;
}

std::optional<size_t> indexOfName(std::string_view word, std::span<const std::string_view> names) {
    const auto found = std::find(names.begin(), names.end(), lowerCase(trimmed(withPlainPunctuation(word))));
    if (found == names.end()) return std::nullopt;
    return static_cast<size_t>(found - names.begin());
}

std::optional<std::string_view> closestName(std::string_view word, std::span<const std::string_view> names) {
    if (word.empty() || word.size() > kLongestQuote) return std::nullopt;
    const std::string lower = lowerCase(word);
    std::optional<std::string_view> closest;
    // A short word is a slip or two away from too many others.
    size_t fewest = std::clamp<size_t>((lower.size() + 1) / 2, 1, 3);
    for (const std::string_view name : names) {
        if (name.size() >= lower.size() + fewest || lower.size() >= name.size() + fewest) continue;
        const size_t edits = editDistance(lower, name);
        if (edits < fewest) {
            fewest = edits;
            closest = name;
        }
    }
    if (closest) return closest;
    // An abbreviation ("w") or a name spelled out ("rectangle").
    for (const std::string_view name : names) {
        if (name.starts_with(lower) || (name.size() > 2 && lower.starts_with(name))) return name;
    }
    return std::nullopt;
}

std::string withAdvice(const std::string& complaint, const std::string& advice) {
    return advice.empty() ? complaint : tr("{}; {}", complaint, advice);
}

std::string withNameAdvice(const std::string& complaint, std::string_view word,
                           std::span<const std::string_view> names) {
    if (const std::string advice = typographyAdvice(word); !advice.empty()) return withAdvice(complaint, advice);
    if (const auto closest = closestName(word, names)) return withAdvice(complaint, tr("did you mean '{}'?", *closest));
    constexpr size_t kMostListed = 24;
    if (names.empty() || names.size() > kMostListed) return complaint;
    if (names.size() == 1) return withAdvice(complaint, tr("use {}", names.front()));
    const std::string others = fmt::format("{}", fmt::join(names.first(names.size() - 1), ", "));
    return withAdvice(complaint, tr("use {} or {}", others, names.back()));
}

}  // namespace hitbox
