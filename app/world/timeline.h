#pragma once

#include <deque>
#include <memory>

#include "world/world.h"

namespace hitbox {

/// A world being played, with all its past. A step is pure, so the past is the arrows that were held and a state now
/// and then. As those states fill their memory, every other one is dropped.
class Timeline {
public:
    static constexpr size_t kUsualMemory = size_t{40} * 1000 * 1000;

    Timeline(std::shared_ptr<const World> world, Method method, size_t memory = kUsualMemory);

    const World& world() const { return *world_; }
    Method method() const { return method_; }

    const WorldState& state() const { return recent_.back(); }
    int step() const { return state().step; }
    bool over() const { return step() >= world_->settings().stopAfter.value_or(kMaxSteps); }
    int lastStep() const { return static_cast<int>(steers_.size()); }

    /// The arrows that were held in each step.
    const std::vector<Steer>& steers() const { return steers_; }

    /// Some of the states that lead up to the one on show, which is the last. Past step 0 there are at least two.
    const std::deque<WorldState>& recent() const { return recent_; }

    /// Plays a new step from the one on show, forgetting any after it. It does nothing once it is over.
    void advance(Steer steer = {});

    /// Shows a step that has been played.
    void seek(int wanted);

    size_t bytes() const;

private:
    void show(WorldState state);
    void thinOut();

    std::shared_ptr<const World> world_;
    Method method_;
    size_t memory_;
    std::vector<Steer> steers_;
    int interval_ = 32;
    std::vector<WorldState> kept_;  ///< At each multiple of the interval.
    size_t keptBytes_ = 0;
    std::deque<WorldState> recent_;
    size_t recentBytes_ = 0;
};

}  // namespace hitbox
