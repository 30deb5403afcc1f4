#pragma once

#include "scene/scene.h"

namespace hitbox {

inline constexpr size_t kMaxSceneImages = 16;
inline constexpr size_t kMaxSceneImageBytes = 4 * kMaxImageBytes;

/// Each different image once, in the order of the shapes.
std::vector<Image> imagesOf(const Scene& scene);

/// Why one scene cannot hold all of these; empty when it can.
std::string imagesFault(std::span<const Image> images);

Scene withoutPictures(Scene scene);

/// A rectangle as large as the image, a unit to a pixel, with its origin at its feet.
SceneShape shapeForImage(const Image& image, Vec2 topLeft);

/// Puts another shape in its place. If that has another size, the picture keeps its place beside x, y.
void replaceShape(SceneShape& entry, const Shape& shape);

/// Gives it the outline of `shape`. If it has a picture, that and x, y stay where they are, and the origin changes.
void reshape(SceneShape& entry, const Shape& shape);

/// For a change of corners or angle. The picture stays, even if the first corner has moved.
void reform(SceneShape& entry, const Shape& shape);

/// A shape of the kind of `like` that fills a part of the picture, with round numbers. Requires a picture.
SceneShape withHitboxAround(SceneShape entry, const Shape& like, const Bounds& part);

/// Mirrors the picture and the hitbox about x, as a game turns a sprite to face the other way. Requires a picture.
void flip(SceneShape& entry);

}  // namespace hitbox
