#pragma once

#include "pairs/common/vector_helpers.h"

namespace hitbox {

struct CountingTopics {
    Focus edge;
    Focus crossing;
    Focus verdict;
};

/// Ends a routine by counting the edges that cross a ray to the right of `p`.
RoutineRef returnWhetherInside(RoutineWriter& code, const Expr& p, const Expr& corners,
                               const CountingTopics& topics = {});

}  // namespace hitbox
