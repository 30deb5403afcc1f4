#pragma once

#include "crowd/broad_phase.h"
#include "shapes/shape.h"

// The generator of crowds. A shape depends on its place in the list and not on how many follow it, so a crowd grows
// outward at a steady density, and a smaller one is the beginning of a larger.

namespace hitbox {

/// After Spread come those that defeat the grid, sorting along x, and the quadtree.
enum class Arrangement { Spread, Huge, Column, Heap };
inline constexpr std::array<std::string_view, 4> kArrangementNames{"spread", "huge", "column", "heap"};

enum class CrowdKinds { Circles, Rectangles, Mixed };
inline constexpr std::array<std::string_view, 3> kCrowdKindsNames{"circles", "rectangles", "mixed"};

inline std::string_view nameOf(Arrangement arrangement) {
    return kArrangementNames[static_cast<size_t>(arrangement)];
}
inline std::string_view nameOf(CrowdKinds kinds) {
    return kCrowdKindsNames[static_cast<size_t>(kinds)];
}

inline constexpr int kHighestCrowdSeed = 999'999;

struct CrowdRecipe {
    Arrangement arrangement = Arrangement::Spread;
    CrowdKinds kinds = CrowdKinds::Circles;
    int seed = 1;

    /// The same on every machine.
    Shape shapeAt(size_t index) const;

    friend bool operator==(const CrowdRecipe&, const CrowdRecipe&) = default;
};

/// A scene with this shows the search for all its colliding pairs, and not the working of one.
struct Crowd {
    CrowdRecipe recipe;
    PairSearch search;

    friend bool operator==(const Crowd&, const Crowd&) = default;
};

}  // namespace hitbox
