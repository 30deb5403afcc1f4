#pragma once

#include "ui/toolkit/column.h"
#include "ui/workbench/bench.h"

namespace hitbox {

/// The controls and results of a scene's throw, as far as the staging shows them. Returns whether the throw changed.
bool drawThrowPanel(Column& column, const Bench& bench);

}  // namespace hitbox
