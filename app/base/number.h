#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hitbox {

/// The fewest digits that read back as exactly `value`. Never "-0".
std::string exactNumber(double value);

/// At most `decimals` places, without trailing zeros. A value that is not zero is never shown as 0.
std::string roundedNumber(double value, int decimals = 2);

/// A whole count with its thousands parted: "499,500".
std::string groupedNumber(double count);

/// A finite decimal number that fills the whole text, such as "-1.5e3". Any dash is a minus, and any space is a space.
std::optional<double> parseNumber(std::string_view text);

/// A number that stands alone, as in a field: also "3/10" and "0,3". "1,000" may mean 1 or 1000, and is refused.
std::optional<double> parseTypedNumber(std::string_view text);

/// A sentence that says why parseTypedNumber() refuses the text. Empty if it does not.
std::string whyNotANumber(std::string_view text);

}  // namespace hitbox
