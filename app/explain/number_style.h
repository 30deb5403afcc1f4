#pragma once

#include <string>

#include "geometry/trace.h"

namespace hitbox {

/// Writes one trace's numbers with few decimals, but with enough that no two unequal values it compares look equal.
class NumberStyle {
public:
    explicit NumberStyle(const Trace& trace);

    std::string operator()(double value) const;

    /// In brackets if negative, to follow an operator.
    std::string operand(double value) const;

private:
    void tellApart(double one, double other);

    int decimals_ = 4;
};

}  // namespace hitbox
