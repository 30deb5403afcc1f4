#pragma once

#include "geometry/hull.h"

namespace hitbox {

/// The shortest move of A that leaves the pair just touching. `depth` is negative when they are apart.
struct PushOut {
    Vec2 normal;  ///< A unit vector from B toward A. Between equal ways out it prefers up, then down, then left.
    double depth = 0;

    Vec2 move() const { return normal * depth; }
};

PushOut pushOut(const Hull& a, const Hull& b);

}  // namespace hitbox
