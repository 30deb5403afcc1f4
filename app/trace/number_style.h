#pragma once

#include <string>

#include "trace/run.h"

namespace hitbox {

/// Writes one run's numbers with few decimals, but with enough that every line follows from the numbers shown.
class NumberStyle {
public:
    explicit NumberStyle(const Run& run);

    std::string operator()(double value) const;

    /// A record or a list is its parts in brackets.
    std::string operator()(const TypedValue& value) const;

private:
    double shown(double value) const;
    bool comparesAlike(const Comparison& comparison) const;
    bool follows(const RunStep& step, Touching touching) const;

    int decimals_ = 4;
};

/// The gap that a numbered check found, as sentences and figures write it.
std::string gapText(double gap);

}  // namespace hitbox
