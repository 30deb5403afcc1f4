#pragma once

#include <deque>

#include "games/game_kind.h"

namespace hitbox {

/// A game with its recent past. Every step is 1/60 s of game time, however fast it is shown.
class Game {
public:
    static constexpr int kRememberedSteps = 2 * 60 * 60;

    /// A remembered step never changes, so copies of a game share them.
    using History = std::deque<std::shared_ptr<const GameState>>;

    explicit Game(const GameKind& kind) : Game(kind, GameSettings(kind.settings)) {}
    Game(const GameKind& kind, GameSettings settings);

    const GameKind& kind() const { return *kind_; }
    const GameSettings& settings() const { return settings_; }

    /// Takes effect from the step on show.
    void set(SettingId setting, int value);
    void restart();

    /// Until a new game has taken its first step, the one that it replaced can be had back, with its settings.
    bool canUndoRestart() const { return replaced_ != nullptr; }
    void undoRestart();

    /// Plays one new step from the step on show, forgetting any after it.
    void advance(const GameInput& input);

    /// Shows a remembered step.
    void seek(int step);

    int step() const { return firstStep_ + static_cast<int>(shown_); }
    int firstStep() const { return firstStep_; }
    int lastStep() const { return firstStep_ + static_cast<int>(history_.size()) - 1; }
    const GameState& state() const { return *history_[shown_]; }
    const History& history() const { return history_; }

    bool over() const { return !state().ending().empty(); }
    bool newContact() const { return state().newContact; }
    Scene testedPair() const { return state().testedPair(settings_); }

    /// The variables of the watch panel.
    Facts watch() const { return state().watch(); }

    /// Those, the step, the tested pair's verdict and the settings: all that a task can ask about.
    Facts facts() const;

private:
    void restartWith(GameSettings settings);

    const GameKind* kind_;
    GameSettings settings_;
    History history_;
    int firstStep_ = 0;
    size_t shown_ = 0;
    std::shared_ptr<const Game> replaced_;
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
