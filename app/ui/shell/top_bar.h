#pragma once

#include "ui/shell/launch.h"
#include "ui/toolkit/panes.h"
#include "ui/workbench/shell.h"

namespace hitbox {

/// Cuts the tabs and the window's own controls off the top of `area`.
void drawTopBar(Ui& ui, Shell& shell, Panes& panes, ViewKind& view, Bounds& area);

/// The keys that work in every view.
void readWindowKeys(Ui& ui, Shell& shell, Panes& panes, ViewKind& view);

}  // namespace hitbox
