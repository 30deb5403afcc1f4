#pragma once

#include "geometry/trace.h"

namespace hitbox {

struct Contact {
    double time = 0;  ///< The fraction of the move, 0 to 1.
    Vec2 normal;      ///< A unit vector from B toward A.
};

/// The first contact as A moves by `move` in a straight line and B stands still; time 0 if they start in collision.
/// There is a contact exactly when the static test hits somewhere on the path. So when touching misses, a graze, a
/// slide along an edge and an arrival at time 1 are no contact, and the time is that at which overlap begins.
std::optional<Contact> sweep(const Shape& a, Vec2 move, const Shape& b,
                             std::optional<Touching> touching = std::nullopt);

}  // namespace hitbox
