#pragma once

#include "base/message.h"
#include "ui/toolkit/column.h"
#include "ui/workbench/bench.h"

namespace hitbox {

/// What stands in for a throw's concealed outcome.
inline constexpr Message kIsItCaught = msg("Is it caught?");

bool showsThrowOutcome(const Bench& bench);

/// The controls and results of a scene's throw, as far as the staging shows them. Returns whether the throw changed.
bool drawThrowPanel(Column& column, const Bench& bench);

/// Only what a task needs of it: the cures if they are on show, and otherwise the sliders. Returns the same.
bool drawThrowControls(Column& column, const Bench& bench);

}  // namespace hitbox
