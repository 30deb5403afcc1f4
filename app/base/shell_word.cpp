#include "base/shell_word.h"

#include <fmt/core.h>

#include "base/text.h"

namespace hitbox {

std::string shellWord(std::string_view text) {
    constexpr std::string_view kPlain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_=:,.+-/";
    // To zsh, "=name" is the path of a program.
    if (!text.empty() && text[0] != '=' && text.find_first_not_of(kPlain) == std::string_view::npos) {
        return std::string(text);
    }
    if (oneLine(text) == text) return "'" + replaced(text, "'", "'\\''") + "'";
    std::string escaped;
    for (const char byte : text) {
        if (kPlain.find(byte) != std::string_view::npos) {
            escaped += byte;
        } else {
            escaped += fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
        }
    }
    return "$'" + escaped + "'";
}

std::string shellPath(std::string_view path) {
    return shellWord((path.starts_with('-') ? "./" : "") + std::string(path));
}

}  // namespace hitbox
