#include "shapes/contact.h"

#include <limits>

#include "geometry/outline.h"

namespace hitbox {
namespace {

/// Two rays that are nearly parallel cross far beyond every other shape.
std::array<Hull, 2> hullsOfRays(const Ray& a, const Ray& b) {
    const double sine = std::abs(cross(direction(a.step), direction(b.step)));
    const double toCrossing = cross(a.step, b.step) != 0 && sine > 0 ? length(b.start - a.start) / sine : 0;
    const double far = std::max(Ray::kFarEnough, 4 * toCrossing);
    return {a.hullPast(far), b.hullPast(far)};
}

template <class Visitor>
void forEachPairOfHulls(const Shape& a, const Shape& b, const Visitor& visitor) {
    if (isEndless(a) && isEndless(b)) {
        const auto hulls = hullsOfRays(std::get<Ray>(a), std::get<Ray>(b));
        return visitor(hulls[0], hulls[1]);
    }
    const std::vector<Hull> targets = hullsOf(b);
    for (const Hull& one : hullsOf(a)) {
        for (const Hull& other : targets) visitor(one, other);
    }
}

/// The one hull of a point, a circle or an upright rectangle, which costs no allocation.
std::optional<Hull> uprightHull(const Shape& shape) {
    if (const Rect* rect = std::get_if<Rect>(&shape); rect && !rect->isTurned()) return Hull::box(rect->edges());
    if (const Circle* circle = std::get_if<Circle>(&shape)) return circle->hulls().front();
    if (const Point* point = std::get_if<Point>(&shape)) return point->hulls().front();
    return std::nullopt;
}

[[gnu::noinline]] bool meetPartByPart(const Shape& a, const Shape& b, ContactRule rule) {
    bool met = false;
    forEachPairOfHulls(a, b, [&](const Hull& one, const Hull& other) { met = met || meet(one, other, rule); });
    if (met || rule.touching == Touching::Hit || rule.measure == Measure::Distance) return met;
    return seamUnder(a, b) || seamUnder(b, a);
}

}  // namespace

// Flattened, because shading asks tens of thousands of times in a frame.
[[gnu::flatten]] bool meet(const Shape& a, const Shape& b, ContactRule rule) {
    const std::optional<Hull> first = uprightHull(a);
    const std::optional<Hull> second = uprightHull(b);
    return first && second ? meet(*first, *second, rule) : meetPartByPart(a, b, rule);
}

Bridge shortestBridge(const Shape& a, const Shape& b) {
    Bridge shortest{position(a), position(a) + Vec2{std::numeric_limits<double>::infinity(), 0}};
    forEachPairOfHulls(a, b, [&](const Hull& one, const Hull& other) {
        const Bridge bridge = shortestBridge(one, other);
        if (bridge.span() < shortest.span()) shortest = bridge;
    });
    return shortest;
}

double distanceBetween(const Shape& a, const Shape& b) {
    if (meet(a, b, {})) return 0;
    return std::max(0.0, shortestBridge(a, b).span() - radiusOf(a) - radiusOf(b));
}

std::optional<Bridge> seamUnder(const Shape& concave, const Shape& other) {
    if (!isConcave(concave) || isConcave(other)) return std::nullopt;
    const std::vector<Vec2> corners = cornersOf(concave);
    const std::vector<Vec2> ends = hullsOf(other).front().corners();
    for (const auto& places : cutIntoConvexParts(corners).seams) {
        const Bridge seam{corners[places[0]], corners[places[1]]};
        const Vec2 along = seam.to - seam.from;
        const auto isInLine = [&](Vec2 end) { return cross(along, end - seam.from) == 0; };
        const auto isPastStart = [&](Vec2 end) { return dot(along, end - seam.from) > 0; };
        const auto isShortOfEnd = [&](Vec2 end) { return dot(along, end - seam.to) < 0; };
        if (std::all_of(ends.begin(), ends.end(), isInLine) && std::any_of(ends.begin(), ends.end(), isPastStart) &&
            std::any_of(ends.begin(), ends.end(), isShortOfEnd))
            return seam;
    }
    return std::nullopt;
}

RayHit castRay(const Shape& ray, const Shape& target, ContactRule rule) {
    const Vec2 start = position(ray);
    const Hull tip = Hull::disc(start, 0);
    const Vec2 heading = direction(std::get<Ray>(ray).step);
    const bool runsAlongSeam = seamUnder(target, ray).has_value();
    std::optional<FirstContact> first;
    Vec2 travel;
    forEachPairOfHulls(ray, target, [&](const Hull& whole, const Hull& part) {
        travel = std::get<Ray>(ray).travelPast(length(whole.core().size()));
        // What it only crosses or runs along has no inside to enter, so touching is the contact.
        if (runsAlongSeam || meet(whole, part, rule))
            keepEarlier(first, sweep(tip, travel, part, {Touching::Hit, rule.measure}));
    });
    // Rounding can lose a graze. It is then where they come nearest.
    if (!first) {
        const Bridge bridge = shortestBridge(ray, target);
        return RayHit{length(bridge.from - start), bridge.from, direction(bridge.from - bridge.to, -heading)};
    }
    const Vec2 way = travel * first->time;
    return RayHit{length(way), start + way, first->normal};
}

std::optional<double> distanceToExit(const Shape& ray, const Shape& target, ContactRule rule) {
    if (isEndless(target)) return std::nullopt;
    // It is where a ray from beyond the target first meets it.
    const Ray& forward = std::get<Ray>(ray);
    const Vec2 beyond = forward.travelPast(length(centre(target) - forward.start) + length(bounds(target).size()) + 1);
    const RayHit last = castRay(Ray{forward.start + beyond, -forward.step}, target, rule);
    return std::max(0.0, dot(last.point - forward.start, direction(forward.step)));
}

PushOut pushOut(const Shape& a, const Shape& b) {
    PushOut deepest{{}, -std::numeric_limits<double>::infinity()};
    forEachPairOfHulls(a, b, [&](const Hull& one, const Hull& other) {
        const PushOut push = pushOut(one, other);
        if (push.depth > deepest.depth) deepest = push;
    });
    return deepest;
}

std::optional<FirstContact> sweep(const Shape& a, Vec2 move, const Shape& b, ContactRule rule) {
    std::optional<FirstContact> first;
    forEachPairOfHulls(a, b,
                       [&](const Hull& one, const Hull& other) { keepEarlier(first, sweep(one, move, other, rule)); });
    if (first) return first;
    // Rounding must not let a sweep miss what the plain test finds at the end of the step.
    const Shape arrived = moved(a, move);
    if (meet(arrived, b, rule)) return FirstContact{1, pushOut(arrived, b).normal};
    return std::nullopt;
}

std::vector<Hull> contactZones(const Shape& a, const Shape& b) {
    std::vector<Hull> zones;
    forEachPairOfHulls(a, b, [&](const Hull& one, const Hull& other) { zones.push_back(contactZone(one, other)); });
    return zones;
}

}  // namespace hitbox
