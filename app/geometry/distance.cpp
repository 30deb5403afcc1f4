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

/// Whether all of `others` lie beyond one side of a clockwise loop.
bool hasSideWithGap(const std::vector<Vec2>& loop, const std::vector<Vec2>& others, Touching touching) {
    Vec2 from = loop.back();
    for (const Vec2 to : loop) {
        const auto isInside = [&](Vec2 point) { return isWithin(0, cross(to - from, point - from), touching); };
        if (to != from && std::none_of(others.begin(), others.end(), isInside)) return true;
        from = to;
    }
    return false;
}

/// No root or quotient decides it.
bool reachesSide(Vec2 point, Vec2 from, Vec2 to, double reachSquared, Touching touching) {
    const Vec2 side = to - from;
    if (dot(point - from, side) <= 0) return isWithin(dot(point - from, point - from), reachSquared, touching);
    if (dot(point - to, side) >= 0) return isWithin(dot(point - to, point - to), reachSquared, touching);
    const double height = cross(side, point - from);
    return isWithin(height * height, reachSquared * dot(side, side), touching);
}

bool anyCornerReaches(const std::vector<Vec2>& corners, const std::vector<Vec2>& loop, double reach,
                      Touching touching) {
    Vec2 from = loop.back();
    for (const Vec2 to : loop) {
        for (const Vec2 corner : corners) {
            if (reachesSide(corner, from, to, reach * reach, touching)) return true;
        }
        from = to;
    }
    return false;
}

Vec2 nearestOnSide(Vec2 point, Vec2 from, Vec2 to) {
    // Measured from the nearer end, since a ray's other one is far enough away to cost digits.
    if (dot(point - to, point - to) < dot(point - from, point - from)) std::swap(from, to);
    const Vec2 side = to - from;
    const double along = dot(point - from, side);
    return along <= 0 ? from : from + side * (along / dot(side, side));
}

Bridge shortestFromCorners(const std::vector<Vec2>& corners, const std::vector<Vec2>& loop) {
    Bridge best{corners.front(), loop.front()};
    Vec2 from = loop.back();
    for (const Vec2 to : loop) {
        for (const Vec2 corner : corners) {
            const Vec2 nearest = nearestOnSide(corner, from, to);
            if (dot(nearest - corner, nearest - corner) < dot(best.to - best.from, best.to - best.from))
                best = {corner, nearest};
        }
        from = to;
    }
    return best;
}

}  // namespace

bool meetAtAnAngle(const Hull& a, const Hull& b, ContactRule rule) {
    const bool byDistance = rule.measure == Measure::Distance;
    const double reach = byDistance ? a.radius() + b.radius() : 0;
    const Bounds boxZone = contactZone(a.core(), b.core());
    if (!holds(boxZone.grown(reach), 0, {}, {rule.touching, Measure::Gaps})) return false;

    const std::vector<Vec2> first = a.corners();
    const std::vector<Vec2> second = b.corners();
    const Touching forCores = byDistance ? Touching::Hit : rule.touching;
    const bool coresMeet = holds(boxZone, 0, {}, {forCores, Measure::Gaps}) &&
                           !hasSideWithGap(first, second, forCores) && !hasSideWithGap(second, first, forCores);
    if (!byDistance) return coresMeet;
    if (coresMeet) return isWithin(0, reach, rule.touching);
    return anyCornerReaches(first, second, reach, rule.touching) ||
           anyCornerReaches(second, first, reach, rule.touching);
}

Bridge shortestBridge(const Hull& a, const Hull& b) {
    const std::vector<Vec2> first = a.corners();
    const std::vector<Vec2> second = b.corners();
    const Bridge there = shortestFromCorners(first, second);
    const Bridge back = shortestFromCorners(second, first);
    return back.span() < there.span() ? Bridge{back.to, back.from} : there;
}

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
