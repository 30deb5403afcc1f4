#pragma once

#include <optional>

namespace hitbox {

/// What the player does during one step.
struct GameInput {
    int move = 0;  ///< -1 left, 1 right.
    bool jump = false;
    std::optional<double> pointerX;  ///< In field units, when the pointer steers.
};

}  // namespace hitbox
