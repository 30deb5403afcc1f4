#include "world/arena.h"

namespace hitbox {
namespace {

Vec2 steeredVelocity(const Body& body, const BodyState& state, Steer steer) {
    const Vec2 arrows{static_cast<double>(steer.x), static_cast<double>(steer.y)};
    switch (body.steering) {
        case Steering::TopDown: return direction(arrows, {}) * body.speed;
        case Steering::Paddle: return {arrows.x * body.speed, 0};
        case Steering::RunAndJump:
            return {arrows.x * body.speed, arrows.y < 0 && state.grounded ? -body.jump : state.velocity.y};
        case Steering::None: break;
    }
    return state.velocity;
}

}  // namespace

WorldState stepped(const World& world, const WorldState& state, Method method, Steer steer) {
    WorldState next{state.step + 1, state.bodies, {}, state.contactCount, state.vanishedCount};
    for (const size_t shape : world.movers()) {
        BodyState& body = next.bodies[shape];
        if (body.gone) continue;
        const Vec2 own = steeredVelocity(world.body(shape), body, steer);
        body.velocity = cleaned(own + world.gravityOn(shape), magnitude(own));
        body.grounded = false;
        body.trouble = Trouble::None;
    }
    Arena arena(world, state, next);
    if (method == Method::Sweep) {
        freeOverlaps(arena);
        sweepAll(arena);
    } else {
        moveNaively(arena, method);
    }
    for (const size_t shape : world.movers()) {
        if (next.bodies[shape].gone) next.bodies[shape].velocity = {};
    }
    return next;
}

}  // namespace hitbox
