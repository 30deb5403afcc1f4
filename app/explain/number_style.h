#pragma once

#include <string>

#include "geometry/trace.h"

namespace hitbox {

/// Writes one trace's numbers with few decimals, but with enough that every line follows from the numbers shown.
class NumberStyle {
public:
    explicit NumberStyle(const Trace& trace);

    std::string operator()(double value) const;

    /// In brackets if negative, to follow an operator.
    std::string operand(double value) const;

private:
    bool linesFollow(const Trace& trace) const;

    int decimals_ = 4;
};

}  // namespace hitbox
