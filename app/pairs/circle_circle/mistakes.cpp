#include "pairs/circle_circle/circle_circle.h"
#include "pairs/common/slips.h"

namespace hitbox {
namespace {

bool radiiSquaredApart(const Shape& first, const Shape& second, Touching touching) {
    const Vec2 offset = slips::offsetFromCore(first, second);
    const Vec2 radii{radiusOf(first), radiusOf(second)};
    return isWithin(dot(offset, offset), dot(radii, radii), touching);
}

}  // namespace

std::span<const MistakeForms> CircleCircle::mistakeForms() const {
    using namespace slips;
    static const std::vector<MistakeForms> kForms = joined({
        slipsOfDistance(),
        {{"radius-ignored", {centreInside, otherWayRound<centreInside>, eitherOf<centreInside>}},
         {"radii-squared-apart", {radiiSquaredApart}},
         ofOutlinesOnly()},
    });
    return kForms;
}

}  // namespace hitbox
