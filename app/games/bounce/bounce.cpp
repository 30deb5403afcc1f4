#include "games/bounce/bounce.h"

#include "pairs/collide.h"
#include "shapes/contact.h"

namespace hitbox::bounce {

const GameKind& kind() {
    static const GameKind kKind{
        .id = "bounce",
        .title = msg("Stuck bounce"),
        .aim = msg("The ball reverses whenever the test hits. It starts too deep for that to work."),
        .invitation = msg("Press Play, or +1 for a single step"),
        .field = kField,
        .takesArrowKeys = false,
        .settings = {flagSetting(Setting::PushOut, "push_out", msg("Push out before bouncing"))},
        .start = [](const GameSettings&) -> std::unique_ptr<GameState> { return std::make_unique<State>(); }};
    return kKind;
}

void State::advance(const GameInput& /*input*/, const GameSettings& settings) {
    y += speed;
    testedY = y;
    newContact = collides(ball(y), slab());
    bool reverses = newContact;
    if (newContact && settings.on(Setting::PushOut)) {
        const PushOut push = pushOut(ball(y), slab());
        y += push.move().y;
        reverses = push.normal.y * speed < 0;
    }
    if (reverses) {
        speed = -speed;
        ++reversals;
    }
    if (bounds(ball(y)).top <= 0) speed = std::abs(speed);
}

Facts State::watch() const {
    return {{"ball.y", y},
            {"velocity_y", speed},
            {"reversals", static_cast<double>(reversals)},
            {"overlapping", collides(ball(y), slab())}};
}

Scene State::testedPair(const GameSettings& /*settings*/) const {
    return {{titledShape(ball(testedY), msg("ball")), titledShape(slab(), msg("slab"))}};
}

}  // namespace hitbox::bounce
