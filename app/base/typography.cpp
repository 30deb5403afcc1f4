#include "base/typography.h"

#include "base/unicode.h"

namespace hitbox {
namespace {

bool isAmong(char32_t letter, std::u32string_view letters) {
    return letters.find(letter) != std::u32string_view::npos;
}

char32_t plainForm(char32_t letter) {
    if (isAmong(letter, U"\u00A0\u202F\u205F\u3000") || (letter >= 0x2000 && letter <= 0x200A)) return U' ';
    if (isAmong(letter, U"‐‑‒–—―−﹣")) return U'-';
    if (isAmong(letter, U"‘’‚‛")) return U'\'';
    if (isAmong(letter, U"“”„‟«»")) return U'"';
    if (letter >= U'！' && letter <= U'～') return letter - U'！' + U'!';
    return letter;
}

}  // namespace

std::string withPlainPunctuation(std::string_view text) {
    std::string plain;
    for (size_t at = 0; at < text.size();) {
        const char32_t letter = nextCodePoint(text, at);
        if (!isAmong(letter, U"\u00AD\u200B\u200E\u200F\u2060\uFEFF")) appendUtf8(plain, plainForm(letter));
    }
    return plain;
}

}  // namespace hitbox
