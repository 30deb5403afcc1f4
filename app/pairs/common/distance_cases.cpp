#include "pairs/case_maker.h"
#include "pairs/common/distance_test.h"
#include "pairs/common/slips.h"

namespace hitbox {

ShapePair DistanceTest::makeCase(CaseMaker& maker) const {
    ShapePair pair = maker.sizedPair();
    if (maker.random().chance(35)) {
        placeAtAnAngle(pair, maker);
    } else {
        maker.placeByEdges(pair);
    }
    return pair;
}

/// At or near contact with a corner of a rectangle, or with a circle away from its axes.
void DistanceTest::placeAtAnAngle(ShapePair& pair, CaseMaker& maker) const {
    Random& random = maker.random();
    Vec2 offset;
    if (random.chance(50)) {
        offset = maker.stepOfWholeLength();
        shareReach(pair, std::sqrt(dot(offset, offset)), maker);
        offset.x += maker.nudge();
    } else {
        const double reach = radiusOf(pair.a) + radiusOf(pair.b);
        offset.x = maker.anywhere(0, reach);
        const double height = std::sqrt(reach * reach - offset.x * offset.x);
        offset.y = maker.anywhere(height, height + maker.scale().step);
    }
    if (random.chance(50)) std::swap(offset.x, offset.y);
    const Bounds box = core(pair.b);
    pair.a = placedAt(pair.a, {random.chance(50) ? box.left - offset.x : box.right + offset.x,
                               random.chance(50) ? box.top - offset.y : box.bottom + offset.y});
}

bool DistanceTest::isTooCloseToJudge(const ShapePair& pair) const {
    const Vec2 offset = slips::offsetFromCore(pair.a, pair.b);
    return std::abs(std::sqrt(dot(offset, offset)) - radiusOf(pair.a) - radiusOf(pair.b)) < kNarrowestFairGap;
}

}  // namespace hitbox
