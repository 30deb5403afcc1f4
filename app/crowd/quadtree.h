#pragma once

#include "crowd/broad_phase.h"

namespace hitbox {

/// A square that splits into four while it holds too many boxes. A box that lies on a dividing line stays in the square
/// that was split, and is tested against the others there and those in each smaller square that it reaches.
class Quadtree {
public:
    static constexpr size_t kMostInALeaf = 4;
    static constexpr int kDeepest = 24;

    /// The boxes must outlive it.
    explicit Quadtree(std::span<const Bounds> boxes);

    void offerPairs(const CandidateVisitor& visit) const;

    struct Node {
        Bounds square;
        std::span<BoxId> held;
        size_t firstChild = 0;  ///< Four in reading order; zero for a leaf.

        bool isSplit() const { return firstChild != 0; }
    };

    std::vector<BoxId> candidatesOf(BoxId box) const;

    /// The root comes first.
    const std::vector<Node>& nodes() const { return nodes_; }

    // Its nodes point into it.
    Quadtree(const Quadtree&) = delete;
    Quadtree& operator=(const Quadtree&) = delete;

private:
    void split(size_t node, int depth);

    /// The one of its four that takes the box. Null if the box goes no further.
    const Node* childFor(BoxId box, const Node& node) const;
    void offerBelow(BoxId one, const Node& node, const CandidateVisitor& visit) const;

    std::span<const Bounds> boxes_;
    std::vector<BoxId> order_;
    std::vector<Node> nodes_;
};

}  // namespace hitbox
