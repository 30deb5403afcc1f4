#pragma once

#include "scene/scene.h"

namespace hitbox {

/// How a pointer's position becomes a shape's numbers.
///
/// Exact touching is a detent: it holds for a few pixels either way, and the values beside it are pushed outward
/// rather than swallowed, so one unit short and one unit deep stay within reach.
struct Snapping {
    double pixelsPerUnit = 1;
    bool wholeNumbers = true;
    bool toTouching = true;
    bool toStops = true;  ///< For angles.

    /// To a whole number, or else to the decimal place that one pixel is worth.
    double round(double value) const;

    /// round(), with a detent at each of `targets`.
    double snap(double value, const std::vector<double>& targets) const;
};

/// Where shape `index` lands when the pointer asks for its x, y to be `wanted`.
Vec2 snapPosition(const Scene& scene, size_t index, Vec2 wanted, const Snapping& snapping);

/// The same for one of its corners or ends. A shape that is still being drawn has the index after the last.
Vec2 snapCorner(const Scene& scene, size_t index, Vec2 wanted, const Snapping& snapping);

/// The step that ray `index` gets when it is aimed along `wanted`. It holds where it grazes a corner, and is never
/// zero.
Vec2 snapAim(const Scene& scene, size_t index, Vec2 wanted, const Snapping& snapping);

}  // namespace hitbox
