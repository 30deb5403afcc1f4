#include "geometry/distance.h"

#include <optional>

namespace hitbox {
namespace {

/// Where a point stands: straight out from a side, or else nearest to a corner or inside.
struct Standing {
    std::optional<HullSide> side;
    Vec2 nearest;
};

Standing standingOf(const Hull& hull, Vec2 point) {
    std::optional<Vec2> corner;
    for (const HullSide& side : hull.sides()) {
        const double height = side.heightOf(point);
        if (height <= 0) continue;
        if (side.faces(point)) return {side, point - side.outward * (height / dot(side.outward, side.outward))};
        for (const Vec2 end : {side.from, side.to}) {
            if (!corner || dot(point - end, point - end) < dot(point - *corner, point - *corner)) corner = end;
        }
    }
    return {std::nullopt, corner.value_or(point)};
}

}  // namespace

Vec2 nearestPoint(const Hull& hull, Vec2 point) {
    return hull.isUpright() ? hull.core().nearestTo(point) : standingOf(hull, point).nearest;
}

bool holds(const Hull& hull, Vec2 point, ContactRule rule) {
    if (hull.isUpright()) return holds(hull.core(), hull.radius(), point, rule);
    if (rule.measure == Measure::Gaps) {
        const std::vector<HullSide> sides = hull.sides();
        return std::all_of(sides.begin(), sides.end(),
                           [&](const HullSide& side) { return isWithin(side.heightOf(point), 0, rule.touching); });
    }
    const double radiusSquared = hull.radius() * hull.radius();
    const Standing standing = standingOf(hull, point);
    if (const auto& side = standing.side) {
        const double height = side->heightOf(point);
        return isWithin(height * height, radiusSquared * dot(side->outward, side->outward), rule.touching);
    }
    const Vec2 offset = point - standing.nearest;
    return isWithin(dot(offset, offset), radiusSquared, rule.touching);
}

}  // namespace hitbox
