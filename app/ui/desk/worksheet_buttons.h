#pragma once

#include "course/plan.h"
#include "ui/toolkit/column.h"
#include "ui/workbench/shell.h"

namespace hitbox {

/// Buttons that save a plan's worksheet, its key, or both. Without a plan they save the whole course's handout.
void drawWorksheetButtons(Column& column, Shell& shell, const Plan* plan);

}  // namespace hitbox
