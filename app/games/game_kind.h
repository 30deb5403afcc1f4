#pragma once

#include <memory>

#include "figure/annotations.h"
#include "games/input.h"
#include "games/settings.h"
#include "pairs/fact.h"
#include "scene/scene.h"
#include "sketch/sketch.h"

// What a game's folder provides. Nothing outside that folder knows more about it.

namespace hitbox {

class RuleComparison;

struct GameFigureOptions {
    bool showsPair = false;   ///< The two shapes that the game is testing are outlined as the test sees them.
    bool conceal = false;     ///< Leaves out all that gives the verdict away.
    Annotations annotations;  ///< Its shapes are those of the tested pair.
};

/// A game at one step. The next step follows from this one, the input and the settings, and from nothing else.
class GameState {
public:
    virtual ~GameState() = default;
    virtual std::unique_ptr<GameState> copy() const = 0;

    virtual void advance(const GameInput& input, const GameSettings& settings) = 0;

    /// After a setting has changed, brings up to date whatever needs no new step, such as a policy on who has won.
    virtual void reconsider(const GameSettings& /*settings*/) {}

    /// Turns the pointer into input for the next step.
    virtual void steer(GameInput& /*input*/, const FieldPointer& /*pointer*/) const {}

    /// What the game announces over its field. It is over once this is not empty.
    virtual std::string ending() const { return ""; }

    /// The variables of the watch panel.
    virtual Facts watch() const = 0;

    /// The pair of most interest at this step, exactly as the game tests it; it may have no shapes.
    virtual Scene testedPair(const GameSettings& settings) const = 0;

    virtual void draw(Sketch& sketch, const GameSettings& settings, const GameFigureOptions& options) const = 0;

    bool newContact = false;  ///< A contact began at this step.
};

struct GameKind {
    std::string_view id;  ///< As in lesson files and after --game.
    Message title;
    Message aim;
    Message invitation;              ///< Over the field, until the first step.
    double invitationHeight = 0.28;  ///< As a share of the field, from its top.
    Vec2 field;
    bool takesArrowKeys = true;
    bool takesJumpKey = false;
    std::vector<SettingInfo> settings;
    std::unique_ptr<GameState> (*start)(const GameSettings& settings) = nullptr;
    const RuleComparison* comparison = nullptr;  ///< For a game that has two rules to compare.

    /// The code tasks whose functions can be its referee, and the flags that are then switched on.
    std::vector<std::string_view> refereeTasks;
    std::vector<SettingId> onWithReferee;
};

}  // namespace hitbox
