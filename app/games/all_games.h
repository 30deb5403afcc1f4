#pragma once

#include <span>

#include "games/game_kind.h"

namespace hitbox {

/// In the order in which the window offers them.
std::span<const GameKind* const> allGames();

/// In the same order.
std::vector<std::string_view> gameIds();

/// The game that a function for this code task can be the referee of, if any.
const GameKind* gameRefereedBy(std::string_view task);

}  // namespace hitbox
