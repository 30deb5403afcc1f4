#include "geometry/push_out.h"

#include <limits>

#include "geometry/distance.h"

namespace hitbox {

PushOut pushOut(const Hull& a, const Hull& b) {
    const Hull zone = contactZone(a, b);
    const Vec2 away = -nearestPoint(zone, {});
    if (away != Vec2{}) return {direction(away), zone.radius() - length(away)};

    // With the cores overlapping, the nearest point gives no direction: leave by the nearest side.
    PushOut shortest{{}, std::numeric_limits<double>::infinity()};
    for (const HullSide& side : zone.sides()) {
        const double depth = -side.heightOf({}) / length(side.outward);
        if (depth < shortest.depth) shortest = {direction(side.outward), depth};
    }
    shortest.depth += zone.radius();
    return shortest;
}

}  // namespace hitbox
