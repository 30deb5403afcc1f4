#pragma once

#include <array>
#include <string_view>

#include "geometry/vec2.h"

namespace hitbox {

/// In the order in which a test takes its arguments: point before circle before rectangle.
enum class ShapeKind { Point, Circle, Rect };

/// The origin is subtracted from x, y to give a rectangle's top-left corner or a circle's centre.
/// Fields that a kind lacks are zero. `Number` is double, except where a test is repeated in exact arithmetic.
template <class Number>
struct BasicShape {
    ShapeKind kind = ShapeKind::Rect;
    Number x{};
    Number y{};
    Number width{};
    Number height{};
    Number radius{};
    Number originX{};
    Number originY{};

    friend bool operator==(const BasicShape&, const BasicShape&) = default;
};
using Shape = BasicShape<double>;

inline Shape makeRect(double x, double y, double width, double height, double originX = 0, double originY = 0) {
    return {ShapeKind::Rect, x, y, width, height, 0, originX, originY};
}
inline Shape makeCircle(double x, double y, double radius, double originX = 0, double originY = 0) {
    return {ShapeKind::Circle, x, y, 0, 0, radius, originX, originY};
}
inline Shape makePoint(double x, double y) {
    return {ShapeKind::Point, x, y};
}

inline Vec2 position(const Shape& shape) {
    return {shape.x, shape.y};
}
inline Vec2 origin(const Shape& shape) {
    return {shape.originX, shape.originY};
}

/// The shape without its radius: a rectangle's own edges, or the centre of a circle or a point.
inline Bounds core(const Shape& shape) {
    return Bounds::at(position(shape) - origin(shape), {shape.width, shape.height});
}
inline Bounds bounds(const Shape& shape) {
    return core(shape).grown(shape.radius);
}
inline Vec2 centre(const Shape& shape) {
    return core(shape).centre();
}

inline Shape placedAt(Shape shape, Vec2 where) {
    shape.x = where.x;
    shape.y = where.y;
    return shape;
}
inline Shape moved(const Shape& shape, Vec2 by) {
    return placedAt(shape, position(shape) + by);
}

/// Indexed by ShapeKind; as written in scene files and on the command line.
inline constexpr std::array<std::string_view, 3> kShapeKindNames{"point", "circle", "rect"};
inline std::string_view nameOf(ShapeKind kind) {
    return kShapeKindNames[static_cast<size_t>(kind)];
}

}  // namespace hitbox
