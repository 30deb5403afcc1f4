#pragma once

#include "pairs/working.h"

namespace hitbox {

inline constexpr Focus kShadowFocus{"shadow"};
inline constexpr Focus kGapFocus{"gap"};

/// A shape's extent along an axis, and the points of it that cast the two ends.
struct Shadow {
    Shadow(std::span<const Vec2> corners, double radius, Vec2 axis);

    double low = 0;
    double high = 0;
    Vec2 lowest;
    Vec2 highest;
};

/// Two shapes' shadows on one axis, in scene units.
struct Shadows {
    Vec2 axis;  ///< Of length 1.
    Shadow first;
    Shadow second;

    /// Negative where they overlap: it is then how far one would have to move to part them.
    double gap() const { return std::max(second.low - first.high, first.low - second.high); }
    bool firstComesFirst() const { return second.low - first.high >= first.low - second.high; }
};

/// Neither shape may be endless.
Shadows shadowsOf(const Shape& first, const Shape& second, Vec2 axis);

struct ShadowCaption {
    std::string axis;      ///< What the axis is called.
    std::string gapName;   ///< The gap's name among a lesson's values.
    bool isLeast = false;  ///< No axis has less overlap.
};

/// The axis beside the shapes, both shadows on it, and the gap or the overlap.
void drawShadows(Sketch& sketch, const Working& working, const Shadows& shadows, const ShadowCaption& caption);

}  // namespace hitbox
