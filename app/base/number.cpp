#include "base/number.h"

#include <fmt/core.h>

#include <cmath>
#include <cstdlib>

#include "base/text.h"

namespace hitbox {

std::string exactNumber(double value) {
    return value == 0 ? "0" : fmt::format("{}", value);
}

std::string roundedNumber(double value, int decimals) {
    std::string exact = exactNumber(value);
    if (value == std::floor(value)) return exact;
    std::string text = fmt::format("{:.{}f}", value, decimals);
    if (decimals > 0) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.back() == '.') text.pop_back();
    }
    if (text == "0" || text == "-0") return fmt::format("{:.2g}", value);
    return text.size() < exact.size() ? text : exact;
}

std::optional<double> parseNumber(std::string_view text) {
    const std::string digits = replaced(trimmed(text), "−", "-");
    // strtod alone would also take "nan", "inf" and hexadecimal.
    if (digits.empty() || digits.find_first_not_of("0123456789+-.eE") != std::string::npos) return std::nullopt;
    char* end = nullptr;
    const double value = std::strtod(digits.c_str(), &end);
    if (*end != '\0' || !std::isfinite(value)) return std::nullopt;
    return value;
}

}  // namespace hitbox
