#include "pairs/common/hairline.h"

#include "pairs/case_maker.h"

namespace hitbox {
namespace {

/// An edge's whole line is taken, which serves for a ray too.
bool anyCornerGrazes(const std::vector<Vec2>& corners, const std::vector<Vec2>& outline) {
    Vec2 from = outline.back();
    for (const Vec2 to : outline) {
        const double limit = kNarrowestFairGap * kNarrowestFairGap * dot(to - from, to - from);
        for (const Vec2 corner : corners) {
            const double side = cross(to - from, corner - from);
            if (side != 0 && side * side < limit) return true;
        }
        from = to;
    }
    return false;
}

}  // namespace

bool hasHairlineGap(const ShapePair& pair) {
    const std::vector<Vec2> first = cornersOf(pair.a);
    const std::vector<Vec2> second = cornersOf(pair.b);
    return anyCornerGrazes(first, second) || anyCornerGrazes(second, first);
}

}  // namespace hitbox
