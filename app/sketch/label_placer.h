#pragma once

#include <optional>

#include "sketch/figure.h"

namespace hitbox {

/// Beside `anchor`, toward `side` (each part from -1 to 1).
struct LabelSpot {
    Vec2 anchor;
    Vec2 side;
};

/// A label that has not been given its place yet.
struct LabelWish {
    Label label;                    ///< Its box has the right size. For a fixed label, it is also the place.
    std::vector<LabelSpot> spots;   ///< The best first. Any of them is better than a line to the first.
    std::optional<Bounds> avoided;  ///< Where it would seem to belong to something else. A last resort.
    bool fixed = false;
};

/// The box of this size that stands `gap` away from `anchor`, toward `side` (each part from -1 to 1).
Bounds boxBeside(Vec2 anchor, Vec2 side, Vec2 size, double gap);

/// Above, below, right and left of a box, and then aslant from its top and bottom.
std::vector<LabelSpot> spotsAround(const Bounds& box);

/// From one end of a line to the other, all on one side of it.
std::vector<LabelSpot> spotsAlong(Vec2 from, Vec2 to, Vec2 side);

/// Gives a finished drawing its labels, so that none lies on a line, a dot or another label, or leaves the canvas.
/// Only fixed labels may lie in `reserved` areas. One that stands far from its anchor gets a line to it, and one
/// for which there is no room is left out. Earlier wishes get the better places.
void placeLabels(Figure& figure, std::vector<LabelWish> wishes, const std::vector<Bounds>& reserved);

}  // namespace hitbox
