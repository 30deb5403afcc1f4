#pragma once

#include "image/image.h"
#include "shapes/shape.h"

namespace hitbox {

/// What a shape looks like in a game. No test ever reads it.
struct Picture {
    Image image;
    /// Of its top-left corner, from the shape's x, y less its origin. So drawing and testing subtract the same origin.
    Vec2 offset;
    Vec2 size;
    bool flipped = false;  ///< Left for right.
    std::string alt;       ///< What it shows, for those who cannot see it. May be empty.

    /// All that it covers, its clear margins included, before it is turned with a box.
    Bounds frameOn(const Shape& shape) const;

    /// The upright box around that frame, once it is turned.
    Bounds reachOn(const Shape& shape) const;

    /// The box around its opaque pixels.
    Bounds opaqueBoundsOn(const Shape& shape) const;

    /// Gives it the offset that puts its top-left corner there.
    void placeOn(const Shape& shape, Vec2 topLeft);

    friend bool operator==(const Picture&, const Picture&) = default;
};

/// The corners of a part of a shape's picture, as they lie when the picture has turned with the shape.
std::vector<Vec2> turnedWith(const Shape& shape, const Bounds& part);

/// In the middle of the shape. Without a size it is as large as fits in the shape's box, and keeps its proportions.
Picture centredPicture(const Image& image, const Shape& shape, std::optional<Vec2> size = std::nullopt);

}  // namespace hitbox
