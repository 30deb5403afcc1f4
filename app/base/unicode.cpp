#include "base/unicode.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "base/message.h"
#include "base/text.h"

namespace hitbox {
namespace {

const utf8proc_uint8_t* asUtf8procBytes(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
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
    utf8proc_int32_t letter = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate(asUtf8procBytes(text) + at, static_cast<utf8proc_ssize_t>(text.size() - at), &letter);
    at += length > 0 ? static_cast<size_t>(length) : 1;
    return length > 0 ? static_cast<char32_t>(letter) : kReplacementCharacter;
}

void appendUtf8(std::string& text, char32_t codePoint) {
    if (codePoint < 0x80) return text.push_back(static_cast<char>(codePoint));
    std::array<utf8proc_uint8_t, 4> bytes{};
    const utf8proc_ssize_t length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(codePoint), bytes.data());
    text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<size_t>(length));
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

bool isControl(char32_t codePoint) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(codePoint)) == UTF8PROC_CATEGORY_CC;
}

CharacterClass classOf(char32_t codePoint) {
    // Unicode files these under mathematics and brackets.
    if (codePoint == U'−') return CharacterClass::Dash;
    if (codePoint == U'„' || codePoint == U'‚') return CharacterClass::CurlyQuote;
    switch (utf8proc_category(static_cast<utf8proc_int32_t>(codePoint))) {
        case UTF8PROC_CATEGORY_LU:
        case UTF8PROC_CATEGORY_LT: return CharacterClass::Capital;
        case UTF8PROC_CATEGORY_LL: return CharacterClass::SmallLetter;
        case UTF8PROC_CATEGORY_LM:
        case UTF8PROC_CATEGORY_LO: return CharacterClass::CaselessLetter;
        case UTF8PROC_CATEGORY_MN:
        case UTF8PROC_CATEGORY_MC: return CharacterClass::Accent;
        case UTF8PROC_CATEGORY_ZS:
        case UTF8PROC_CATEGORY_ZL:
        case UTF8PROC_CATEGORY_ZP: return CharacterClass::Space;
        case UTF8PROC_CATEGORY_PD: return CharacterClass::Dash;
        case UTF8PROC_CATEGORY_PI:
        case UTF8PROC_CATEGORY_PF: return CharacterClass::CurlyQuote;
        case UTF8PROC_CATEGORY_CF: return CharacterClass::Invisible;
        default: return CharacterClass::Other;
    }
}

char32_t narrowForm(char32_t codePoint) {
    const auto wide = static_cast<utf8proc_int32_t>(codePoint);
    if (utf8proc_get_property(wide)->decomp_type != UTF8PROC_DECOMP_TYPE_WIDE) return codePoint;
    utf8proc_int32_t narrow = 0;
    const auto options = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT);
    return utf8proc_decompose_char(wide, &narrow, 1, options, nullptr) == 1 ? static_cast<char32_t>(narrow) : codePoint;
}

std::string caseFolded(std::string_view text) {
    if (std::all_of(text.begin(), text.end(), [](char letter) { return letter >= ' ' && letter <= '~'; }))
        return lowerCase(text);
    // oneLine() leaves neither the broken bytes that utf8proc refuses nor a zero that would end the text early.
    const std::string whole = oneLine(text);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> folded(utf8proc_NFKC_Casefold(asUtf8procBytes(whole)),
                                                                         &std::free);
    return folded ? reinterpret_cast<const char*>(folded.get()) : whole;
}

std::string decodeText(const NamedFile& file) {
    if (file.bytes.size() > kMaxFileBytes) throw InputError({file.name, 0, tr("the file is over the limit of 1 MB")});
    return decodeLongText(file);
}

std::string decodeLongText(const NamedFile& file) {
    std::string text = file.bytes;
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) text = fromUtf16(text, text[0] == '\xFE');
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    text = replaced(replaced(text, "\r\n", "\n"), "\r", "\n");

    for (size_t at = asciiPrefixLength(text); at < text.size();
         at += asciiPrefixLength({&text[at], text.size() - at})) {
        const size_t start = at;
        const char32_t letter = nextCodePoint(text, at);
        if (letter == 0 || (letter == kReplacementCharacter && at == start + 1)) {
            const int line = 1 + static_cast<int>(std::count(text.data(), text.data() + start, '\n'));
            throw InputError({file.name, line, tr("this is not UTF-8 text; save the file with the UTF-8 encoding")});
        }
    }
    return text;
}

}  // namespace hitbox
