#pragma once

#include <deque>

#include "games/bounce.h"
#include "games/collector.h"
#include "games/platformer.h"

namespace hitbox {

using GameState = std::variant<collector::State, platformer::State, bounce::State>;

/// A game with its recent past. Every step is 1/60 s of game time, however fast it is shown.
class Game {
public:
    static constexpr int kRememberedSteps = 2 * 60 * 60;

    explicit Game(GameKind kind, const GameSettings& settings = {});

    GameKind kind() const { return kind_; }
    const GameSettings& settings() const { return settings_; }

    /// Takes effect from the step on show.
    void set(Setting setting, int value);
    void restart();

    /// Plays one new step from the step on show, forgetting any after it.
    void advance(const GameInput& input);

    /// Shows a remembered step.
    void seek(int step);

    int step() const { return firstStep_ + static_cast<int>(shown_); }
    int firstStep() const { return firstStep_; }
    int lastStep() const { return firstStep_ + static_cast<int>(history_.size()) - 1; }
    const GameState& state() const { return history_[shown_]; }
    const std::deque<GameState>& history() const { return history_; }

    bool over() const;
    bool newContact() const;
    Vec2 field() const;
    Scene testedPair() const;

    /// The variables of the watch panel.
    Facts watch() const;

    /// Those, the step, the tested pair's verdict and the settings: all that a task can ask about.
    Facts facts() const;

private:
    GameKind kind_;
    GameSettings settings_;
    std::deque<GameState> history_;
    int firstStep_ = 0;
    size_t shown_ = 0;
};

/// Turns the time between displayed frames into whole game steps.
class StepClock {
public:
    /// How many steps are due after `seconds` more, at `speed` times normal. A long stall is not caught up.
    int due(double seconds, double speed);

private:
    double owed_ = 0;
};

}  // namespace hitbox
