#pragma once

#include "course/plan.h"
#include "ui/toolkit/column.h"
#include "ui/workbench/shell.h"

namespace hitbox {

/// Buttons that present a plan, save it as a file, and copy its link.
void drawPlanSharing(Column& column, Shell& shell, const Plan& plan);

}  // namespace hitbox
