#pragma once

#include "geometry/distance.h"
#include "geometry/push_out.h"
#include "geometry/sweep.h"
#include "shapes/shape.h"

// The geometry of hulls, for whole shapes.

namespace hitbox {

bool meet(const Shape& a, const Shape& b, ContactRule rule);

/// Of the two convex parts that are deepest in each other, or nearest.
PushOut pushOut(const Shape& a, const Shape& b);

/// Whether that push-out parts the whole shapes.
inline bool hasPushOut(const Shape& a, const Shape& b) {
    return !isConcave(a) && !isConcave(b);
}

/// Between the outlines of the cores, or of their nearest convex parts.
Bridge shortestBridge(const Shape& a, const Shape& b);

/// The gap between them; 0 if there is none.
double distanceBetween(const Shape& a, const Shape& b);

/// The seam between two convex parts of `concave` along which `other`, which has no area, lies. It is then inside the
/// whole, though it only touches each part.
std::optional<Bridge> seamUnder(const Shape& concave, const Shape& other);

struct RayHit {
    double distance = 0;
    Vec2 point;
    Vec2 normal;  ///< A unit vector out of the target.
};

/// Where a ray first meets a shape that it hits; at distance 0 if it starts in it. `ray` must be endless.
RayHit castRay(const Shape& ray, const Shape& target, ContactRule rule);

/// How far along a ray it last meets such a shape. Nothing if that is endless too.
std::optional<double> distanceToExit(const Shape& ray, const Shape& target, ContactRule rule);

std::optional<FirstContact> sweep(const Shape& a, Vec2 move, const Shape& b, ContactRule rule);

/// Between them, all the displacements of `a` at which it meets `b`.
std::vector<Hull> contactZones(const Shape& a, const Shape& b);

}  // namespace hitbox
