#pragma once

#include "games/refereed_game.h"
#include "ui/toolkit/panes.h"
#include "ui/workbench/game_stage.h"
#include "ui/workbench/own_lines.h"

namespace hitbox {

/// A learner's checked function at work: its lines with their values, and a game that is played on it.
class OwnFunction {
public:
    explicit OwnFunction(Shell& shell) : stage_(shell) {}

    /// Goes over to a newly checked function; so does a game that is being played.
    void use(CheckedFunction function, std::optional<Touching> touching);
    void forget();
    bool isThere() const { return lines_.has_value(); }

    /// Whether it was checked as this text.
    bool isOf(const std::string& source) const { return function_.submission.source == source; }

    /// Takes in answers, and asks what the game needs or else about `watched`: the pair on the canvas, if the lines are
    /// on show. Pairs that pass while the worker is busy are never asked about. Returns whether there is news to show.
    bool update(Host& host, const std::optional<MovingPair>& watched);
    bool busy() const { return live_ && live_->busy(); }

    /// Returns the number of a line that has been clicked.
    std::optional<int> drawLines(Ui& ui, const Bounds& area, bool isStale);

    /// The game that it could be the referee of, if any.
    const GameKind* gameKind() const;
    void startGame();
    const Game* game() const { return played_ ? &played_->game() : nullptr; }

    /// Requires a game. The field goes in the middle pane, and the function's lines in the right one.
    void drawGame(Ui& ui, const PaneAreas& areas);

private:
    void takeRulings(const LiveResult& result);
    bool playOrderedSteps();
    std::optional<MovingPair> pairOfGame() const;
    void drawGameHead(Ui& ui, Bounds& area);

    CheckedFunction function_;
    std::unique_ptr<LiveFunction> live_;  ///< Made when it is first needed.
    bool isRecording_ = false;            ///< The running request is for the lines.
    std::optional<OwnLines> lines_;
    std::unique_ptr<RefereedGame> played_;
    GameStage stage_;
    bool asksSingly_ = false;  ///< To find which of the game's pairs it hung on.
    bool isLeaving_ = false;
};

}  // namespace hitbox
