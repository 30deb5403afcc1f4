#pragma once

#include "pairs/mistake.h"

namespace hitbox {

/// The mistakes that people make with points, circles and rectangles. Each test says what forms they take in it.
std::span<const Mistake> commonMistakes();

/// Those that come with segments, rays, turned boxes and polygons.
std::span<const Mistake> slantedMistakes();

}  // namespace hitbox
