#include "trace/exact.h"

#include <boost/multiprecision/cpp_int.hpp>

#include "base/number.h"

namespace hitbox {
namespace {

namespace multiprecision = boost::multiprecision;
using Integer = multiprecision::number<multiprecision::cpp_int_backend<>, multiprecision::et_off>;
using Rational = multiprecision::number<multiprecision::cpp_rational_backend, multiprecision::et_off>;

Rational tenToThe(int exponent) {
    const Rational power(pow(Integer(10), static_cast<unsigned>(std::abs(exponent))));
    return exponent < 0 ? 1 / power : power;
}

Rational asTyped(double value) {
    const std::string written = exactNumber(std::abs(value));
    const size_t mark = std::min(written.find('e'), written.size());
    int exponent = mark < written.size() ? std::stoi(written.substr(mark + 1)) : 0;
    Integer digits = 0;
    for (size_t at = 0; at < mark; ++at) {
        if (written[at] == '.') {
            exponent -= static_cast<int>(mark - at - 1);
        } else {
            digits = digits * 10 + (written[at] - '0');
        }
    }
    return Rational(value < 0 ? -digits : digits) * tenToThe(exponent);
}

/// Divides `number` by `factor` as often as it goes, and says how often that was.
int takeOut(Integer& number, int factor) {
    int times = 0;
    for (; number % factor == 0; number /= factor) ++times;
    return times;
}

}  // namespace

struct Exact::Fraction {
    Rational value;
};

Exact::Exact(Fraction fraction) : fraction_(std::make_shared<const Fraction>(std::move(fraction))) {}
Exact::Exact(double value) : Exact(Fraction{asTyped(value)}) {}

const Exact::Fraction& Exact::fraction() const {
    static const Fraction kZero;
    return fraction_ ? *fraction_ : kZero;
}

Exact::operator double() const {
    return fraction().value.convert_to<double>();
}

std::string Exact::text() const {
    const Rational& value = fraction().value;
    Integer otherFactors = denominator(value);
    const int twos = takeOut(otherFactors, 2);
    const int places = std::max(twos, takeOut(otherFactors, 5));
    if (otherFactors != 1) return value.str();
    std::string digits = numerator(abs(value) * tenToThe(places)).str();
    if (const auto count = static_cast<size_t>(places); count > 0) {
        if (digits.size() <= count) digits.insert(0, count + 1 - digits.size(), '0');
        digits.insert(digits.size() - count, 1, '.');
    }
    return (value < 0 ? "-" : "") + digits;
}

Exact operator+(const Exact& a, const Exact& b) {
    return Exact(Exact::Fraction{a.fraction().value + b.fraction().value});
}
Exact operator-(const Exact& a, const Exact& b) {
    return Exact(Exact::Fraction{a.fraction().value - b.fraction().value});
}
Exact operator*(const Exact& a, const Exact& b) {
    return Exact(Exact::Fraction{a.fraction().value * b.fraction().value});
}
Exact operator/(const Exact& a, const Exact& b) {
    return Exact(Exact::Fraction{a.fraction().value / b.fraction().value});
}
std::strong_ordering operator<=>(const Exact& a, const Exact& b) {
    return a.fraction().value.compare(b.fraction().value) <=> 0;
}

}  // namespace hitbox
