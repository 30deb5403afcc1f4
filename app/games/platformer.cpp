#include "games/platformer.h"

#include "geometry/collide.h"

namespace hitbox::platformer {
namespace {

void fall(State& state, bool jump, const GameSettings& settings) {
    if (jump && state.standingOn) state.fallingSpeed = kJumpSpeed;
    const bool wasStanding = state.standingOn.has_value();
    const double bottomBefore = core(testedBox(sprite(state.feet), settings)).bottom;
    state.fallingSpeed = std::min(state.fallingSpeed + kGravity, kTopFallingSpeed);
    state.feet.y += state.fallingSpeed;
    state.standingOn.reset();

    const Shape player = testedBox(sprite(state.feet), settings);
    const auto all = solids();
    for (size_t index = 0; settings.on(Setting::Landing) && index < all.size(); ++index) {
        // A platform holds only what came from above, so the player can jump up through it.
        const bool fromAbove = state.fallingSpeed > 0 && (index == 0 || bottomBefore <= core(all[index]).top);
        if (!fromAbove || !collides(player, all[index])) continue;
        state.sunkToY = state.feet.y;
        state.feet.y -= core(player).bottom - core(all[index]).top;
        state.fallingSpeed = 0;
        state.standingOn = index;
        state.newContact = !wasStanding;
    }
    if (bounds(sprite(state.feet)).top > kField.y) state.feet.y = 0;
}

bool atGoal(const State& state, const GameSettings& settings) {
    return collides(testedBox(sprite(state.feet), settings), testedBox(goal(), settings));
}

}  // namespace

Shape testedBox(Shape drawn, const GameSettings& settings) {
    if (settings.on(Setting::IgnoreOrigin)) drawn.originX = drawn.originY = 0;
    return drawn;
}

State advance(State state, const GameInput& input, const GameSettings& settings) {
    if (state.over()) return state;
    const bool wasAtGoal = atGoal(state, settings);
    ++state.step;
    state.newContact = false;
    state.sunkToY.reset();
    const double stride = input.pointerX ? std::round(*input.pointerX) - state.feet.x : input.move * kWalkingSpeed;
    const double half = goal().width / 2;
    state.feet.x = std::clamp(state.feet.x + std::clamp(stride, -kWalkingSpeed, kWalkingSpeed), half, kField.x - half);
    if (settings.on(Setting::Gravity)) fall(state, input.jump, settings);
    if (atGoal(state, settings)) {
        state.gameOver = true;
        state.newContact = state.newContact || !wasAtGoal;
    }
    state.stopped = state.gameOver && settings.on(Setting::Respond);
    return state;
}

Facts watch(const State& state, const GameSettings& /*settings*/) {
    return {{"game_over", state.gameOver},        {"stopped", state.stopped},
            {"player.x", state.feet.x},           {"player.y", state.feet.y},
            {"velocity_y", state.fallingSpeed},   {"on_ground", state.standingOn == 0},
            {"on_platform", state.standingOn > 0}};
}

Scene testedPair(const State& state, const GameSettings& settings) {
    const bool landing = state.sunkToY && !atGoal(state, settings) && (state.newContact || state.standingOn > 0);
    if (!landing) return {{{testedBox(sprite(state.feet), settings), "player"}, {testedBox(goal(), settings), "goal"}}};
    return {{{testedBox(sprite({state.feet.x, *state.sunkToY}), settings), "player"},
             {solids()[*state.standingOn], state.standingOn == 0 ? "ground" : "platform"}}};
}

}  // namespace hitbox::platformer
