#pragma once

#include <span>

#include "geometry/vec2.h"

namespace hitbox {

/// Maps scene units to a canvas's pixels, counted from its top-left corner.
struct Viewport {
    static constexpr double kLeastZoom = 1e-4;
    static constexpr double kMostZoom = 1e5;

    Vec2 size;
    Vec2 middle;      ///< The scene point in the middle of the canvas.
    double zoom = 1;  ///< Pixels a unit.

    Vec2 toPixels(Vec2 point) const { return (point - middle) * zoom + size / 2; }
    Bounds toPixels(const Bounds& box) const { return Bounds::at(toPixels(box.topLeft()), box.size() * zoom); }
    Vec2 toScene(Vec2 pixel) const { return (pixel - size / 2) / zoom + middle; }
    Bounds visible() const { return Bounds::at(toScene({}), size / zoom); }

    /// Keeps the scene point under `pixel` where it is.
    void zoomAt(Vec2 pixel, double factor) {
        const Vec2 held = toScene(pixel);
        zoom = std::clamp(zoom * factor, kLeastZoom, kMostZoom);
        middle = middle + held - toScene(pixel);
    }

    /// Shows `box` in the middle, at `share` of the canvas's width or height.
    static Viewport fitting(const Bounds& box, Vec2 size, double share) {
        constexpr double kSpanOfAPoint = 10;
        const Vec2 span = box.size() == Vec2{} ? Vec2{kSpanOfAPoint, kSpanOfAPoint} : box.size();
        const double unitsPerPixel = std::max(span.x / std::max(size.x, 1.0), span.y / std::max(size.y, 1.0));
        return {size, box.centre(), std::clamp(share / unitsPerPixel, kLeastZoom, kMostZoom)};
    }

    friend bool operator==(const Viewport&, const Viewport&) = default;
};

/// The view, moved and zoomed out as little as brings `subject` (in scene units) out from under the `covered` pixels.
/// It gives up on a cover that would leave the subject under half its size.
Viewport keptClear(Viewport view, const Bounds& subject, std::span<const Bounds> covered);

}  // namespace hitbox
