#include "world/timeline.h"

namespace hitbox {
namespace {

constexpr size_t kMostRecentStates = 128;

/// Enough for a trail behind each shape, which is worth replaying unless the world is a crowd.
constexpr int kTrailSteps = 48;
constexpr size_t kMostShapesWithTrails = 200;

size_t bytesOf(const WorldState& state) {
    return sizeof(WorldState) + state.bodies.size() * sizeof(BodyState) + state.contacts.size() * sizeof(WorldContact);
}

}  // namespace

Timeline::Timeline(std::shared_ptr<const World> world, Method method, size_t memory)
    : world_(std::move(world)), method_(method), memory_(memory), kept_{world_->start()} {
    keptBytes_ = bytesOf(kept_.front());
    show(kept_.front());
}

void Timeline::show(WorldState state) {
    state.contacts.shrink_to_fit();
    recentBytes_ += bytesOf(state);
    recent_.push_back(std::move(state));
    while (recent_.size() > kMostRecentStates || (recent_.size() > 2 && recentBytes_ > memory_ / 4)) {
        recentBytes_ -= bytesOf(recent_.front());
        recent_.pop_front();
    }
}

void Timeline::thinOut() {
    interval_ *= 2;
    std::erase_if(kept_, [&](const WorldState& state) { return state.step % interval_ != 0; });
    keptBytes_ = 0;
    for (const WorldState& state : kept_) keptBytes_ += bytesOf(state);
}

void Timeline::advance(Steer steer) {
    if (over()) return;
    for (; kept_.back().step > step(); kept_.pop_back()) keptBytes_ -= bytesOf(kept_.back());
    steers_.resize(static_cast<size_t>(step()));
    steers_.push_back(steer);
    show(stepped(*world_, state(), method_, steer));
    if (step() % interval_ != 0) return;
    kept_.push_back(state());
    keptBytes_ += bytesOf(state());
    if (keptBytes_ > memory_ - memory_ / 4) thinOut();
}

void Timeline::seek(int wanted) {
    wanted = std::clamp(wanted, 0, lastStep());
    const int from = std::max(0, wanted - (world_->movers().size() > kMostShapesWithTrails ? 1 : kTrailSteps));
    const WorldState& nearest = kept_[static_cast<size_t>(from / interval_)];
    if (recent_.front().step > from || step() < nearest.step) {
        recent_.clear();
        recentBytes_ = 0;
        show(nearest);
    }
    for (; step() > wanted; recent_.pop_back()) recentBytes_ -= bytesOf(state());
    while (step() < wanted) show(stepped(*world_, state(), method_, steers_[static_cast<size_t>(step())]));
}

size_t Timeline::bytes() const {
    return keptBytes_ + recentBytes_ + steers_.capacity() * sizeof(Steer);
}

}  // namespace hitbox
