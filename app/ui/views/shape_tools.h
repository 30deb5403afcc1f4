#pragma once

#include "ui/toolkit/column.h"
#include "ui/workbench/scene_canvas.h"

// The sandbox's tools for the kinds beyond the first three.

namespace hitbox {

/// One entry of the Add row, and its menu. Gives a sample of what is to be added, or else starts the canvas's pen.
std::optional<Shape> drawMoreShapes(Column& column, SceneCanvas& canvas);

/// While the canvas has a pen.
void drawPenButtons(Column& column, SceneCanvas& canvas);

/// For the selected shape, if it has corners to add and remove.
void drawCornerButtons(Column& column, const Bench& bench, SceneCanvas& canvas);

}  // namespace hitbox
