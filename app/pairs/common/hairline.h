#pragma once

#include "pairs/shape_pair.h"

namespace hitbox {

/// Whether a corner of either shape just fails to lie on the other's outline, by less than rounding could be blamed
/// for.
bool hasHairlineGap(const ShapePair& pair);

inline bool isLevelOrUpright(Vec2 step) {
    return step.x == 0 || step.y == 0;
}

}  // namespace hitbox
