#include "explain/number_style.h"

#include "base/number.h"

namespace hitbox {
namespace {

constexpr int kEveryDigit = 18;

}  // namespace

NumberStyle::NumberStyle(const Trace& trace) {
    // With every digit shown, each line is just what the program worked out.
    while (decimals_ < kEveryDigit && !linesFollow(trace)) ++decimals_;
}

bool NumberStyle::linesFollow(const Trace& trace) const {
    const auto shown = [&](double value) { return *parseNumber((*this)(value)); };
    const auto gives = [&](double redone, double result) { return (*this)(redone) == (*this)(result); };
    const auto comparesAlike = [&](double left, double right) {
        return (shown(left) < shown(right)) == (left < right) && (shown(left) == shown(right)) == (left == right);
    };
    const auto edgesFollow = [&](const Shape& shape) {
        const Bounds box = core(shape);
        const Vec2 corner{shown(shape.x) - shown(shape.originX), shown(shape.y) - shown(shape.originY)};
        return gives(corner.x, box.left) && gives(corner.y, box.top) &&
               gives(corner.x + shown(shape.width), box.right) && gives(corner.y + shown(shape.height), box.bottom);
    };
    if (!edgesFollow(trace.first) || !edgesFollow(trace.second)) return false;
    if (usesChecks(trace.test)) {
        return std::all_of(trace.checks.begin(), trace.checks.end(), [&](const Check& check) {
            return comparesAlike(check.left, check.right) && roundedNumber(shown(check.right) - shown(check.left), 4) ==
                                                                 roundedNumber(check.right - check.left, 4);
        });
    }
    const Vec2 from = centre(trace.first);
    const Vec2 offset{shown(trace.dx), shown(trace.dy)};
    return gives(shown(from.x) - shown(trace.nearestX), trace.dx) &&
           gives(shown(from.y) - shown(trace.nearestY), trace.dy) &&
           gives(dot(offset, offset), trace.distanceSquared) &&
           gives(shown(trace.first.radius) + shown(trace.second.radius), trace.reach) &&
           gives(shown(trace.reach) * shown(trace.reach), trace.radiusSquared) &&
           comparesAlike(trace.distanceSquared, trace.radiusSquared);
}

std::string NumberStyle::operator()(double value) const {
    return decimals_ >= kEveryDigit ? exactNumber(value) : roundedNumber(value, decimals_);
}

std::string NumberStyle::operand(double value) const {
    return value < 0 ? "(" + (*this)(value) + ")" : (*this)(value);
}

}  // namespace hitbox
