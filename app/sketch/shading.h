#pragma once

#include <functional>

#include "sketch/sketch.h"

namespace hitbox {

struct TwoAnswers {
    bool right = false;
    bool other = false;

    friend bool operator==(TwoAnswers, TwoAnswers) = default;
};

/// Where a method disagrees with the right one, as boxes in pixels: two opposite corners each.
struct Shading {
    std::vector<Vec2> falseHits;
    std::vector<Vec2> falseMisses;
    std::vector<Vec2> hitStamps;  ///< Spots well inside each area, for signs that do not rely on colour.
    std::vector<Vec2> missStamps;
};

/// Samples `area` (pixels) on a coarse grid, and finely only where either answer changes. `answers` takes a scene
/// point.
Shading shadeDisagreement(const Viewport& view, const Bounds& area, const std::function<TwoAnswers(Vec2)>& answers);

inline constexpr Ink kFalseHitInk = Ink::Hit;
inline constexpr Ink kFalseMissInk = Ink::Miss;

/// False hits carry plus signs and false misses minus signs.
void drawShading(Sketch& sketch, const Shading& shading);

}  // namespace hitbox
