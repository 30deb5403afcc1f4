#pragma once

#include "geometry/push_out.h"
#include "geometry/sweep.h"
#include "shapes/shape.h"

// The geometry of hulls, for whole shapes.

namespace hitbox {

bool meet(const Shape& a, const Shape& b, ContactRule rule);

/// Of the two convex parts that are deepest in each other, or nearest.
PushOut pushOut(const Shape& a, const Shape& b);

std::optional<FirstContact> sweep(const Shape& a, Vec2 move, const Shape& b, ContactRule rule);

/// Between them, all the displacements of `a` at which it meets `b`.
std::vector<Hull> contactZones(const Shape& a, const Shape& b);

}  // namespace hitbox
