#include "scene/world_player.h"

#include "scene/world_scene.h"

namespace hitbox {

void WorldPlayer::follow(const Scene& scene) {
    if (scene_ == scene) return;
    scene_ = scene;
    std::vector<Steer> steers;
    if (!timelines_.empty())
        steers.assign(timelines_.front().steers().begin(), timelines_.front().steers().begin() + step());

    const auto world = std::make_shared<const World>(worldOf(scene));
    const std::vector<Method>& methods = world->settings().methods;
    const auto start = [&] {
        timelines_.clear();
        for (const Method method : methods)
            timelines_.emplace_back(world, method, Timeline::kUsualMemory / methods.size());
    };
    start();
    constexpr size_t kAffordedInAFrame = 8000;
    size_t spent = 0;
    for (const Steer steer : steers) {
        spent += cost();
        if (spent > kAffordedInAFrame) return start();
        advance(steer);
    }
}

size_t WorldPlayer::cost() const {
    size_t sum = 0;
    for (const Timeline& timeline : timelines_)
        sum += 1 + timeline.world().movers().size() + timeline.world().shapeCount() / 32 +
               timeline.state().contacts.size();
    return sum;
}

bool WorldPlayer::hasFreshContact() const {
    return std::any_of(timelines_.begin(), timelines_.end(), [](const Timeline& timeline) {
        const std::vector<WorldContact>& contacts = timeline.state().contacts;
        return std::any_of(contacts.begin(), contacts.end(), [](const WorldContact& contact) { return contact.fresh; });
    });
}

std::optional<size_t> WorldPlayer::steered() const {
    const World& world = timelines_.front().world();
    for (const size_t index : world.movers()) {
        if (world.body(index).isSteered()) return index;
    }
    return std::nullopt;
}

void WorldPlayer::advance(Steer steer) {
    for (Timeline& timeline : timelines_) timeline.advance(steer);
}

void WorldPlayer::seek(int step) {
    for (Timeline& timeline : timelines_) timeline.seek(step);
}

void WorldPlayer::forward(Steer steer) {
    if (step() < lastStep()) return seek(step() + 1);
    advance(steer);
}

bool WorldPlayer::goToNextContact() {
    constexpr int kMostSteps = 600;
    constexpr size_t kAfforded = 200'000;
    const int from = step();
    for (size_t spent = 0; !over() && step() < from + kMostSteps && spent < kAfforded; spent += cost()) {
        forward();
        if (hasFreshContact()) return true;
    }
    seek(from);
    return false;
}

}  // namespace hitbox
