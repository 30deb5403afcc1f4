#include "image/base64.h"

#include <algorithm>
#include <boost/beast/core/detail/base64.hpp>

namespace hitbox {

std::string toBase64(std::string_view bytes) {
    std::string text(base64Length(bytes.size()), '=');
    boost::beast::detail::base64::encode(text.data(), bytes.data(), bytes.size());
    return text;
}

std::optional<std::string> fromBase64(std::string_view text) {
    std::string digits(text);
    std::erase_if(digits, [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); });
    digits.erase(digits.find_last_not_of('=') + 1);
    std::string bytes(digits.size() / 4 * 3 + 3, '\0');
    const auto [written, read] = boost::beast::detail::base64::decode(bytes.data(), digits.data(), digits.size());
    if (read != digits.size()) return std::nullopt;
    bytes.resize(written);
    return bytes;
}

}  // namespace hitbox
