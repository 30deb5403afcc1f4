#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "geometry/vec2.h"

// A broad phase offers the pairs of boxes that are worth a test. It may offer a pair that misses, but it offers every
// pair that meets, if only at an edge, and none twice.

namespace hitbox {

/// CentreGrid is the mistaken one: it files a box under its centre's cell alone, and so drops pairs.
enum class BroadPhase { All, Grid, Sweep, Quadtree, CentreGrid };
inline constexpr std::array<std::string_view, 5> kBroadPhaseNames{"all", "grid", "sweep", "quadtree", "centre-grid"};
inline constexpr std::array kSoundBroadPhases{BroadPhase::All, BroadPhase::Grid, BroadPhase::Sweep,
                                              BroadPhase::Quadtree};

enum class SortAxis { X, Y };
inline constexpr std::array<std::string_view, 2> kSortAxisNames{"x", "y"};

inline std::string_view nameOf(BroadPhase method) {
    return kBroadPhaseNames[static_cast<size_t>(method)];
}
inline std::string_view nameOf(SortAxis axis) {
    return kSortAxisNames[static_cast<size_t>(axis)];
}

struct PairSearch {
    BroadPhase method = BroadPhase::Grid;
    std::optional<double> cell;  ///< A grid's. Without it, one that suits the boxes.
    SortAxis axis = SortAxis::X;

    bool usesCells() const { return method == BroadPhase::Grid || method == BroadPhase::CentreGrid; }

    friend bool operator==(const PairSearch&, const PairSearch&) = default;
};

using BoxId = uint32_t;

/// Takes the pairs of one box with each of several others, which may come before or after it. Pairs come in such runs
/// so that millions can be counted without being listed.
using CandidateVisitor = std::function<void(BoxId one, std::span<const BoxId> others)>;

void forEachCandidate(std::span<const Bounds> boxes, const PairSearch& search, const CandidateVisitor& visit);

size_t countCandidates(std::span<const Bounds> boxes, const PairSearch& search);

/// The boxes that a search offers with this one, in order. It is quick even where the search has millions of pairs.
std::vector<BoxId> candidatesOfBox(std::span<const Bounds> boxes, const PairSearch& search, BoxId box);

/// `first` is the lesser.
struct IndexPair {
    BoxId first = 0;
    BoxId second = 0;

    static IndexPair of(BoxId a, BoxId b) { return {std::min(a, b), std::max(a, b)}; }

    friend bool operator==(IndexPair, IndexPair) = default;
    friend bool operator<(IndexPair a, IndexPair b) {
        return a.first != b.first ? a.first < b.first : a.second < b.second;
    }
};

/// Touching counts.
inline bool boxesMeet(const Bounds& a, const Bounds& b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/// The pairs of boxes that overlap or touch, in order. The default search is the quickest.
std::vector<IndexPair> meetingBoxes(std::span<const Bounds> boxes, const PairSearch& search = {});

}  // namespace hitbox
