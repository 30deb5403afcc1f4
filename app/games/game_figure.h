#pragma once

#include "games/game.h"

namespace hitbox {

Viewport fitGame(const Game& game, Vec2 size);
Figure gameFigure(const Game& game, const Viewport& view, LabelMetrics metrics, const GameFigureOptions& options = {});

}  // namespace hitbox
