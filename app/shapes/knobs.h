#pragma once

#include "shapes/shape.h"

// Changing a shape's form: its corners, its aim and its angle. Its sizes have handles (kind.h).

namespace hitbox {

/// A round spot by which a shape's form is changed.
struct Knob {
    enum class Role { Corner, NewCorner, Aim, Turn };

    Role role = Role::Corner;
    size_t corner = 0;  ///< A corner or an end; for a new one, the corner that it will follow.
    Vec2 at;
    Vec2 root;  ///< For Turn, where its stalk leaves the shape.

    bool isSameAs(const Knob& other) const { return role == other.role && corner == other.corner; }
};

/// What keeps knobs within reach at any zoom, in scene units.
struct KnobRoom {
    double stalk = 1;  ///< A comfortable distance between two knobs.
    Bounds visible;
};

/// Corners first, in their order.
std::vector<Knob> knobsOf(const Shape& shape, const KnobRoom& room);

/// What a knob is called: "corner 3".
std::string nameOfKnob(const Shape& shape, const Knob& knob);

/// With the numbers that it sets.
std::string captionOfKnob(const Shape& shape, const Knob& knob);

/// Of a segment, a capsule or a polygon; a ray's second corner is the end of its first step. It may come out faulty.
Shape withCornerAt(Shape shape, size_t corner, Vec2 where);

// These require takesCorners().
Shape withCornerAfter(Shape shape, size_t corner, Vec2 where);
Shape withoutCorner(Shape shape, size_t corner);

/// Nothing for a kind that has no angle.
std::optional<double> angleOf(const Shape& shape);
Shape turnedTo(Shape shape, double degrees);

/// The axes along which its sizes and its origin are measured.
inline TurnedAxes ownAxes(const Shape& shape) {
    return {position(shape), arrowAt(angleOf(shape).value_or(0))};
}

/// Whether one's corners, ends or aim are just the other's, moved. Sizes and angles are left out.
bool haveSameCorners(const Shape& a, const Shape& b);

}  // namespace hitbox
