#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "geometry/vec2.h"

namespace hitbox {

/// Red, green, blue and alpha, a byte each, with the top row first.
struct Pixels {
    size_t width = 0;
    size_t height = 0;
    std::vector<uint8_t> rgba;
};

/// The box around all that is at least half opaque, or failing that around all that shows. Nothing if nothing does.
std::optional<Bounds> opaqueBounds(const Pixels& pixels);

/// At half the size, rounded up. Each colour counts by its opacity.
Pixels halved(const Pixels& pixels);

/// Gives each clear pixel the colour of a neighbour that shows. Smoothing would otherwise draw a dark fringe.
void bleedIntoMargins(Pixels& pixels);

}  // namespace hitbox
