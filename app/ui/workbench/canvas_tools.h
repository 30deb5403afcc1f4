#pragma once

#include "ui/toolkit/column.h"
#include "ui/workbench/scene_canvas.h"
#include "ui/workbench/shell.h"

namespace hitbox {

/// The row of buttons and menus under a canvas.
class CanvasTools {
public:
    void draw(Column& column, Shell& shell, const Bench& bench, SceneCanvas& canvas);

    bool takingPicture() const { return framesUntilPicture_ > 0; }

private:
    void drawShareMenu(Ui& ui, Shell& shell, const Bench& bench, const SceneCanvas& canvas);

    /// A picture is taken from the last frame, so it waits until one has been drawn without the menu.
    int framesUntilPicture_ = 0;
};

}  // namespace hitbox
