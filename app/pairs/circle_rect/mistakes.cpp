#include "pairs/circle_rect/circle_rect.h"
#include "pairs/common/slips.h"

namespace hitbox {
namespace {

/// The centre is never clamped to the rectangle's edge on one side: -1 for left or top, 1 for right or bottom.
template <double Vec2::*Along, int Side>
bool unclamped(const Shape& circle, const Shape& rect, Touching touching) {
    Vec2 offset = slips::offsetFromCore(circle, rect);
    if (offset.*Along * Side > 0) offset.*Along = 0;
    return slips::isInReach(offset, radiusOf(circle), touching);
}

// The usual ways to write a clamp. They differ only when `low` is above `high`, as both mistakes below make it.

using Clamp = double (*)(double value, double low, double high);

double maxOfMin(double value, double low, double high) {
    return std::max(low, std::min(value, high));
}
double minOfMax(double value, double low, double high) {
    return std::min(high, std::max(value, low));
}
double lowFirst(double value, double low, double high) {
    return value < low ? low : std::min(value, high);
}
double highFirst(double value, double low, double high) {
    return value > high ? high : std::max(value, low);
}

Bounds limitsSwapped(const Shape& rect) {
    const Bounds box = core(rect);
    return {box.right, box.bottom, box.left, box.top};
}

template <Bounds (*Limits)(const Shape&), Clamp Clamped>
bool clampedTo(const Shape& circle, const Shape& rect, Touching touching) {
    const Bounds box = Limits(rect);
    const Vec2 middle = centre(circle);
    const Vec2 nearest{Clamped(middle.x, box.left, box.right), Clamped(middle.y, box.top, box.bottom)};
    return slips::isInReach(middle - nearest, radiusOf(circle), touching);
}

template <Bounds (*Limits)(const Shape&)>
std::vector<MistakenTest> inEveryClamp() {
    return {clampedTo<Limits, maxOfMin>, clampedTo<Limits, minOfMax>, clampedTo<Limits, lowFirst>,
            clampedTo<Limits, highFirst>};
}

}  // namespace

std::span<const MistakeForms> CircleRect::mistakeForms() const {
    using namespace slips;
    static const std::vector<MistakeForms> kForms = joined({
        slipsOfDistance(),
        ofOneRectangle(),
        {{"corners-only",
          {eitherOf<otherWayRound<anyCornerInside>, centreInside>, otherWayRound<anyCornerInside>, anyCornerInside}},
         {"missing-check",
          {unclamped<&Vec2::x, 1>, unclamped<&Vec2::y, 1>, unclamped<&Vec2::x, -1>, unclamped<&Vec2::y, -1>}},
         {"y-flipped", {misread<extendedUpwards>}},
         {"radius-ignored", {centreInside}},
         {"clamp-swapped", inEveryClamp<limitsSwapped>()},
         {"size-as-edge", inEveryClamp<sizesAsEdges>()},
         ofOutlinesOnly()},
    });
    return kForms;
}

}  // namespace hitbox
