#pragma once

#include <ostream>

#include "base/random.h"
#include "geometry/touching.h"
#include "shapes/shape.h"

// Collision from first principles, for shapes in small whole numbers: by visiting lattice points, with no clamping and
// no comparing of edges. It shares nothing with the application but the shapes' fields.

namespace hitbox {

/// Zero for a field that the shape lacks.
inline double fieldOf(const Shape& shape, std::string_view key) {
    for (const ShapeField& field : fieldsOf(shape)) {
        if (field.key == key) return numberIn(shape, field);
    }
    return 0;
}

inline Shape scaled(Shape shape, double factor) {
    for (const ShapeField& field : fieldsOf(shape))
        numberIn(shape, field) *= field.role == ShapeField::Role::Angle ? 1 : factor;
    return shape;
}

/// Whether the pair is tested by its distance. Two points are, as a point and a circle of radius zero.
inline bool isRoundPair(const Shape& a, const Shape& b) {
    return std::holds_alternative<Circle>(a) || std::holds_alternative<Circle>(b) ||
           (std::holds_alternative<Point>(a) && std::holds_alternative<Point>(b));
}

namespace oracle {

struct Span {
    long from;
    long to;
};

inline Span spanOf(const Shape& shape, std::string_view position, std::string_view offset, std::string_view size) {
    const long from = std::lround(fieldOf(shape, position)) - std::lround(fieldOf(shape, offset));
    return {from, from + std::lround(fieldOf(shape, size))};
}

inline long leastGap(Span a, Span b, long shift = 0) {
    long least = std::labs(a.from + shift - b.from);
    for (long one = a.from; one <= a.to; ++one) {
        for (long other = b.from; other <= b.to; ++other) least = std::min(least, std::labs(one + shift - other));
    }
    return least;
}

inline bool collide(const Shape& a, const Shape& b, Touching touching) {
    const std::array<Span, 2> x{spanOf(a, "x", "origin_x", "width"), spanOf(b, "x", "origin_x", "width")};
    const std::array<Span, 2> y{spanOf(a, "y", "origin_y", "height"), spanOf(b, "y", "origin_y", "height")};
    const long dx = leastGap(x[0], x[1]);
    const long dy = leastGap(y[0], y[1]);
    const long reach = std::lround(fieldOf(a, "radius") + fieldOf(b, "radius"));
    if (touching == Touching::Hit) return dx * dx + dy * dy <= reach * reach;
    if (isRoundPair(a, b)) return dx * dx + dy * dy < reach * reach;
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
    const int kind = random.between(0, 2);
    const Vec2 at{draw(-6, 6), draw(-6, 6)};
    if (kind == 0) return Point{at.x, at.y};
    const Vec2 offset{draw(-2, 3), draw(-2, 3)};
    if (kind == 1) return Circle{at.x, at.y, draw(0, 6), offset.x, offset.y};
    return Rect{at.x, at.y, draw(0, 8), draw(0, 8), offset.x, offset.y};
}

/// Alike, for any kind at all. A turned rectangle is turned by quarters, and a polygon keeps its number of corners.
inline Shape randomShapeLike(Shape shape, Random& random) {
    do {
        for (const ShapeField& field : fieldsOf(shape)) {
            double& number = numberIn(shape, field);
            number = field.role == ShapeField::Role::Size ? random.between(0, 7) : random.between(-4, 4);
            if (field.role == ShapeField::Role::Angle) number = 90 * (number == 0 ? 5 : number);
        }
    } while (!formFault(shape).empty());
    return shape;
}

/// One of each kind, a turned rectangle, and polygons with more corners, which are often concave.
inline std::vector<Shape> everyForm() {
    std::vector<Shape> forms(blankShapes().begin(), blankShapes().end());
    forms.insert(forms.end(), {Rect{.angle = 90}, Polygon{std::vector<Vec2>(4)}, Polygon{std::vector<Vec2>(6)}});
    return forms;
}

/// The same in tenths, which doubles cannot hold exactly.
inline Shape inTenths(Shape shape) {
    for (const ShapeField& field : fieldsOf(shape))
        numberIn(shape, field) /= field.role == ShapeField::Role::Angle ? 1 : 10;
    return shape;
}

inline std::ostream& operator<<(std::ostream& out, Vec2 point) {
    return out << point.x << "," << point.y;
}
inline std::ostream& operator<<(std::ostream& out, const Shape& shape) {
    out << namesOf(shape).id;
    for (const ShapeField& field : fieldsOf(shape))
        out << (field.index == 0 ? ":" : ",") << (field.role == ShapeField::Role::Angle ? "@" : "")
            << numberIn(shape, field);
    return out << " ";
}

inline constexpr std::array kBothRules{Touching::Hit, Touching::Miss};

}  // namespace hitbox
