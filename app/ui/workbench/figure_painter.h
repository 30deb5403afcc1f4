#pragma once

#include "figure/scene_figure.h"
#include "ui/toolkit/ui.h"

namespace hitbox {

/// Draws a figure with its top-left corner at `corner`, clipped to its size.
void paintFigure(Ui& ui, const Figure& figure, Vec2 corner, Ink paper = Ink::Canvas);

/// A scene without words or a grid.
void paintThumbnail(Ui& ui, const Scene& scene, const Bounds& box);

}  // namespace hitbox
