#pragma once

#include "scene/scene.h"

namespace hitbox {

/// Rounds away the dust that sums of decimals leave, so that 0.1 nudged by 0.2 is 0.3.
double tidy(double value);

/// The shape within the limits, where it is moved back whole. Its numbers are tidied, unless that would spoil it.
Shape limited(Shape shape);

/// The same, or the fallback if it has a fault. Even a move can leave one, by rounding a flat polygon's corners.
Shape limitedOr(const Shape& wanted, const Shape& fallback);

/// What stays put when an origin changes.
enum class OriginEdit { KeepBox, KeepPosition };
Shape withOrigin(Shape shape, Vec2 newOrigin, OriginEdit edit);

struct OriginPreset {
    std::string_view id;
    Message title;
    Vec2 origin;
};

/// Top-left, centre and feet; for a circle, those of its sprite's square.
std::array<OriginPreset, 3> originPresets(const Shape& shape);

/// Grows a rectangle's width and height, a radius, a segment's end, a ray's step or a polygon's span.
Shape resizedBy(const Shape& shape, Vec2 change);

/// Returns the new shape's index, or nothing when the scene is full.
std::optional<size_t> addShape(Scene& scene, SceneShape entry);
void removeShape(Scene& scene, size_t index);

/// Makes a shape A or B. If it was the other one, they swap.
void chooseA(Scene& scene, size_t index);
void chooseB(Scene& scene, size_t index);

}  // namespace hitbox
