#pragma once

#include "scene/scene.h"

// The colliding pairs of a whole scene: a broad phase, and then the test of each pair that it offers.

namespace hitbox {

/// A box for each shape. Those of two shapes that collide always meet.
std::vector<Bounds> searchBoxes(const Scene& scene);

/// Calls `found` with each colliding pair that the search offers, in no order. Returns how many pairs it tested.
size_t findCollidingPairs(const Scene& scene, const PairSearch& search, const std::function<void(IndexPair)>& found);

constexpr size_t allPairsOf(size_t shapes) {
    return shapes < 2 ? 0 : shapes * (shapes - 1) / 2;
}

/// What a crowd's search costs, and what it finds.
struct Census {
    /// The pairs that one shape, or all of them, are part of.
    struct Tally {
        int64_t colliding = 0;
        int64_t dropped = 0;  ///< Of those, the ones that the search never offers.

        int64_t found() const { return colliding - dropped; }

        friend bool operator==(const Tally&, const Tally&) = default;
    };

    std::vector<Bounds> boxes;
    double cell = 1;  ///< What a grid uses, whichever method is chosen.
    size_t tests = 0;
    double entries = 0;      ///< How many times a grid files a shape under a cell.
    double mostEntries = 0;  ///< For any one shape.
    Tally pairs;
    std::vector<Tally> ofShape;

    friend bool operator==(const Census&, const Census&) = default;
};

/// Requires a crowd. The scene and its copies remember the last one, and retest only the shapes that have changed.
std::shared_ptr<const Census> censusOf(const Scene& scene);

/// The shapes that the crowd's search tests against this one.
std::vector<BoxId> candidatesOf(const Scene& scene, size_t shape);

}  // namespace hitbox
