#pragma once

#include <span>

#include "world/state.h"

// What a contact does to a velocity. response_code.h has the same sums as listings.

namespace hitbox {

/// The part of a velocity that lies along a unit normal.
inline Vec2 partAlong(Vec2 velocity, Vec2 normal) {
    return normal * dot(velocity, normal);
}

/// The nearest velocity that presses on none of the surfaces with these normals.
Vec2 slidAlong(Vec2 velocity, std::span<const Vec2> normals);

/// Gives back a share of what sliding would take away. So several surfaces at once make one bounce.
Vec2 bouncedOff(Vec2 velocity, std::span<const Vec2> normals, double bounciness);

struct Rebound {
    Vec2 taken;  ///< What sliding would take away.
    double bounciness = 1;
    Vec2 gravity;
    double time = 0;
};

/// Enters a bounce in the ledger. Returns its bounciness, lowered if bounces have gained more energy than one can.
double affordedBounciness(BounceLedger& ledger, const Rebound& rebound);

/// What two that bounce trade along their normal. Each one's velocity changes by this over its mass.
double impulseBetween(const Body& a, const Body& b, double closingSpeed);

inline double bouncinessBetween(const Body& a, const Body& b) {
    return std::min(a.bounciness, b.bounciness);
}

}  // namespace hitbox
