#pragma once

#include "pairs/pairing.h"
#include "trace/routine.h"

// Shapes as listings take them.

namespace hitbox {

/// The two parameters of a pairing's function.
std::array<Expr, 2> writeParameters(RoutineWriter& code, const Pairing& pairing);

/// The argument for a parameter of this type. A concave polygon is cut to suit `other`.
Value listedValue(const Shape& shape, const ValueType& type, const Shape& other);

/// The types of a point and of a list of them, and the points of such a list.
TypeRef pointType();
TypeRef cornersType();
std::vector<Vec2> pointsIn(const TypedValue& list);

/// The corners of a parameter that is a rectangle, turned or not, or a polygon.
Expr cornersOfParameter(const Expr& shape, ShapeForm form);

/// The helper arrowAt(degrees), which is exact at quarter turns.
RoutineRef arrowAtRoutine();

}  // namespace hitbox
