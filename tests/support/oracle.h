#pragma once

#include <ostream>

#include "base/random.h"
#include "geometry/trace.h"

// Collision from first principles, for shapes in small whole numbers: by visiting lattice points, with no clamping and
// no comparing of edges. It shares nothing with app/geometry but the Shape struct.

namespace hitbox {

inline Shape scaled(Shape shape, double factor) {
    for (double* field :
         {&shape.x, &shape.y, &shape.width, &shape.height, &shape.radius, &shape.originX, &shape.originY})
        *field *= factor;
    return shape;
}

namespace oracle {

struct Span {
    long from;
    long to;
};

inline Span spanOf(double position, double offset, double size) {
    const long from = std::lround(position) - std::lround(offset);
    return {from, from + std::lround(size)};
}

inline long leastGap(Span a, Span b, long shift = 0) {
    long least = std::labs(a.from + shift - b.from);
    for (long one = a.from; one <= a.to; ++one) {
        for (long other = b.from; other <= b.to; ++other) least = std::min(least, std::labs(one + shift - other));
    }
    return least;
}

inline bool collide(const Shape& a, const Shape& b, Touching touching) {
    const std::array<Span, 2> x{spanOf(a.x, a.originX, a.width), spanOf(b.x, b.originX, b.width)};
    const std::array<Span, 2> y{spanOf(a.y, a.originY, a.height), spanOf(b.y, b.originY, b.height)};
    const long dx = leastGap(x[0], x[1]);
    const long dy = leastGap(y[0], y[1]);
    const long reach = std::lround(a.radius + b.radius);
    if (touching == Touching::Hit) return dx * dx + dy * dy <= reach * reach;
    const bool round = a.kind == ShapeKind::Circle || b.kind == ShapeKind::Circle ||
                       (a.kind == ShapeKind::Point && b.kind == ShapeKind::Point);
    if (round) return dx * dx + dy * dy < reach * reach;
    // Boxes overlap when they still share a point after a step in any direction.
    return leastGap(x[0], x[1], 1) + leastGap(x[0], x[1], -1) + leastGap(y[0], y[1], 1) + leastGap(y[0], y[1], -1) == 0;
}

/// They meet, but some small move parts them. In tenths of these shapes, a step of one is small.
inline bool touch(const Shape& a, const Shape& b) {
    if (!collide(a, b, Touching::Hit)) return false;
    for (const Vec2 step : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        if (!collide(moved(scaled(a, 10), step), scaled(b, 10), Touching::Hit)) return true;
    }
    return false;
}

}  // namespace oracle

/// Small enough that touching, containment and zero sizes are all common.
inline Shape randomShape(Random& random) {
    const auto draw = [&](int low, int high) { return static_cast<double>(random.between(low, high)); };
    Shape shape{static_cast<ShapeKind>(random.between(0, 2)), draw(-6, 6), draw(-6, 6)};
    if (shape.kind == ShapeKind::Point) return shape;
    shape.originX = draw(-2, 3);
    shape.originY = draw(-2, 3);
    if (shape.kind == ShapeKind::Circle) {
        shape.radius = draw(0, 6);
    } else {
        shape.width = draw(0, 8);
        shape.height = draw(0, 8);
    }
    return shape;
}

/// The same in tenths, which doubles cannot hold exactly.
inline Shape inTenths(Shape shape) {
    for (double* field :
         {&shape.x, &shape.y, &shape.width, &shape.height, &shape.radius, &shape.originX, &shape.originY})
        *field /= 10;
    return shape;
}

inline std::ostream& operator<<(std::ostream& out, Vec2 point) {
    return out << point.x << "," << point.y;
}
inline std::ostream& operator<<(std::ostream& out, const Shape& shape) {
    return out << nameOf(shape.kind) << " at " << position(shape) << " size " << shape.width << "," << shape.height
               << " radius " << shape.radius << " origin " << origin(shape) << "; ";
}

inline constexpr std::array kBothRules{Touching::Hit, Touching::Miss};

}  // namespace hitbox
