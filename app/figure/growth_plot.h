#pragma once

#include "crowd/broad_phase.h"
#include "sketch/figure.h"

// How the tests grow with the number of shapes.

namespace hitbox {

struct GrowthCurve {
    BroadPhase method = BroadPhase::All;
    std::vector<Vec2> points;  ///< The first x boxes take y tests. The last point is for all of them.
};

/// A grid keeps the cell that it has for all the boxes.
GrowthCurve measureGrowth(std::span<const Bounds> boxes, PairSearch search);

Ink inkOf(BroadPhase method);

/// With more than two curves, each line up the scale is a power of ten, or the cheap ones could not be told apart.
Figure growthPlot(std::span<const GrowthCurve> curves, BroadPhase chosen, Vec2 size, LabelMetrics metrics);

}  // namespace hitbox
