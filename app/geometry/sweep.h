#pragma once

#include <optional>

#include "geometry/hull.h"
#include "geometry/touching.h"

namespace hitbox {

struct FirstContact {
    double time = 0;  ///< The fraction of the move, 0 to 1.
    Vec2 normal;      ///< A unit vector from B toward A.
};

/// The first contact as A moves by `move` in a straight line and B stands still; time 0 if they start in collision.
/// There is a contact exactly when the hulls meet somewhere on the path. So when touching misses, a graze, a slide
/// along an edge and an arrival at time 1 are no contact, and the time is that at which overlap begins.
std::optional<FirstContact> sweep(const Hull& a, Vec2 move, const Hull& b, ContactRule rule);

/// Replaces `first` with `other` if that comes earlier.
inline void keepEarlier(std::optional<FirstContact>& first, const std::optional<FirstContact>& other) {
    if (other && (!first || other->time < first->time)) first = other;
}

}  // namespace hitbox
