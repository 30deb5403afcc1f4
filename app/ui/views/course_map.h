#pragma once

#include "course/player.h"
#include "ui/toolkit/ui.h"
#include "ui/workbench/shell.h"

namespace hitbox {

/// The dialogs "map" (every page, what is done, the badges) and "reset" (which asks first).
void drawCourseMap(Ui& ui, Shell& shell, Player& player);

}  // namespace hitbox
