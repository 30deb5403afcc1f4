#include "course/playback.h"

#include "course/course.h"
#include "course/facts.h"

namespace hitbox {
namespace {

Steer steerToward(const WorldPlayer& player, size_t followed) {
    const Timeline& timeline = player.timelines().front();
    const auto middleOf = [&](size_t index) {
        return centre(timeline.world().shapeAt(index, timeline.state().bodies[index].position)).x;
    };
    const size_t steered = player.steered().value_or(followed);
    const double way = middleOf(followed) - middleOf(steered);
    if (std::abs(way) < timeline.world().body(steered).speed) return {};
    return {static_cast<signed char>(way < 0 ? -1 : 1), 0};
}

}  // namespace

Performance perform(const Page& page, const Scene& scene, const Playback& playback) {
    Performance done;
    WorldPlayer& world = done.world;
    world.follow(scene);
    std::optional<int> watchedFrom;
    for (size_t index = 0; index < playback.moves.size(); ++index) {
        const WorldMove& move = playback.moves[index];
        if (playback.watchedFrom == index) watchedFrom = world.step();
        const int last = move.kind == WorldMove::Kind::ToStep ? move.steps : world.step() + move.steps;
        if (last < world.step()) world.seek(last);
        bool met = false;
        while (world.step() < last && !world.over() && !met) {
            if (move.endsAtGoal && page.task && isMet(page.task->goal, scene, world)) break;
            world.advance(move.kind == WorldMove::Kind::Follow ? steerToward(world, move.followed) : move.steer);
            met = move.kind == WorldMove::Kind::ToContact && world.hasFreshContact();
        }
        if (move.kind == WorldMove::Kind::ToContact && !move.endsAtGoal) done.missedAContact = !met;
    }
    done.watchedFrom = std::min(watchedFrom.value_or(world.step()), world.step());
    return done;
}

const AttemptReply* lossAt(const Page& page, const Scene& scene, const WorldPlayer& world) {
    if (!page.task) return nullptr;
    for (const AttemptReply& reply : page.task->replies) {
        if (reply.rewind > 0 && isMet(reply.when, scene, world)) return &reply;
    }
    return nullptr;
}

void WorldChange::applyTo(Scene& scene) const {
    if (!methods.empty() && scene.world) scene.world->methods = methods;
    Body& body = scene.shapes[shape].body;
    if (response) body.response = response;
    body.velocity = velocity.value_or(body.velocity);
}

size_t firstMover(const Scene& scene) {
    const auto moves = [](const SceneShape& entry) { return entry.body.moves(); };
    return static_cast<size_t>(std::find_if(scene.shapes.begin(), scene.shapes.end(), moves) - scene.shapes.begin());
}

}  // namespace hitbox
