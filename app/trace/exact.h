#pragma once

#include <compare>
#include <memory>
#include <string>

namespace hitbox {

/// Arithmetic as it is done on paper: fractions, never rounded.
class Exact {
public:
    Exact() = default;

    /// The decimal that a person would have typed to get `value`: its shortest form, so 0.1 is one tenth.
    explicit Exact(double value);

    /// The nearest double.
    explicit operator double() const;

    /// A decimal where one is exact, and otherwise a fraction such as "1/3".
    std::string text() const;

    friend Exact operator+(const Exact& a, const Exact& b);
    friend Exact operator-(const Exact& a, const Exact& b);
    friend Exact operator*(const Exact& a, const Exact& b);
    /// Throws std::overflow_error for a divisor of zero.
    friend Exact operator/(const Exact& a, const Exact& b);
    friend std::strong_ordering operator<=>(const Exact& a, const Exact& b);
    friend bool operator==(const Exact& a, const Exact& b) { return (a <=> b) == std::strong_ordering::equal; }

private:
    struct Fraction;

    explicit Exact(Fraction fraction);
    const Fraction& fraction() const;

    std::shared_ptr<const Fraction> fraction_;  ///< Null is zero.
};

}  // namespace hitbox
