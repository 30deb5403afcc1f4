#pragma once

#include "ui/toolkit/ui.h"

namespace hitbox {

/// Draws a figure with its top-left corner at `corner`, clipped to its size.
void paintFigure(const Ui& ui, const Figure& figure, Vec2 corner, Ink paper = Ink::Canvas);

}  // namespace hitbox
