#pragma once

#include "explain/fact.h"
#include "games/input.h"
#include "games/settings.h"
#include "scene/scene.h"

namespace hitbox::platformer {

inline constexpr Vec2 kField{550, 400};
inline constexpr double kGravity = 0.5;
inline constexpr double kJumpSpeed = -10;
inline constexpr double kTopFallingSpeed = 10;
inline constexpr double kWalkingSpeed = 3;

/// The player and the goal are placed by their feet.
inline Shape sprite(Vec2 feet) {
    return makeRect(feet.x, feet.y, 20, 20, 10, 20);
}
inline Shape goal() {
    return sprite({500, 360});
}

/// The ground first, then the platforms.
inline std::array<Shape, 4> solids() {
    return {makeRect(0, 360, 550, 40), makeRect(130, 290, 90, 14), makeRect(255, 225, 90, 14),
            makeRect(380, 170, 90, 14)};
}

struct State {
    int step = 0;
    Vec2 feet{50, 360};
    double fallingSpeed = 0;
    std::optional<size_t> standingOn = 0;  ///< An index into solids().
    std::optional<double> sunkToY;         ///< Where the feet were when this step's landing test hit.
    bool gameOver = false;
    bool stopped = false;  ///< The response to gameOver.
    bool newContact = false;

    bool over() const { return stopped; }
    friend bool operator==(const State&, const State&) = default;
};

State advance(State state, const GameInput& input, const GameSettings& settings);
Facts watch(const State& state, const GameSettings& settings);
Scene testedPair(const State& state, const GameSettings& settings);

/// The box that the test sees, which is the drawn one unless the origin is ignored.
Shape testedBox(Shape drawn, const GameSettings& settings);

}  // namespace hitbox::platformer
