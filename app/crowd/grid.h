#pragma once

#include "crowd/broad_phase.h"

// Square cells, with a corner at 0, 0. Only the cells that hold something are kept.

namespace hitbox {

inline constexpr double kSmallestCell = 0.001;
inline constexpr double kLargestCell = 10'000'000;

/// The search's own cell; failing that, a round number about twice as large as most of the boxes.
double cellFor(std::span<const Bounds> boxes, const PairSearch& search);

/// The columns and rows that a box is filed under, both ends included.
struct CellRange {
    int64_t left = 0;
    int64_t top = 0;
    int64_t right = 0;
    int64_t bottom = 0;

    static CellRange under(const Bounds& box, double cell);

    /// It can be beyond any integer.
    double count() const { return static_cast<double>(right - left + 1) * static_cast<double>(bottom - top + 1); }
    bool shares(const CellRange& o) const {
        return left <= o.right && o.left <= right && top <= o.bottom && o.top <= bottom;
    }
    Bounds area(double cell) const;
};

inline CellRange cellsFiledUnder(const Bounds& box, BroadPhase method, double cell) {
    return CellRange::under(method == BroadPhase::CentreGrid ? Bounds::around(box.centre()) : box, cell);
}

/// The pairs that share a cell, each once however many they share.
void offerCellMates(std::span<const Bounds> boxes, double cell, const CandidateVisitor& visit);

}  // namespace hitbox
