#pragma once

#include "sketch/viewport.h"
#include "ui/toolkit/ui.h"
#include "ui/workbench/bench.h"

// Choosing the axis to look along. That is no edit, so it is no step to undo.

namespace hitbox {

/// Lets the pointer and the keys turn the dial that the figure draws. Call it before the canvas under it is declared.
void followSwingDial(Ui& ui, const Bounds& canvasArea, const Viewport& view, const Bench& bench);

/// Where the buttons that go from axis to axis lie on the canvas, if there are any.
std::optional<Bounds> axisBarArea(const Ui& ui, const Bounds& canvasArea, const Bench& bench);
void drawAxisBar(Ui& ui, const Bounds& area, const Bench& bench);

/// The axis that the learner has picked and what it shows, for those who cannot see it. May be empty.
std::string spokenAxis(const Bench& bench);

}  // namespace hitbox
