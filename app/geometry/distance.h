#pragma once

#include "geometry/hull.h"
#include "geometry/touching.h"

namespace hitbox {

/// The point of a hull's core that is nearest to `point`: itself, if it is inside.
Vec2 nearestPoint(const Hull& hull, Vec2 point);

/// Whether `point` is in the hull. No root or quotient decides it, so whole numbers are exact on the outline.
bool holds(const Hull& hull, Vec2 point, ContactRule rule);

/// The same for an upright hull, by its core and radius.
inline bool holds(const Bounds& core, double radius, Vec2 point, ContactRule rule) {
    if (rule.measure == Measure::Gaps) {
        return isWithin(core.left, point.x, rule.touching) && isWithin(point.x, core.right, rule.touching) &&
               isWithin(core.top, point.y, rule.touching) && isWithin(point.y, core.bottom, rule.touching);
    }
    const Vec2 offset = point - core.nearestTo(point);
    return isWithin(dot(offset, offset), radius * radius, rule.touching);
}

/// For two hulls that are not both upright.
bool meetAtAnAngle(const Hull& a, const Hull& b, ContactRule rule);

inline bool meet(const Hull& a, const Hull& b, ContactRule rule) {
    if (a.isUpright() && b.isUpright())
        return holds(contactZone(a.core(), b.core()), a.radius() + b.radius(), {}, rule);
    return meetAtAnAngle(a, b, rule);
}

/// The shortest line from one core to another.
struct Bridge {
    Vec2 from;
    Vec2 to;

    double span() const { return length(to - from); }
};

/// Between the outlines of two cores that do not cross. If one holds the other, it still runs between their outlines.
Bridge shortestBridge(const Hull& a, const Hull& b);

}  // namespace hitbox
