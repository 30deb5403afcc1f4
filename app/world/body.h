#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "geometry/vec2.h"

namespace hitbox {

/// What a moving shape does at a contact.
enum class Response { Stop, Slide, Bounce, Cross };
inline constexpr std::array<std::string_view, 4> kResponseNames{"stop", "slide", "bounce", "cross"};
inline std::string_view nameOf(Response response) {
    return kResponseNames[static_cast<size_t>(response)];
}

/// How the arrow keys move a shape.
enum class Steering {
    None,
    TopDown,     ///< In eight directions.
    RunAndJump,  ///< Left and right, and a jump from the ground.
    Paddle       ///< Left and right, along a line that it never leaves.
};
inline constexpr std::array<std::string_view, 4> kSteeringNames{"none", "top-down", "run-and-jump", "paddle"};
inline std::string_view nameOf(Steering steering) {
    return kSteeringNames[static_cast<size_t>(steering)];
}

inline constexpr double kLeastMass = 1e-6;

/// A shape's part in a world.
struct Body {
    std::optional<Response> response;  ///< Without one, the shape is fixed.
    Vec2 velocity;                     ///< Units a step.
    double bounciness = 1;             ///< The share of its speed along the normal that a bounce gives back.
    double mass = 1;
    bool floats = false;    ///< Gravity leaves it alone.
    bool vanishes = false;  ///< At its first contact.
    Steering steering = Steering::None;
    double speed = 2;  ///< When steered.
    double jump = 8;

    bool moves() const { return response.has_value(); }
    bool isSteered() const { return moves() && steering != Steering::None; }
    bool falls() const { return moves() && !floats && steering != Steering::TopDown && steering != Steering::Paddle; }

    friend bool operator==(const Body&, const Body&) = default;
};

/// The arrows that are held during one step. Each is -1, 0 or 1, and up is a jump too.
struct Steer {
    signed char x = 0;
    signed char y = 0;

    friend bool operator==(Steer, Steer) = default;
};

}  // namespace hitbox
