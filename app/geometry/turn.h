#pragma once

#include "geometry/vec2.h"

namespace hitbox {

/// Cosines and sines are kept to this many parts in one, which makes them exact at every quarter turn.
inline constexpr double kTurnPrecision = 1e14;
inline constexpr double kPi = 3.141592653589793;

/// The arrow of length 1 that is `degrees` clockwise on the screen from the x axis.
inline Vec2 arrowAt(double degrees) {
    const double radians = std::fmod(degrees, 360) * kPi / 180;
    const auto kept = [](double value) { return std::floor(value * kTurnPrecision + 0.5) / kTurnPrecision; };
    return {kept(std::cos(radians)), kept(std::sin(radians))};
}

/// From -180 to 180.
inline double degreesOf(Vec2 arrow) {
    return std::atan2(arrow.y, arrow.x) * 180 / kPi;
}

/// Clockwise on the screen.
inline Vec2 quarterTurned(Vec2 arrow) {
    return {-arrow.y, arrow.x};
}

/// Axes that have been moved and turned.
struct TurnedAxes {
    Vec2 pivot;
    Vec2 across{1, 0};

    Vec2 down() const { return quarterTurned(across); }
    Vec2 toScene(Vec2 local) const { return pivot + across * local.x + down() * local.y; }
    Vec2 toLocal(Vec2 point) const { return {dot(point - pivot, across), dot(point - pivot, down())}; }
};

}  // namespace hitbox
