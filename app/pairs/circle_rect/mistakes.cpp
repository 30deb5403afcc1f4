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
         ofOutlinesOnly()},
    });
    return kForms;
}

}  // namespace hitbox
