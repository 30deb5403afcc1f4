#pragma once

#include <gmock/gmock.h>

#include "world/world.h"

namespace hitbox {

inline void PrintTo(Vec2 value, std::ostream* out) {  // NOLINT(readability-identifier-naming): GoogleTest's name.
    *out << fmt::format("({}, {})", value.x, value.y);
}

inline WorldShape mover(const Shape& shape, Vec2 velocity, Response response) {
    return {shape, {response, velocity}};
}

inline WorldState after(const World& world, int steps, Method method = Method::Sweep, Steer steer = {}) {
    WorldState state = world.start();
    while (state.step < steps) state = stepped(world, state, method, steer);
    return state;
}

inline WorldSettings falling(double gravity, TileMap tiles = {}) {
    return {{0, gravity}, std::move(tiles)};
}

}  // namespace hitbox
