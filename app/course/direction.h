#pragma once

#include "course/playback.h"
#include "course/stage.h"
#include "scene/crowd_editing.h"

// What a turn of the dialogue does to the picture.

namespace hitbox {

inline constexpr size_t kMostDirections = 200;

struct Reveal {
    enum class What { Overlay, Part, Check, OneShape, ComparedMethod, CrowdPart, Contacts };

    What what = What::Overlay;
    size_t index = 0;
    bool shown = true;
};

struct PointAt {
    std::string word;
};

struct Move {
    size_t shape = 0;
    std::vector<Shape> stops;  ///< It stays at the last.
};

struct Adjust {
    std::optional<Touching> touching;
    std::optional<Cure> cure;
    std::optional<Throw> motion;
    std::optional<CrowdSettings> crowd;
    std::optional<AxisChoice> axis;
    std::optional<WorldChange> world;
};

/// Takes a world on, or back.
struct Cue {
    std::vector<WorldMove> moves;
    bool watched = false;  ///< It is seen to happen.
};

struct FrameView {
    std::optional<Bounds> area;  ///< Nothing is the whole scene.
};

struct Erase {
    std::optional<std::string> label;  ///< Nothing is every drawing.
};

struct Direction {
    size_t turn = 0;  ///< From 1, counting the task as a turn.
    int line = 0;
    std::variant<Reveal, PointAt, Move, Adjust, FrameView, Drawing, Erase, Cue> action;
};

/// How the picture stands once a turn has been said. It follows from the page and the turn alone.
struct Tableau {
    Scene scene;
    Staging staging;
    std::vector<std::string> pointed;  ///< These and the moves are the turn's own.
    std::vector<Move> moves;
    Playback playback;
};

struct Page;

/// The task's number among the turns. Without a task, no turn has it.
size_t turnOfTask(const Page& page);
size_t lastTurn(const Page& page);

/// Steps a page's tableau forward, a direction at a time.
class Rehearsal {
public:
    /// The page must outlive it.
    explicit Rehearsal(const Page& page);

    /// The task starts from the page's own scene, whatever was demonstrated, and what follows it from its solution.
    void goOnTo(size_t turn);
    void follow(const Direction& direction);
    const Tableau& tableau() const { return tableau_; }

private:
    void act(const Reveal& reveal);
    void act(const PointAt& point);
    void act(const Move& move);
    void act(const Adjust& adjust);
    void act(const FrameView& frame);
    void act(const Drawing& drawing);
    void act(const Erase& erase);
    void act(const Cue& cue);
    void startFrom(const Scene& scene);

    const Page& page_;
    Tableau tableau_;
    size_t turn_ = 0;
};

Tableau tableauAt(const Page& page, size_t turn);

/// The task's turn, once its stored solution has been shown.
Tableau tableauOfAnswer(const Page& page);

/// The room that a page's shapes, moves, drawings and solution need, so that the view can stand still for them.
std::optional<Bounds> roomFor(const Page& page);

/// Takes whatever in `scene` is as `from` has it to where `to` has it. The rest is the learner's, and stays.
void carryAlong(Scene& scene, const Scene& from, const Scene& to);

}  // namespace hitbox
