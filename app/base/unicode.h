#pragma once

#include <string>
#include <string_view>

#include "base/input_error.h"

namespace hitbox {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

/// Decodes the character at byte `at` and moves past it. A broken byte gives U+FFFD and is skipped alone.
char32_t nextCodePoint(std::string_view text, size_t& at);
void appendUtf8(std::string& text, char32_t codePoint);
size_t codePointCount(std::string_view text);
std::string_view firstCodePoints(std::string_view text, size_t count);

inline bool isControl(char32_t codePoint) {
    return codePoint < 0x20 || (codePoint >= 0x7F && codePoint < 0xA0);
}

/// A file as editors save it (UTF-8 or UTF-16 with a byte-order mark; any line ending) as UTF-8 with "\n".
/// Throws InputError for a file over kMaxFileBytes or in another encoding.
std::string decodeText(const NamedFile& file);

}  // namespace hitbox
