#pragma once

#include "pairs/working.h"

// What the tests of an upright rectangle share.

namespace hitbox {

/// The listing's helper edges(shape), and the edges that a call of it gave.
RoutineRef edgesRoutine();
Bounds boundsIn(const TypedValue& edges);

/// A record with x and y.
Vec2 pointIn(const TypedValue& record);

/// A shape's four edges, each with its line of edges().
Words edgeWords(const Trace& trace, Owner owner);

/// The edge that a line of edges() works out is drawn only while that line is in focus; until then it is there, unseen,
/// for the pointer to find.
void drawEdges(Sketch& sketch, const Bounds& box, Ink ink);

/// Which of the nine regions around box `b` box `a` is in, from 0 to 8 in reading order. With Touching::Miss, being
/// flush with a side of `b` is being beyond it.
size_t regionAround(const Bounds& a, const Bounds& b, Touching flush);

}  // namespace hitbox
