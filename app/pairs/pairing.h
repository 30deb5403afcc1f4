#pragma once

#include "shapes/shape.h"

namespace hitbox {

/// What the choice of a test depends on: a shape's kind, and whether it is turned or concave.
enum class ShapeForm {
    // clang-format off
    Point, Circle, Rect, TurnedRect, Segment, Capsule, Ray, Convex, Concave,
    // clang-format on
    Polygon  ///< No shape's own form: a test that takes it takes both the last two.
};
inline constexpr size_t kFormCount = static_cast<size_t>(ShapeForm::Polygon);

/// Two forms in the order in which a test takes them. A class that serves several pairings has an instance for each,
/// which these names are for.
struct Pairing {
    ShapeForm first;
    ShapeForm second;
    std::string_view id;
    Message title;
    std::string_view function;  ///< In the listing.

    bool has(ShapeForm form) const { return first == form || second == form; }
};

/// The plainest kind that a shape could have been written as: a circle of no radius is a point, and a capsule of no
/// radius or a polygon of no area is a segment. Whether shapes only touch is decided differently for those.
Shape plainest(const Shape& shape);

/// Of the plainest kind.
ShapeForm plainestForm(const Shape& shape);

}  // namespace hitbox
