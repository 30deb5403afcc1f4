#include "games/bounce.h"

#include "geometry/collide.h"
#include "geometry/push_out.h"

namespace hitbox::bounce {

State advance(State state, const GameInput& /*input*/, const GameSettings& settings) {
    ++state.step;
    state.y += state.speed;
    state.testedY = state.y;
    state.newContact = collides(ball(state.y), slab());
    bool reverses = state.newContact;
    if (state.newContact && settings.on(Setting::PushOut)) {
        const PushOut push = pushOut(ball(state.y), slab());
        state.y += push.move().y;
        reverses = push.normal.y * state.speed < 0;
    }
    if (reverses) {
        state.speed = -state.speed;
        ++state.reversals;
    }
    if (bounds(ball(state.y)).top <= 0) state.speed = std::abs(state.speed);
    return state;
}

Facts watch(const State& state, const GameSettings& /*settings*/) {
    return {{"ball.y", state.y},
            {"velocity_y", state.speed},
            {"reversals", static_cast<double>(state.reversals)},
            {"overlapping", collides(ball(state.y), slab())}};
}

Scene testedPair(const State& state, const GameSettings& /*settings*/) {
    return {{{ball(state.testedY), "ball"}, {slab(), "slab"}}};
}

}  // namespace hitbox::bounce
