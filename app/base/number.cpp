#include "base/number.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/message.h"
#include "base/text.h"
#include "base/typography.h"

namespace hitbox {
namespace {

/// A number, or else the reason why there is none.
struct TypedNumber {
    std::optional<double> value;
    std::string refusal;
};

TypedNumber refusedNumber(std::string why) {
    return {std::nullopt, std::move(why)};
}

/// May be infinite.
std::optional<double> decimalIn(const std::string& digits) {
    // strtod alone would also take "nan", "inf" and hexadecimal.
    if (digits.empty() || digits.find_first_not_of("0123456789+-.eE") != std::string::npos) return std::nullopt;
    char* end = nullptr;
    const double value = std::strtod(digits.c_str(), &end);
    if (*end != '\0') return std::nullopt;
    return value;
}

/// Whether the one comma stands where it could separate thousands: "12,500", but not "0,125" or "12,5".
bool commaMayGroupThousands(std::string_view digits) {
    const size_t comma = digits.find(',');
    return comma >= 1 && comma <= 3 && digits.size() == comma + 4 && digits[0] != '0';
}

/// A whole number or one side of a fraction. `typed` is all of the text, for the refusal.
TypedNumber readTypedDecimal(std::string_view text, std::string_view typed) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text = trimmed(text.substr(1));
    const auto notANumber = [&] {
        return refusedNumber(tr("{} is not a number. Type one such as 25, -1.5 or 3/10.", inQuotes(typed)));
    };
    if (text.empty() || text.starts_with('-') || text.starts_with('+') ||
        text.find_first_not_of("0123456789+-.,eE '") != std::string_view::npos) {
        return notANumber();
    }
    if (text.find(' ') != std::string_view::npos) {
        return refusedNumber(tr("{} has a space in it. Type one number, without spaces.", inQuotes(typed)));
    }
    const auto commas = std::count(text.begin(), text.end(), ',');
    if (commas + std::count(text.begin(), text.end(), '.') > 1 || text.find('\'') != std::string_view::npos) {
        return refusedNumber(
            tr("{} has too many separators. Type one number, with none between the thousands.", inQuotes(typed)));
    }
    const std::string withPoint = replaced(text, ",", ".");
    const std::optional<double> size = decimalIn(withPoint);
    if (!size) return notANumber();
    if (commas == 1 && commaMayGroupThousands(text)) {
        const std::string sign = negative ? "-" : "";
        return refusedNumber(tr("The comma in {} can be read in two ways. Type {} or {}.", inQuotes(typed),
                                sign + replaced(text, ",", ""), sign + exactNumber(*size)));
    }
    return {negative ? -*size : *size, ""};
}

TypedNumber readTypedNumber(std::string_view text) {
    const std::string plain = replaced(withPlainPunctuation(text), "⁄", "/");
    const std::string_view typed = trimmed(plain);
    if (typed.empty()) return refusedNumber(tr("Type one number, such as 25 or -1.5."));
    const size_t slash = typed.find('/');
    TypedNumber number = readTypedDecimal(trimmed(typed.substr(0, slash)), typed);
    if (!number.value) return number;
    double divisor = 1;
    if (slash != std::string_view::npos) {
        TypedNumber below = readTypedDecimal(trimmed(typed.substr(slash + 1)), typed);
        if (!below.value) return below;
        divisor = *below.value;
    }
    if (divisor == 0) return refusedNumber(tr("{} divides by zero.", inQuotes(typed)));
    const double value = *number.value / divisor;
    if (!std::isfinite(value) || !std::isfinite(divisor)) return refusedNumber(tr("{} is too large.", inQuotes(typed)));
    return {value, ""};
}

}  // namespace

std::string exactNumber(double value) {
    return value == 0 ? "0" : fmt::format("{}", value);
}

std::string groupedNumber(double count) {
    std::string digits = fmt::format("{:.0f}", count);
    // Translators: as in 20,000. Decimals keep their point, as they do in code, so this must not be a point.
    const std::string mark = tr(msg("between thousands", ","));
    for (size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, mark);
    return digits;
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
    const auto value = decimalIn(std::string(trimmed(withPlainPunctuation(text))));
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<double> parseTypedNumber(std::string_view text) {
    return readTypedNumber(text).value;
}

std::string whyNotANumber(std::string_view text) {
    return readTypedNumber(text).refusal;
}

}  // namespace hitbox
