#pragma once

#include <functional>

#include "course/playback.h"
#include "games/game.h"
#include "scene/world_player.h"
#include "ui/workbench/code_panel.h"
#include "ui/workbench/scene_canvas.h"
#include "ui/workbench/world_pointer.h"

namespace hitbox {

/// What a page asks of its world, for one frame.
struct WorldLesson {
    const WorldControls* controls = nullptr;
    bool learnersTurn = false;  ///< Until then there are no choices, and the arrows turn pages unless Play is pressed.
    bool taskOpen = false;
    std::function<int()> stepsToRewind;
};

/// A world on screen: its field under each method, its transport, and the pane that takes a contact apart.
/// A Workbench shows one for any scene that is a world.
class WorldStage {
public:
    /// A player that is lent must outlive it, and is left alone by reset().
    explicit WorldStage(Shell& shell, WorldPlayer* lent = nullptr) : shell_(shell), player_(lent ? *lent : own_) {}

    /// For a new scene.
    void reset();

    /// Follows the scene, reads the keys and plays the steps that are due. Call it first in each frame.
    void run(Ui& ui, const Bench& bench, const SceneCanvas& canvas);

    /// The first method is on the canvas, where the start can be edited, and the others share its view.
    void drawField(Ui& ui, const Bounds& area, const Bench& bench, SceneCanvas& canvas, Focus focus);
    void drawLessonControls(Column& column, const Bench& bench, SceneCanvas& canvas);
    void drawTransport(Column& column, const Bench& bench);
    void drawWorking(Panel& panel, const Bench& bench, CodePanel& code, Focus lit);

    /// The bench with the step on show, as the canvas and its tools need it.
    Bench staged(const Bench& bench);

    /// It has no timelines before the first run().
    const WorldPlayer& player() const { return player_; }
    WorldPlayer& player() { return player_; }
    bool playing() const { return playing_; }
    void togglePlay();

    /// Shows again how the world came from that step to the one on show. Any other play takes over from it.
    void replayFrom(int step);
    bool replaying() const { return playing_ && replayUntil_; }

    /// For a screen reader. Empty while it plays.
    std::string spoken(const Scene& scene) const;

    /// Asked after each step that is played, and stops the play when it holds.
    std::function<bool(const WorldPlayer&)> stopWhen;
    bool pausesOnContact = false;
    WorldPointer pointer;
    std::optional<WorldLesson> lesson;

private:
    void readKeys(Ui& ui, const SceneCanvas& canvas);
    void startSteering(const Ui& ui);
    void stepBy(int steps);
    void goToNextContact();
    Steer takeSteer();
    const Timeline& explained() const;
    WorldMoment momentOf(size_t method) const;
    std::optional<size_t> chosenContact(const Timeline& timeline) const;

    void drawSteps(Column& column);
    void drawButtons(Column& column, const Bench& bench);
    void drawTouchRow(Column& column, const Bench& bench);
    void drawMethodsMenu(Ui& ui, const Bench& bench);
    void drawContactCard(Column& column, const Scene& scene);
    void drawContactCode(Panel& panel, const WorldContact& contact, CodePanel& code, Focus lit);

    Shell& shell_;
    WorldPlayer own_;
    WorldPlayer& player_;
    bool playing_ = false;
    std::optional<int> replayUntil_;
    bool playedByHand_ = false;
    std::optional<double> stoppedAt_;  ///< When stopWhen last held.
    bool ranOut_ = false;              ///< The play has just come to the last step.
    bool showsContacts_ = true;
    size_t speed_ = 0;
    StepClock clock_;
    std::optional<double> lastTime_;
    Steer held_;
    Steer tapped_;  ///< A press that ended before a step could see it.
    std::optional<Steer> pad_;
    bool padHeld_ = false;
    std::optional<size_t> selected_;
    size_t explainedMethod_ = 0;
    std::optional<std::pair<int, size_t>> picked_;  ///< A step, and the contact that was chosen in it.
    bool showsSweep_ = false;
};

}  // namespace hitbox
