#pragma once

#include "sketch/figure.h"

namespace hitbox {

/// A label that has not been given its place yet.
struct LabelWish {
    Label label;  ///< Its box has the right size. For a fixed label, it is also the place.
    Vec2 anchor;
    Vec2 side;
    bool fixed = false;
};

/// The box of this size that stands `gap` away from `anchor`, toward `side` (each part from -1 to 1).
Bounds boxBeside(Vec2 anchor, Vec2 side, Vec2 size, double gap);

/// Gives a finished drawing its labels, so that none lies on a line, a dot or another label, or leaves the canvas.
/// Only fixed labels may lie in `reserved` areas. One that stands far from its anchor gets a line to it, and one
/// for which there is no room is left out. Earlier wishes get the better places.
void placeLabels(Figure& figure, std::vector<LabelWish> wishes, const std::vector<Bounds>& reserved);

}  // namespace hitbox
