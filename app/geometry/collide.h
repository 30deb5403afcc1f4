#pragma once

#include "geometry/trace.h"

// The five tests. Each operation stands in the order of the listings in explain/listing.cpp, so that in doubles the
// result is exactly what the displayed code returns.

namespace hitbox {
namespace detail {

template <class Number>
struct Edges {
    explicit Edges(const BasicShape<Number>& shape)
        : left(shape.x - shape.originX),
          top(shape.y - shape.originY),
          right(left + shape.width),
          bottom(top + shape.height) {}

    Number left;
    Number top;
    Number right;
    Number bottom;
};

template <class Number>
void runChecks(BasicTrace<Number>& trace) {
    const Edges<Number> a(trace.first);
    const Edges<Number> b(trace.second);
    trace.checks = {{{a.right, b.left}, {a.bottom, b.top}, {b.right, a.left}, {b.bottom, a.top}}};
    bool apart = false;
    bool flush = false;
    trace.hit = true;
    for (BasicCheck<Number>& check : trace.checks) {
        const bool less = check.left < check.right;
        const bool equal = check.left == check.right;
        check.reached = trace.hit;
        check.rejects = less || (equal && trace.touching == Touching::Miss);
        trace.hit = trace.hit && !check.rejects;
        apart = apart || less;
        flush = flush || equal;
    }
    trace.exactlyTouching = flush && !apart;
    trace.touches = trace.exactlyTouching;
}

template <class Number>
void compareDistance(BasicTrace<Number>& trace) {
    // A circle's edges are all at its centre, so clamping to them gives that centre.
    const Edges<Number> from(trace.first);
    const Edges<Number> to(trace.second);
    trace.nearestX = std::max(to.left, std::min(from.left, to.right));
    trace.nearestY = std::max(to.top, std::min(from.top, to.bottom));
    trace.dx = from.left - trace.nearestX;
    trace.dy = from.top - trace.nearestY;
    trace.reach = trace.first.radius + trace.second.radius;
    trace.distanceSquared = trace.dx * trace.dx + trace.dy * trace.dy;
    trace.radiusSquared = trace.reach * trace.reach;
    trace.exactlyTouching = trace.distanceSquared == trace.radiusSquared;
    const bool deepInside = to.left < from.left && from.left < to.right && to.top < from.top && from.top < to.bottom;
    trace.touches = trace.exactlyTouching && !deepInside;
    trace.hit = trace.exactlyTouching ? trace.touching == Touching::Hit : trace.distanceSquared < trace.radiusSquared;
}

}  // namespace detail

/// Tests a pair in either order. Without a rule, the test's default applies. Sizes must not be negative.
template <class Number>
BasicTrace<Number> traceCollision(const BasicShape<Number>& a, const BasicShape<Number>& b,
                                  std::optional<Touching> touching = std::nullopt) {
    BasicTrace<Number> trace;
    trace.test = testFor(a.kind, b.kind);
    trace.touching = touching.value_or(defaultTouching(trace.test));
    trace.swapped = b.kind < a.kind;
    trace.first = trace.swapped ? b : a;
    trace.second = trace.swapped ? a : b;
    if (usesChecks(trace.test)) {
        detail::runChecks(trace);
    } else {
        detail::compareDistance(trace);
    }
    return trace;
}

/// The verdict alone.
bool collides(const Shape& a, const Shape& b, std::optional<Touching> touching = std::nullopt);

}  // namespace hitbox
