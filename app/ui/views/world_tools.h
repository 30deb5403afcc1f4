#pragma once

#include "ui/workbench/workbench.h"

namespace hitbox {

/// The sandbox's controls for making a world: each shape's motion, the gravity and the tiles.
class WorldTools {
public:
    explicit WorldTools(Shell& shell) : shell_(shell) {}

    /// The one way in, and out.
    void drawSwitch(Column& column, const Bench& bench, Workbench& workbench);

    // These draw nothing for a scene that is no world.
    void drawBody(Column& column, const Bench& bench, size_t index);
    void drawWorld(Column& column, const Bench& bench, Workbench& workbench);

    /// Call it once in each frame.
    void finishTyping(Ui& ui, const Bench& bench) { numbers_.finishTyping(ui, shell_, bench); }

private:
    Shell& shell_;
    Inspector numbers_;
};

}  // namespace hitbox
