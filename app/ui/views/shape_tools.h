#pragma once

#include "ui/toolkit/column.h"
#include "ui/workbench/scene_canvas.h"

// Tools for adding shapes, and for the kinds beyond the first three.

namespace hitbox {

/// A shape of a handy size for the view, at the free spot nearest to its middle.
Shape newShape(const Shape& kind, const Scene& scene, const Viewport& view, const LabelMetrics& metrics);

/// One entry of the Add row, and its menu. Gives a sample of what is to be added, or else starts the canvas's pen.
std::optional<Shape> drawMoreShapes(Column& column, SceneCanvas& canvas);

/// While the canvas has a pen.
void drawPenButtons(Column& column, SceneCanvas& canvas);

/// For the selected shape, if it has corners to add and remove.
void drawCornerButtons(Column& column, const Bench& bench, SceneCanvas& canvas);

}  // namespace hitbox
