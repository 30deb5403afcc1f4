#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hitbox {

/// The fewest digits that read back as exactly `value`. Never "-0".
std::string exactNumber(double value);

/// At most `decimals` places, without trailing zeros. A value that is not zero is never shown as 0.
std::string roundedNumber(double value, int decimals = 2);

/// A finite decimal number that fills the whole text, such as "-1.5e3". Takes the typographic minus too.
std::optional<double> parseNumber(std::string_view text);

}  // namespace hitbox
