#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "geometry/vec2.h"

// At high zoom a shape is millions of pixels across, which is beyond what floats and dash patterns can draw.

namespace hitbox {

std::optional<std::pair<Vec2, Vec2>> clipSegment(Vec2 from, Vec2 to, const Bounds& window);

/// The polygon must be convex.
std::vector<Vec2> clipPolygon(std::vector<Vec2> points, const Bounds& window);

/// Appends a clockwise arc of at most a quarter turn, finely only where it passes through the window.
void appendArc(std::vector<Vec2>& points, Vec2 middle, double radius, double fromAngle, double toAngle,
               const Bounds& window);

}  // namespace hitbox
