#include "base/unicode.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace hitbox {
namespace {

bool isSurrogate(char32_t unit) {
    return unit >= 0xD800 && unit < 0xE000;
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](size_t at) {
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return static_cast<char32_t>(bigEndian ? first << 8 | second : second << 8 | first);
    };
    std::string text;
    for (size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t letter = unitAt(at);
        if (letter >> 10 == 0xD800 >> 10 && at + 3 < bytes.size() && unitAt(at + 2) >> 10 == 0xDC00 >> 10) {
            at += 2;
            letter = 0x10000 + ((letter & 0x3FF) << 10 | (unitAt(at) & 0x3FF));
        }
        // A lone surrogate comes out as broken UTF-8, which the caller reports.
        appendUtf8(text, letter);
    }
    return text;
}

}  // namespace

char32_t nextCodePoint(std::string_view text, size_t& at) {
    const auto lead = static_cast<unsigned char>(text[at++]);
    if (lead < 0x80) return lead;
    const size_t followers = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC2 || lead > 0xF4 || at + followers > text.size()) return kReplacementCharacter;
    char32_t letter = lead & (0x3FU >> followers);
    for (size_t index = 0; index < followers; ++index) {
        const auto follower = static_cast<unsigned char>(text[at + index]);
        if ((follower & 0xC0) != 0x80) return kReplacementCharacter;
        letter = letter << 6 | (follower & 0x3FU);
    }
    constexpr std::array<char32_t, 4> kSmallest{0, 0x80, 0x800, 0x10000};
    if (letter < kSmallest[followers] || letter > 0x10FFFF || isSurrogate(letter)) return kReplacementCharacter;
    at += followers;
    return letter;
}

void appendUtf8(std::string& text, char32_t codePoint) {
    const size_t followers = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    constexpr std::array<char32_t, 4> kLeads{0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(kLeads[followers] | codePoint >> (6 * followers));
    for (size_t left = followers; left > 0; --left) {
        text += static_cast<char>(0x80 | (codePoint >> (6 * (left - 1)) & 0x3F));
    }
}

size_t codePointCount(std::string_view text) {
    size_t count = 0;
    for (size_t at = 0; at < text.size(); ++count) nextCodePoint(text, at);
    return count;
}

std::string_view firstCodePoints(std::string_view text, size_t count) {
    size_t at = 0;
    for (; at < text.size() && count > 0; --count) nextCodePoint(text, at);
    return text.substr(0, at);
}

std::string decodeText(const NamedFile& file) {
    if (file.bytes.size() > kMaxFileBytes) throw InputError({file.name, 0, "the file is over the limit of 1 MB"});
    std::string text = file.bytes;
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) text = fromUtf16(text, text[0] == '\xFE');
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    text = replaced(replaced(text, "\r\n", "\n"), "\r", "\n");

    int line = 1;
    for (size_t at = 0; at < text.size();) {
        const size_t start = at;
        const char32_t letter = nextCodePoint(text, at);
        if (letter == 0 || (letter == kReplacementCharacter && at == start + 1)) {
            throw InputError({file.name, line, "this is not UTF-8 text; save the file with the UTF-8 encoding"});
        }
        if (letter == U'\n') ++line;
    }
    return text;
}

}  // namespace hitbox
