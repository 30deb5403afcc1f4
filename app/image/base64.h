#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hitbox {

constexpr size_t base64Length(size_t bytes) {
    return (bytes + 2) / 3 * 4;
}

std::string toBase64(std::string_view bytes);

/// Spaces and line ends are passed over. Nothing if any other character is out of place.
std::optional<std::string> fromBase64(std::string_view text);

/// An address that holds a PNG file, for SVG and HTML.
inline std::string pngAddress(std::string_view bytes) {
    return "data:image/png;base64," + toBase64(bytes);
}

}  // namespace hitbox
