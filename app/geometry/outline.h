#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "geometry/vec2.h"

// An outline is a loop of corners, in either winding. A corner may be repeated, or lie on a straight stretch.

namespace hitbox {

using Outline = std::span<const Vec2>;

/// Whether all its corners lie on one line.
bool isFlat(Outline corners);

/// Of an outline that does not meet itself.
bool isConvex(Outline corners);

/// Without repeats, and clockwise on the screen.
std::vector<Vec2> clockwiseCorners(Outline corners);

/// Two edges that should not meet. Edge i runs from corner i to the next.
struct EdgeClash {
    size_t first = 0;
    size_t second = 0;
    bool crosses = false;  ///< Otherwise they only touch.
};

/// Nothing for a flat outline, which is as good as a segment.
std::optional<EdgeClash> findClash(Outline corners);

/// An outline cut along diagonals, by the places of its corners.
struct ConvexCut {
    std::vector<std::vector<size_t>> parts;
    std::vector<std::array<size_t, 2>> seams;  ///< The diagonals.
};

/// At most four times as many parts as the fewest possible. The outline must not meet itself.
ConvexCut cutIntoConvexParts(Outline corners);

}  // namespace hitbox
