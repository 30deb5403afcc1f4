#pragma once

#include <string>

#include "trace/run.h"

namespace hitbox {

/// Writes one run's numbers with few decimals, but with enough that every line follows from the numbers shown.
/// After a division or a turn no number of decimals would do, and in loops the numbers are too many. There it shows
/// only enough to tell apart what is compared.
class NumberStyle {
public:
    explicit NumberStyle(const Run& run);

    std::string operator()(double value) const;

    /// A record or a list is its parts in brackets.
    std::string operator()(const TypedValue& value) const;

    /// Whether a step's result is only near to what its operands give, as they are written.
    bool isApproximate(const RunStep& step) const;

private:
    double shown(double value) const;
    bool comparesAlike(const Comparison& comparison) const;
    bool follows(const RunStep& step, Touching touching) const;
    bool isRounded(const Value& value) const;

    bool approximates_;
    int decimals_;
};

/// The gap that a numbered check found, as sentences and figures write it.
std::string gapText(double gap);

}  // namespace hitbox
