#pragma once

#include "course/glossary.h"
#include "games/rule_comparison.h"
#include "ui/toolkit/glide.h"
#include "ui/workbench/code_panel.h"

namespace hitbox {

/// What a lesson's turn does to a game's stage.
struct GameCues {
    Spotlight spotlight;
    std::vector<Drawing> drawings;
    std::optional<Bounds> frame;  ///< It holds while the game is paused.
    Secrets secrets;
    bool watchesUnderField = false;  ///< The list of values is behind a tab.
};

/// A game on screen: its field, its transport and timeline, and the panels that take it apart.
class GameStage {
public:
    explicit GameStage(Shell& shell) : shell_(shell) {}

    /// For a new game.
    void reset(bool pauseOnContact = false);

    /// Plays the steps that are due. It stops early, and returns true, at a step for which `stopWhen` holds.
    bool run(Ui& ui, Game& game, const std::function<bool()>& stopWhen = nullptr);
    void togglePlay(Game& game);
    void pause() { playing_ = false; }

    /// After a step. Returns whether the game stops there.
    bool stopsAtStep(const Game& game);

    /// If set, it is given each step's input, and sees to playing the step.
    std::function<void(const GameInput&)> orderStep;

    void direct(GameCues cues);
    const GameCues& cues() const { return cues_; }
    bool gliding() const { return glide_.running(); }
    bool playing() const { return playing_; }
    bool pausesOnContact() const { return pauseOnContact_; }

    void drawField(Ui& ui, Bounds area, Game& game);
    void drawSettings(Column& column, Game& game, const std::vector<SettingInfo>& settings);
    void drawLiveCode(Panel& panel, const Game& game);

    /// Requires a game with a comparison of rules.
    void drawReplay(Column& column, Game& game);

private:
    void readKeys(Ui& ui, Game& game);
    const Viewport& followFrame(Ui& ui, const Game& game, Vec2 size);
    void describeField(Ui& ui, const Bounds& area, const Game& game) const;
    void drawTimeline(Column& column, Game& game);
    void drawTouchRow(Column& column, Game& game);
    void drawTransport(Column& column, Game& game);
    void advance(Game& game);
    void stepBy(Game& game, int steps);

    Shell& shell_;
    CodePanel code_;
    GameCues cues_;
    std::optional<Bounds> framed_;
    Viewport view_;
    ViewGlide glide_;
    bool playing_ = false;
    bool pauseOnContact_ = false;
    size_t speed_ = 0;
    StepClock clock_;
    std::optional<double> lastTime_;
    GameInput input_;
    std::optional<GameInput> padInput_;
    bool padHeld_ = false;
    Vec2 lastPointer_;

    /// Kept for as long as the game's last step and its settings are these.
    RuleFindings findings_;
    std::pair<std::shared_ptr<const GameState>, GameSettings> comparedGame_;
};

void drawWatch(Column& column, const Game& game, const GameCues& cues = {});

/// In one line, the values that the lesson points at, or else the first.
void drawPointedValues(Column& column, const Game& game, const GameCues& cues);

}  // namespace hitbox
