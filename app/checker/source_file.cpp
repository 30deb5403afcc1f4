#include "checker/source_file.h"

#include "base/message.h"
#include "base/unicode.h"

namespace hitbox {
namespace {

/// Latin-1, but for the 32 bytes where Windows has its curly quotes and dashes.
std::string fromWindows1252(std::string_view bytes) {
    constexpr std::u32string_view kFrom0x80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(kFrom0x80.size() == 32);
    std::string text;
    for (const char byte : bytes) {
        const char32_t code = static_cast<unsigned char>(byte);
        appendUtf8(text, code >= 0x80 && code < 0xA0 ? kFrom0x80[code - 0x80] : code);
    }
    return text;
}

}  // namespace

std::string decodeSource(const NamedFile& file) {
    if (file.bytes.size() > kMaxFileBytes) throw InputError({file.name, 0, tr("the file is over the limit of 1 MB")});
    try {
        return decodeText(file);
    } catch (const InputError&) {
        // Binary files still fail below, for their zero bytes.
        return decodeText({file.name, fromWindows1252(file.bytes)});
    }
}

std::string decodeFileName(std::string_view name) {
    std::string valid;
    for (size_t at = 0; at < name.size();) appendUtf8(valid, nextCodePoint(name, at));
    return valid == name ? valid : fromWindows1252(name);
}

}  // namespace hitbox
