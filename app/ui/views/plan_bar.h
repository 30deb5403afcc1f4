#pragma once

#include "course/player.h"
#include "ui/toolkit/column.h"

// What the course shows while it follows a lesson plan.

namespace hitbox {

/// Cuts a strip off the top of `area`, with the plan's title and how much of it is left.
void drawPlanBar(Ui& ui, Bounds& area, const Player& player);

/// For the map: how the plan stands, and its buttons.
void drawPlanStanding(Column& column, const Player& player);

/// The dialogs "plan.notes" and "plan.leaving". Returns whether the plan is to be left.
bool drawPlanDialogs(Ui& ui, const Player& player);

}  // namespace hitbox
