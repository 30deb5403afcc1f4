#pragma once

#include "pairs/common/listed_shapes.h"

// The small helpers that listings share. Each function here gives a call of one.

namespace hitbox {

Expr pointOf(const Expr& x, const Expr& y);
Expr minusOf(const Expr& a, const Expr& b);
Expr dotOf(const Expr& a, const Expr& b);
Expr crossOf(const Expr& a, const Expr& b);
Expr clampOf(const Expr& value, const Expr& low, const Expr& high);

/// The lowest and the highest dot product of some corners with an axis: `low` and `high`.
Expr shadowOf(const Expr& corners, const Expr& axis);

/// A normal for each edge that has a length.
Expr normalsOf(const Expr& corners);

/// A segment, a capsule's spine or a ray, as a listing has written it.
struct LineExprs {
    Expr start;
    std::optional<Expr> end;  ///< A ray has none.
    Expr along;               ///< From the start to the end, or a ray's step.
};

/// Writes the ends of a parameter as a1 and a2 for the first shape, or b1 and b2, and then alongA or alongB.
LineExprs writeLine(RoutineWriter& code, const Expr& shape, ShapeForm form);

/// Writes the corners at the two ends of an edge.
std::array<Expr, 2> writeEdge(RoutineWriter& code, const Expr& corners, const Expr& index, const Focus& focus = {});

}  // namespace hitbox
