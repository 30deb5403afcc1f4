#pragma once

#include "course/player.h"
#include "ui/toolkit/glide.h"
#include "ui/workbench/scene_canvas.h"

namespace hitbox {

/// Shows a turn's moves as they happen. The player's scene is already at their end; this is only how it looks on the
/// way there, so nothing that is judged, saved or announced depends on the clock.
class Demonstration {
public:
    /// Call once a frame, before the canvas is drawn. Any input ends a move, and a press on the moving shape hands it
    /// to the learner where it is.
    void follow(Ui& ui, Player& player, const SceneCanvas& canvas);

    /// Call once the learner's own changes for this frame are in, and before any turn is taken.
    void remember(const Player& player) { last_ = moving() ? inFlight_.now() : player.visit().scene.now(); }

    bool moving() const { return glide_.running(); }

    /// The scene to draw.
    History<Scene>& scene(Player& player) { return moving() ? inFlight_ : player.visit().scene; }

    /// A shape that the learner has placed stays put, and its outline makes the move instead.
    const std::vector<Drawing>& standIns() const { return standIns_; }

private:
    struct Moment {
        int visit = -1;
        size_t turn = 0;
        bool solved = false;

        friend bool operator==(const Moment&, const Moment&) = default;
    };
    struct Route {
        size_t shape = 0;
        std::vector<Shape> stops;  ///< From where it was.
        bool byStandIn = false;
    };

    void plan(const Player& player, bool forwards);
    void handOver(Ui& ui, Player& player, const SceneCanvas& canvas);
    void place(const Scene& scene, double share);

    Moment moment_;
    Scene last_;
    std::vector<Route> routes_;
    std::optional<double> swingFrom_;
    History<Scene> inFlight_;
    std::vector<Drawing> standIns_;
    Glide glide_;
};

}  // namespace hitbox
