#pragma once

#include "scene/world_player.h"

// How far a page's world has been played, and by which keys.

namespace hitbox {

/// Two minutes at the usual pace.
inline constexpr int kMostScriptedSteps = 7200;

/// One line of a world's recorded input: "right+jump 20", "follow ball 300" or "to contact".
struct WorldMove {
    enum class Kind { Hold, Follow, ToContact, ToStep };

    Kind kind = Kind::Hold;
    int steps = 0;  ///< How many it plays at most, or the step that it goes to.
    Steer steer;
    size_t followed = 0;
    bool endsAtGoal = false;  ///< It is part of a solution, which stops where a learner's play would.
};

/// The way from a world's start to the step that a turn shows. Nothing is simulated until it is performed.
struct Playback {
    size_t turn = 0;  ///< The last one that directed the world.
    std::vector<WorldMove> moves;
    std::optional<size_t> watchedFrom;  ///< That turn's moves from this one on are seen to happen.
};

struct Performance {
    WorldPlayer world;
    int watchedFrom = 0;  ///< A step.
    bool missedAContact = false;
};

struct Page;

/// The scene is the page's, as the directions or the solution have left it.
Performance perform(const Page& page, const Scene& scene, const Playback& playback);

struct AttemptReply;

/// The task's reply that stops the play at the step on show, if there is one.
const AttemptReply* lossAt(const Page& page, const Scene& scene, const WorldPlayer& world);

/// A new method, response or velocity.
struct WorldChange {
    std::vector<Method> methods;
    size_t shape = 0;
    std::optional<Response> response;
    std::optional<Vec2> velocity;

    void applyTo(Scene& scene) const;
};

/// What a page puts beside its world.
struct WorldControls {
    std::vector<Method> methods;
    std::vector<Response> responses;  ///< For the first shape that moves.
    std::vector<std::string> watched;
    bool hasMovable = false;
};

/// Every world on a page has one.
size_t firstMover(const Scene& scene);

}  // namespace hitbox
