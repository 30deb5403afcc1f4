#pragma once

#include <string>
#include <string_view>

#include "base/input_error.h"

namespace hitbox {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

/// How many bytes at the start are ASCII, and not null. Every line of the course is read several times before the first
/// frame, and nearly all of it is ASCII, so readers pass over these at once.
inline size_t asciiPrefixLength(std::string_view text) {
    size_t length = 0;
    while (length < text.size() && static_cast<signed char>(text[length]) > 0) ++length;
    return length;
}

/// Decodes the character at byte `at` and moves past it. A broken byte gives U+FFFD and is skipped alone.
char32_t nextCodePoint(std::string_view text, size_t& at);
void appendUtf8(std::string& text, char32_t codePoint);
size_t codePointCount(std::string_view text);
std::string_view firstCodePoints(std::string_view text, size_t count);

bool isControl(char32_t codePoint);

enum class CharacterClass { Capital, SmallLetter, CaselessLetter, Accent, Space, Dash, CurlyQuote, Invisible, Other };
CharacterClass classOf(char32_t codePoint);

/// The ordinary character for a full-width one, as East Asian keyboards type digits and signs; any other is unchanged.
char32_t narrowForm(char32_t codePoint);

/// Unicode's form for comparing text whatever its letter case and however its accents are encoded (NFKC_Casefold).
std::string caseFolded(std::string_view text);

/// A file as editors save it (UTF-8 or UTF-16 with a byte-order mark; any line ending) as UTF-8 with "\n".
/// Throws InputError for a file over kMaxFileBytes or in another encoding.
std::string decodeText(const NamedFile& file);

/// The same, for a caller that has a limit of its own.
std::string decodeLongText(const NamedFile& file);

}  // namespace hitbox
