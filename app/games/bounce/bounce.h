#pragma once

#include "games/game_kind.h"

/// A ball that starts sunk into a slab and reverses whenever the test hits.
namespace hitbox::bounce {

const GameKind& kind();

enum class Setting { PushOut };

inline constexpr Vec2 kField{280, 200};
inline constexpr double kBallRadius = 24;

inline Shape slab() {
    return makeRect(65, 140, 150, 30);
}
inline Shape ball(double y) {
    return makeCircle(kField.x / 2, y, kBallRadius);
}

struct State final : GameState {
    std::unique_ptr<GameState> copy() const override { return std::make_unique<State>(*this); }
    void advance(const GameInput& input, const GameSettings& settings) override;
    Facts watch() const override;
    Scene testedPair(const GameSettings& settings) const override;
    void draw(Sketch& sketch, const GameSettings& settings, const GameFigureOptions& options) const override;

    double y = 134;
    double testedY = y;  ///< Where this step's test found the ball, before any push.
    double speed = 3;
    int reversals = 0;
};

}  // namespace hitbox::bounce
