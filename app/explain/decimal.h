#pragma once

#include <string>
#include <vector>

namespace hitbox {

/// Arithmetic as it is done on paper: sums and products of decimals, never rounded.
class Decimal {
public:
    Decimal() = default;

    /// The decimal that a person would have typed to get `value`: its shortest form, so 0.1 is one tenth.
    explicit Decimal(double value);

    std::string text() const;

    friend Decimal operator+(const Decimal& a, const Decimal& b);
    friend Decimal operator-(const Decimal& a, Decimal b);
    friend Decimal operator*(const Decimal& a, const Decimal& b);
    friend bool operator<(const Decimal& a, const Decimal& b) { return (a - b).negative_; }
    friend bool operator==(const Decimal&, const Decimal&) = default;

private:
    /// From columns of any size and sign, the least significant first, in units of 10^exponent.
    Decimal(const std::vector<int>& columns, int exponent);

    std::vector<int> digits_;  ///< The least significant first, with no zero at either end; empty for zero.
    int exponent_ = 0;
    bool negative_ = false;
};

}  // namespace hitbox
