#pragma once

#include "games/game_kind.h"

/// A player walks to a goal, and jumps onto platforms. Detecting the goal and responding to it are separate switches.
namespace hitbox::platformer {

const GameKind& kind();

enum class Setting { Respond, Gravity, Landing, IgnoreOrigin };

inline constexpr Vec2 kField{550, 400};
inline constexpr double kGravity = 0.5;
inline constexpr double kJumpSpeed = -10;
inline constexpr double kTopFallingSpeed = 10;
inline constexpr double kWalkingSpeed = 3;
inline constexpr double kSpriteSize = 20;
inline constexpr Vec2 kGoal{500, 360};

/// The player and the goal are placed by their feet.
inline Shape sprite(Vec2 feet) {
    return makeRect(feet.x, feet.y, kSpriteSize, kSpriteSize, kSpriteSize / 2, kSpriteSize);
}

/// The box that the test sees, which is the sprite unless the origin is ignored.
Shape testedBox(Vec2 feet, const GameSettings& settings);

/// The ground first, then the platforms.
inline std::array<Shape, 4> solids() {
    return {makeRect(0, 360, 550, 40), makeRect(130, 290, 90, 14), makeRect(255, 225, 90, 14),
            makeRect(380, 170, 90, 14)};
}
inline constexpr size_t kGround = 0;

struct State final : GameState {
    std::unique_ptr<GameState> copy() const override { return std::make_unique<State>(*this); }
    void advance(const GameInput& input, const GameSettings& settings) override;
    void reconsider(const GameSettings& settings) override;
    void steer(GameInput& input, const FieldPointer& pointer) const override;
    std::string ending() const override;
    Facts watch() const override;
    Scene testedPair(const GameSettings& settings) const override;
    void draw(Sketch& sketch, const GameSettings& settings, const GameFigureOptions& options) const override;

    Vec2 feet{50, 360};
    double fallingSpeed = 0;
    std::optional<size_t> standingOn = kGround;  ///< An index into solids().
    std::optional<double> sunkToY;               ///< Where the feet were when this step's landing test hit.
    bool gameOver = false;
    bool stopped = false;  ///< The response to gameOver.
};

}  // namespace hitbox::platformer
