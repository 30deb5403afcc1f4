#pragma once

#include <optional>

#include "geometry/vec2.h"

namespace hitbox {

/// What the player does during one step.
struct GameInput {
    int move = 0;  ///< -1 left, 1 right.
    bool jump = false;
    std::optional<double> pointerX;  ///< In field units, when the pointer steers.
};

/// The pointer on a game's field.
struct FieldPointer {
    Vec2 at;  ///< In field units.
    bool held = false;
    bool moved = false;  ///< Since the last frame, while the game was playing.
};

}  // namespace hitbox
