#pragma once

#include "pairs/common/vector_helpers.h"

namespace hitbox {

struct CrossingTopics {
    Focus firstEnds;
    Focus secondEnds;
    Focus inLine;
    Focus verdict;
};

/// Ends a routine with the test of two lines by sides. If only one is a ray, it must be the first.
RoutineRef returnWhetherLinesMeet(RoutineWriter& code, const LineExprs& a, const LineExprs& b,
                                  const CrossingTopics& topics = {});

}  // namespace hitbox
