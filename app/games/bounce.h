#pragma once

#include "explain/fact.h"
#include "games/input.h"
#include "games/settings.h"
#include "scene/scene.h"

/// A ball that starts sunk into a slab and reverses whenever the test hits.
namespace hitbox::bounce {

inline constexpr Vec2 kField{280, 200};

inline Shape slab() {
    return makeRect(65, 140, 150, 30);
}
inline Shape ball(double y) {
    return makeCircle(kField.x / 2, y, 24);
}

struct State {
    int step = 0;
    double y = 134;
    double testedY = y;  ///< Where this step's test found the ball, before any push.
    double speed = 3;
    int reversals = 0;
    bool newContact = false;

    static bool over() { return false; }
    friend bool operator==(const State&, const State&) = default;
};

State advance(State state, const GameInput& input, const GameSettings& settings);
Facts watch(const State& state, const GameSettings& settings);
Scene testedPair(const State& state, const GameSettings& settings);

}  // namespace hitbox::bounce
