#include "explain/number_style.h"

#include "base/number.h"

namespace hitbox {
namespace {

constexpr int kEveryDigit = 18;

}  // namespace

NumberStyle::NumberStyle(const Trace& trace) {
    // More digits for one pair can round another pair together, so go round until none needs more.
    for (int before = 0; before != decimals_;) {
        before = decimals_;
        for (const Check& check : trace.checks) tellApart(check.left, check.right);
        tellApart(trace.distanceSquared, trace.radiusSquared);
        if (!usesChecks(trace.test)) {
            tellApart(centre(trace.first).x, trace.nearestX);
            tellApart(centre(trace.first).y, trace.nearestY);
        }
    }
}

void NumberStyle::tellApart(double one, double other) {
    const auto shown = [&](double value) { return *parseNumber((*this)(value)); };
    while (one != other && !(shown(std::min(one, other)) < shown(std::max(one, other)))) ++decimals_;
}

std::string NumberStyle::operator()(double value) const {
    return decimals_ >= kEveryDigit ? exactNumber(value) : roundedNumber(value, decimals_);
}

std::string NumberStyle::operand(double value) const {
    return value < 0 ? "(" + (*this)(value) + ")" : (*this)(value);
}

}  // namespace hitbox
