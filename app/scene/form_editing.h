#pragma once

#include "scene/snapping.h"
#include "shapes/knobs.h"

// Edits of a shape's corners, aim and angle. None leaves a faulty shape.

namespace hitbox {

struct FormEdit {
    Shape shape;          ///< As it was, if the edit is refused.
    std::string refusal;  ///< A sentence that says why.
};

FormEdit moveCorner(const Shape& shape, size_t corner, Vec2 where);

// These require takesCorners().
FormEdit addCorner(const Shape& shape, size_t after, Vec2 where);
FormEdit removeCorner(const Shape& shape, size_t corner);

/// Half way along the edge, on a round number if that crosses nothing.
FormEdit splitEdge(const Shape& shape, size_t after, const Snapping& snapping);

/// Why a polygon that is being drawn cannot go on from these corners to the next; empty if it can.
std::string whyNotNextCorner(std::span<const Vec2> corners, Vec2 next);

/// A shape of the kind of `like` with these corners or ends, of which there must be enough.
FormEdit shapeThrough(const Shape& like, const std::vector<Vec2>& corners);

/// For a knob of shape `index` that the pointer has taken by `travel`.
FormEdit dragKnob(const Scene& scene, size_t index, const Knob& knob, Vec2 travel, const Snapping& snapping);

/// A box to its next stop, or a ray to the next multiple of 15 degrees. Other kinds stay as they are.
Shape turnedToNextStop(const Shape& shape, int way);

}  // namespace hitbox
