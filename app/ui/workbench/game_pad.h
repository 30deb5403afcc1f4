#pragma once

#include "games/game.h"
#include "ui/toolkit/icons.h"
#include "world/body.h"

namespace hitbox {

struct PadKey {
    Icon icon;
    Steer steer;
};

std::vector<PadKey> leftAndRightKeys();

/// Since one finger cannot press two, the slanted ones jump and move at once.
std::vector<PadKey> runAndJumpKeys();

/// Arrows for a finger, which can slide from one to the next. Returns what is being pressed, if anything is.
std::optional<Steer> drawPad(Ui& ui, const std::string& id, const Bounds& box, const std::vector<PadKey>& keys);
double padWidth(const Ui& ui, const std::vector<PadKey>& keys);

// The same with the keys that a game takes.
std::optional<GameInput> drawGamePad(Ui& ui, const Bounds& box, const GameKind& kind);
double gamePadWidth(const Ui& ui, const GameKind& kind);

}  // namespace hitbox
