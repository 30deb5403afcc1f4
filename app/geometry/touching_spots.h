#pragma once

#include "geometry/hull.h"

namespace hitbox {

struct SpotSearch {
    Vec2 wanted;
    double slack = 0;  ///< How far past a side's end still counts as beside it.
    double range = 0;  ///< Nothing further away is of interest.
    bool wholeNumbers = true;
};

/// Places on a hull's outline whose numbers can be checked by hand.
struct TouchingSpots {
    std::vector<double> flushX;  ///< Of upright sides, which leave y free.
    std::vector<double> flushY;
    std::vector<Vec2> points;  ///< On a corner or a slanted side. They carry rounding's dust.
};

TouchingSpots touchingSpots(const Hull& zone, const SpotSearch& search);

}  // namespace hitbox
