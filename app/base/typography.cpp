#include "base/typography.h"

#include <fmt/ranges.h>

#include <cstdint>

#include "base/message.h"
#include "base/text.h"
#include "base/unicode.h"

namespace hitbox {
namespace {

bool isAmong(char32_t letter, std::u32string_view letters) {
    return letters.find(letter) != std::u32string_view::npos;
}

char32_t plainForm(char32_t letter) {
    switch (classOf(letter)) {
        case CharacterClass::Space: return U' ';
        case CharacterClass::Dash: return U'-';
        case CharacterClass::CurlyQuote: return isAmong(letter, U"‘’‚‛‹›") ? U'\'' : U'"';
        default: return narrowForm(letter);
    }
}

/// `word` has no plain space in it.
void appendBreakable(std::string& text, std::u32string_view word) {
    constexpr size_t kLongestUnbroken = 20;
    for (size_t index = 0; index < word.size(); ++index) {
        // French sets these marks off with a space, and never breaks the line there.
        const bool holdsMark = (index > 0 && isAmong(word[index - 1], U"«‹")) ||
                               (index + 1 < word.size() && isAmong(word[index + 1], U":;!?»›%"));
        const bool breaks = word.size() > kLongestUnbroken && !holdsMark;
        appendUtf8(text, breaks && classOf(word[index]) == CharacterClass::Space ? U' ' : word[index]);
    }
}

bool isAsciiDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Whether two digits are joined by a comma that is in neither a list nor quotes.
bool hasDecimalComma(std::string_view line) {
    int openLists = 0;
    bool quoted = false;
    for (size_t at = 0; at + 1 < line.size(); ++at) {
        if (line[at] == '"' || line[at] == '\'') quoted = !quoted;
        if (quoted) continue;
        if (line[at] == '[') ++openLists;
        if (line[at] == ']') --openLists;
        if (openLists == 0 && at > 0 && line[at] == ',' && isAsciiDigit(line[at - 1]) && isAsciiDigit(line[at + 1]))
            return true;
    }
    return false;
}

}  // namespace

std::string withPlainPunctuation(std::string_view text) {
    std::string plain(text.substr(0, asciiPrefixLength(text)));
    for (size_t at = plain.size(); at < text.size();) {
        if (static_cast<unsigned char>(text[at]) < 0x80) {
            plain += text[at++];
            continue;
        }
        const char32_t letter = nextCodePoint(text, at);
        if (classOf(letter) != CharacterClass::Invisible) appendUtf8(plain, plainForm(letter));
    }
    return plain;
}

std::string comparableName(std::string_view name) {
    const std::string folded = caseFolded(withPlainPunctuation(name));
    return fmt::format("{}", fmt::join(words(folded), " "));
}

std::string withBreakableSpaces(std::string_view text) {
    constexpr std::u32string_view kBreakHints = U"\u00AD\u200B\u2060\uFEFF";
    if (asciiPrefixLength(text) == text.size()) return std::string(text);
    std::string breakable;
    std::u32string word;
    for (size_t at = 0; at < text.size();) {
        const char32_t letter = nextCodePoint(text, at);
        if (letter == U' ' || letter == U'\n') {
            appendBreakable(breakable, word);
            appendUtf8(breakable, letter);
            word.clear();
        } else if (!isAmong(letter, kBreakHints)) {
            word += letter;
        }
    }
    appendBreakable(breakable, word);
    return breakable;
}

std::string typographyAdvice(std::string_view text) {
    for (size_t at = 0; at < text.size();) {
        const char32_t letter = nextCodePoint(text, at);
        if (letter < 0x80) continue;
        const auto code = static_cast<uint32_t>(letter);
        switch (classOf(letter)) {
            case CharacterClass::Space:
                if (isAmong(letter, U"\u00A0\u2007\u202F")) return tr("this has a no-break space; use a plain one");
                return tr("this has an unusual space (U+{:04X}); use a plain one", code);
            case CharacterClass::Dash: return tr("this has a typographic dash; use a plain minus (-)");
            case CharacterClass::CurlyQuote: return tr("this has a curly quote; use a straight one (\")");
            case CharacterClass::Invisible:
                return tr("this has an invisible character (U+{:04X}); type it again", code);
            default: break;
        }
    }
    return "";
}

std::string adviceOnLine(std::string_view line) {
    return hasDecimalComma(line) ? tr("write decimals with a point, and no thousands separator")
                                 : typographyAdvice(line);
}

}  // namespace hitbox
