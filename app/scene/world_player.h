#pragma once

#include "scene/scene.h"
#include "world/timeline.h"

namespace hitbox {

/// A scene's world being played under each of its methods, in step with each other.
class WorldPlayer {
public:
    /// Call it whenever the scene may have changed. After an edit, a short past is played again, so that the step on
    /// show tells what the edit does; a long one goes back to the start.
    void follow(const Scene& scene);

    /// One for each method. There are none until a scene has been followed, and the rest requires some.
    const std::vector<Timeline>& timelines() const { return timelines_; }

    int step() const { return timelines_.front().step(); }
    int lastStep() const { return timelines_.front().lastStep(); }
    bool over() const { return timelines_.front().over(); }

    /// Whether, under some method, the step on show began a contact.
    bool hasFreshContact() const;

    /// The first shape that the arrows steer.
    std::optional<size_t> steered() const;

    void advance(Steer steer);
    void seek(int step);

    /// Through the steps that have been played, and then on to new ones.
    void forward(Steer steer = {});

    /// Goes forward to a fresh contact. If none comes soon, it stays where it was and returns false.
    bool goToNextContact();

private:
    /// A measure of the time that the step on show took.
    size_t cost() const;

    std::optional<Scene> scene_;
    std::vector<Timeline> timelines_;
};

}  // namespace hitbox
