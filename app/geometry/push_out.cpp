#include "geometry/push_out.h"

#include "geometry/contact_zone.h"

namespace hitbox {

PushOut pushOut(const Shape& a, const Shape& b) {
    const ContactZone zone(a, b);
    const Vec2 away = -zone.box.nearestTo({0, 0});
    if (away != Vec2{}) return {direction(away), zone.radius - length(away)};

    // With the centre inside, the nearest point gives no direction: leave by the nearest side.
    const std::array<PushOut, 4> ways{
        {{{0, -1}, -zone.box.top}, {{0, 1}, zone.box.bottom}, {{-1, 0}, -zone.box.left}, {{1, 0}, zone.box.right}}};
    PushOut shortest = *std::min_element(
        ways.begin(), ways.end(), [](const PushOut& one, const PushOut& other) { return one.depth < other.depth; });
    shortest.depth += zone.radius;
    return shortest;
}

}  // namespace hitbox
