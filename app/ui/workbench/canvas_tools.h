#pragma once

#include "ui/toolkit/column.h"
#include "ui/workbench/scene_canvas.h"
#include "ui/workbench/shell.h"

namespace hitbox {

/// The row of buttons and menus under a canvas.
class CanvasTools {
public:
    void draw(Column& column, Shell& shell, const Bench& bench, SceneCanvas& canvas);

    /// The same behind one button, in the corner of the canvas.
    void drawInCorner(Ui& ui, Shell& shell, const Bench& bench, SceneCanvas& canvas);

    static Bounds cornerOf(const Ui& ui, const Bounds& canvasArea);

private:
    void drawMenus(Ui& ui, Shell& shell, const Bench& bench, const SceneCanvas& canvas);
    void drawShareMenu(Ui& ui, Shell& shell, const Bench& bench, const SceneCanvas& canvas);
    void takePicture(Ui& ui, Shell& shell, const Bounds& area);

    /// A picture is taken from the last frame, so it waits until one has posed for it.
    bool wantsPicture_ = false;
    bool posed_ = false;
};

}  // namespace hitbox
