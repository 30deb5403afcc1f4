#pragma once

#include <span>

#include "games/game_kind.h"

namespace hitbox {

/// In the order in which the window offers them.
std::span<const GameKind* const> allGames();

/// In the same order.
std::vector<std::string_view> gameIds();

}  // namespace hitbox
