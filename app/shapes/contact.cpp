#include "shapes/contact.h"

#include <limits>

#include "geometry/distance.h"

namespace hitbox {
namespace {

/// It takes the hulls from the kinds themselves, so that upright shapes cost no allocation.
template <class Visitor>
void forEachPairOfHulls(const Shape& a, const Shape& b, const Visitor& visitor) {
    std::visit(
        [&](const auto& first, const auto& second) {
            const auto targets = second.hulls();
            for (const Hull& one : first.hulls()) {
                for (const Hull& other : targets) visitor(one, other);
            }
        },
        a, b);
}

}  // namespace

// Flattened, because shading asks tens of thousands of times in a frame.
[[gnu::flatten]] bool meet(const Shape& a, const Shape& b, ContactRule rule) {
    bool met = false;
    forEachPairOfHulls(a, b, [&](const Hull& one, const Hull& other) { met = met || meet(one, other, rule); });
    return met;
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
