#pragma once

#include "sketch/sketch.h"

namespace hitbox {

/// Lets one routine draw both axes: `along` is on the axis, `across` on the other.
struct Axis {
    bool isX;

    double along(Vec2 point) const { return isX ? point.x : point.y; }
    double across(Vec2 point) const { return isX ? point.y : point.x; }
    Vec2 point(double alongAxis, double acrossAxis) const {
        return isX ? Vec2{alongAxis, acrossAxis} : Vec2{acrossAxis, alongAxis};
    }
};
inline constexpr std::array kBothAxes{Axis{.isX = true}, Axis{.isX = false}};

/// A shape's extent on one axis, as a bar in the given lane beside the ruler. Returns the lane's position.
double drawInterval(Sketch& sketch, Axis axis, Vec2 rulers, int lane, const Bounds& box, const Stroke& stroke);

}  // namespace hitbox
