#pragma once

#include "ui/toolkit/column.h"
#include "ui/workbench/shell.h"

namespace hitbox {

/// The menu's row of languages, each under its own name.
void drawLanguageChoice(Column& column, Shell& shell);

}  // namespace hitbox
