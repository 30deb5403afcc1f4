#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "geometry/vec2.h"

namespace hitbox {

/// Finds the boxes near a box. Unlike a broad phase's list of pairs, it can follow a path that a contact has changed.
class BoxIndex {
public:
    BoxIndex() = default;
    explicit BoxIndex(std::vector<Bounds> boxes);

    void replace(size_t item, const Bounds& box);

    /// Those that meet `box`, in order. `found` is the caller's, to save allocating.
    void find(const Bounds& box, std::vector<size_t>& found) const;

private:
    struct Link {
        uint32_t item;
        uint32_t next;  ///< Counted from 1; 0 ends a bucket's chain.
    };

    /// Returns false, having visited none, for a box of too many cells.
    template <class Visit>
    bool forEachBucket(const Bounds& box, const Visit& visit) const;

    std::vector<Bounds> boxes_;
    double cellSize_ = 1;
    std::vector<uint32_t> buckets_;  ///< None when there are so few boxes that trying all is quicker.
    std::vector<Link> links_;
    std::vector<size_t> large_;
    std::vector<bool> isLarge_;
};

}  // namespace hitbox
