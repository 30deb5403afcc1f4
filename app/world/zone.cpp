#include "world/zone.h"

#include <limits>

#include "world/rounding.h"

namespace hitbox {
namespace {

constexpr double kEndless = std::numeric_limits<double>::infinity();

/// A world's numbers are far from overflowing, and hypot() would be a third of a step's time.
double quickLength(Vec2 value) {
    return std::sqrt(dot(value, value));
}

double dustAt(Vec2 place) {
    return 2e-15 * (1 + magnitude(place));
}

}  // namespace

double Zone::Side::heightOf(Vec2 place) const {
    // A ray's far end is too far away to measure from.
    return dot(normal, magnitude(place - from) <= magnitude(place - to) ? place - from : place - to);
}

bool Zone::Side::faces(Vec2 place) const {
    const Vec2 along{-normal.y, normal.x};
    // Rounding must not open a crack between two flush faces.
    const double dust = dustAt(place);
    return dot(along, place - from) >= -dust && dot(along, place - to) <= dust;
}

Zone::Zone(const Hull& a, const Hull& b, double padding)
    : radius_(a.radius() + b.radius() + padding), isDisc_(a.isDisc() && b.isDisc()) {
    if (a.isUpright() && b.isUpright()) {
        const Bounds core = contactZone(a.core(), b.core());
        const Vec2 topRight{core.right, core.top};
        const Vec2 bottomLeft{core.left, core.bottom};
        uprightSides_ = {{{core.topLeft(), topRight, {0, -1}},
                          {core.bottomRight(), bottomLeft, {0, 1}},
                          {bottomLeft, core.topLeft(), {-1, 0}},
                          {topRight, core.bottomRight(), {1, 0}}}};
        sides_ = std::span(uprightSides_).first(isDisc_ ? 1 : 4);
        return;
    }
    for (const HullSide& side : withoutSliver(contactZone(a, b)).sides())
        slantedSides_.push_back({side.from, side.to, direction(side.outward)});
    sides_ = slantedSides_;
}

Clearance Zone::clearance(Vec2 place) const {
    Vec2 fromCorner = place - sides_.front().from;
    if (!isDisc_) {
        const Side* highest = &sides_.front();
        double height = -kEndless;
        // Rounding must not choose the side for a point that lies on a segment. The sides' order does: up first.
        const double dust = dustAt(place);
        for (const Side& side : sides_) {
            const double own = side.heightOf(place);
            if (own > dust && side.faces(place)) return {own - radius_, side.normal};
            if (own > height + dust) {
                height = own;
                highest = &side;
            }
            const Vec2 offset = place - side.from;
            if (dot(offset, offset) < dot(fromCorner, fromCorner)) fromCorner = offset;
        }
        if (height <= dust) return {height - radius_, highest->normal};
    }
    const double distance = quickLength(fromCorner);
    return {distance - radius_, distance > 0 ? fromCorner / distance : Vec2{0, -1}, Feature::RoundCorner};
}

std::pair<double, double> Zone::extent(Vec2 place, Vec2 axis) const {
    double least = kEndless;
    double most = -kEndless;
    for (const Side& side : sides_) {
        least = std::min(least, dot(axis, side.from - place));
        most = std::max(most, dot(axis, side.from - place));
    }
    return {least - radius_, most + radius_};
}

std::optional<Arrival> Zone::arrivalAtSharp(Vec2 place, Vec2 velocity, double skin) const {
    const auto highestAt = [&](Vec2 spot) {
        double highest = -kEndless;
        for (const Side& side : sides_) highest = std::max(highest, side.heightOf(spot));
        return highest;
    };
    Arrival arrival;
    arrival.at.gap = highestAt(place);
    if (arrival.at.gap > skin) {
        for (const Side& side : sides_) {
            const double height = side.heightOf(place);
            const double closing = -dot(side.normal, velocity);
            if (height > skin && closing <= 0) return std::nullopt;
            if (height > skin) arrival.time = std::max(arrival.time, height / closing);
        }
        place = place + velocity * arrival.time;
        arrival.at.gap = highestAt(place);
    }
    // Corner to corner, either side will do. The one that is pressed less turns the shape aside less.
    double leastClosing = kEndless;
    int candidates = 0;
    for (const Side& side : sides_) {
        if (side.heightOf(place) < arrival.at.gap - 2 * skin) continue;
        if (candidates == 0 || dot(side.normal, arrival.at.normal) < 1 - 1e-12) ++candidates;
        const double closing = -dot(side.normal, velocity);
        if (closing >= leastClosing) continue;
        leastClosing = closing;
        arrival.at.normal = side.normal;
    }
    if (candidates > 1) arrival.at.feature = Feature::SharpCorner;
    return arrival;
}

std::optional<Arrival> Zone::arrivalAtRounded(Vec2 place, Vec2 velocity, Vec2 heading, double skin) const {
    const Clearance now = clearance(place);
    if (now.gap <= skin) return Arrival{0, now};
    if (dot(now.normal, velocity) >= 0) return std::nullopt;
    std::optional<Arrival> first;
    const Vec2 across{-heading.y, heading.x};
    for (const Side& side : sides_) {
        const double closing = -dot(side.normal, velocity);
        if (const double height = side.heightOf(place) - radius_; !isDisc_ && closing > 0 && height >= 0) {
            if (side.faces(place + velocity * (height / closing))) return Arrival{height / closing, {0, side.normal}};
        }
        // Measured from the path, and not by the quadratic formula, which loses a small corner on a long way.
        const double aside = dot(side.from - place, across);
        const double ahead = dot(side.from - place, heading);
        if (std::abs(aside) >= radius_ || ahead <= 0) continue;
        const double early = std::sqrt((radius_ - aside) * (radius_ + aside));
        const double time = std::max(0.0, (ahead - early) / dot(velocity, heading));
        if (first && first->time <= time) continue;
        const Vec2 outward = -(heading * early + across * aside);
        first = Arrival{time, {0, outward / quickLength(outward), Feature::RoundCorner}};
    }
    return first;
}

std::optional<Arrival> Zone::arrival(Vec2 place, Vec2 velocity, double skin) const {
    const double leastClosing = skin / 4;
    const double speed = quickLength(velocity);
    if (speed <= leastClosing) return std::nullopt;
    const Vec2 heading = velocity / speed;
    const auto [least, most] = extent(place, {-heading.y, heading.x});
    if (least > -skin || most < skin) return std::nullopt;
    const std::optional<Arrival> found =
        radius_ > 0 ? arrivalAtRounded(place, velocity, heading, skin) : arrivalAtSharp(place, velocity, skin);
    if (!found || -dot(found->at.normal, velocity) <= leastClosing) return std::nullopt;
    return found;
}

double Zone::wayOut(Vec2 place, Vec2 heading, double skin) const {
    // It is where one would arrive, coming back from beyond.
    constexpr double kFurthest = 1e7;
    const double beyond = std::min(extent(place, heading).second + 1, kFurthest);
    const std::optional<Arrival> back = arrival(place + heading * beyond, -heading, skin / 4);
    return std::max(back ? beyond - back->time : 0, skin);
}

}  // namespace hitbox
