#pragma once

#include "pairs/engine.h"

namespace hitbox::library {

const Engine& pygame();
const Engine& sdl2();
const Engine& sfml();
const Engine& phaser();
const Engine& phaserArcade();
const Engine& godot();
const Engine& raylib();

/// SDL's line clipping, which pygame calls too.
Finding clipToPixels(const Rect& rect, const Segment& segment);

/// `Functions` has a static rule() for each pair of kinds that the library takes, in either order.
template <class Functions>
std::optional<Ruling> ruleWith(const Shape& a, const Shape& b) {
    return std::visit(
        [](const auto& first, const auto& second) -> std::optional<Ruling> {
            if constexpr (requires { Functions::rule(first, second); }) {
                return Functions::rule(first, second);
            } else if constexpr (requires { Functions::rule(second, first); }) {
                return Functions::rule(second, first);
            } else {
                return std::nullopt;
            }
        },
        a, b);
}

}  // namespace hitbox::library
