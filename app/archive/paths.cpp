#include "archive/paths.h"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "base/text.h"
#include "base/unicode.h"

namespace hitbox {
namespace {

// The upper half of code page 850. It has all the Latin letters of 437, which the format names, in the same places,
// and more where 437 has lines for drawing boxes.
constexpr std::u16string_view kDosLetters =
    u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐"
    u"└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´-±‗¾¶§÷¸°¨·¹³²■ ";
static_assert(kDosLetters.size() == 128);

bool isUtf8(std::string_view bytes) {
    for (size_t at = 0; at < bytes.size();) {
        const size_t start = at;
        if (nextCodePoint(bytes, at) == kReplacementCharacter && at == start + 1) return false;
    }
    return true;
}

std::string fromDos(std::string_view bytes) {
    std::string text;
    for (const char letter : bytes) {
        const auto byte = static_cast<unsigned char>(letter);
        appendUtf8(text, byte < 128 ? char32_t{byte} : char32_t{kDosLetters[byte - 128]});
    }
    return text;
}

/// macOS writes "é" as "e" and an accent.
std::string composed(const std::string& line) {
    if (std::all_of(line.begin(), line.end(), [](char letter) { return letter >= ' ' && letter <= '~'; })) return line;
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> text(
        utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(line.c_str())), &std::free);
    return text ? reinterpret_cast<const char*>(text.get()) : line;
}

}  // namespace

std::string tidyPath(std::string_view bytes) {
    // The zip's own flag for UTF-8 is no guide: macOS and Linux often leave it unset.
    const std::string text =
        replaced(composed(oneLine(isUtf8(bytes) ? std::string(bytes) : fromDos(bytes))), "\\", "/");
    std::string path;
    for (const std::string_view part : split(text, '/')) {
        if (part.empty() || part == ".") continue;
        if (!path.empty()) path += '/';
        path += part;
    }
    return path;
}

bool isLitter(std::string_view path) {
    const std::string lower = lowerCase(path);
    const std::vector<std::string_view> parts = split(lower, '/');
    return std::any_of(parts.begin(), parts.end(), [](std::string_view part) {
        return part == "__macosx" || part.starts_with("._") || part == ".ds_store" || part == "thumbs.db" ||
               part == "desktop.ini";
    });
}

}  // namespace hitbox
