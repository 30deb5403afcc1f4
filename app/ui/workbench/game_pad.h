#pragma once

#include "games/game.h"
#include "ui/toolkit/ui.h"

namespace hitbox {

/// Arrows for a finger, which can slide from one to the next. Since one finger cannot press two, the slanted ones
/// jump and move at once. Returns what is being pressed, if anything is.
std::optional<GameInput> drawGamePad(Ui& ui, const Bounds& box, const GameKind& kind);

double gamePadWidth(const Ui& ui, const GameKind& kind);

}  // namespace hitbox
