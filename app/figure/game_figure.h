#pragma once

#include "figure/figure.h"
#include "figure/viewport.h"
#include "games/game.h"

namespace hitbox {

Viewport fitGame(const Game& game, Vec2 size);

/// With `showPair`, the two shapes that the game is testing are outlined as the test sees them.
Figure gameFigure(const Game& game, const Viewport& view, LabelMetrics metrics, bool showPair, bool showScore = true);

/// The paddle's corner, shaded wherever the band and the nearest point disagree on a centre with this radius.
Figure ruleFigure(const GameSettings& settings, double radius, Vec2 size, LabelMetrics metrics);

/// What the game announces over the field; empty while it runs.
std::string gameBanner(const Game& game);

}  // namespace hitbox
