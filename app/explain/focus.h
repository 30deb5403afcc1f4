#pragma once

#include <cstddef>
#include <optional>

namespace hitbox {

/// What a line of code and a part of the figure both speak of, so that pointing at either lights the other.
enum class Focus {
    // clang-format off
    None, Left, Top, Right, Bottom, Check1, Check2, Check3, Check4,
    FirstCentre, SecondCentre, ClampX, ClampY, Dx, Dy, Distance, Reach, Verdict
    // clang-format on
};

inline Focus checkFocus(size_t check) {
    return static_cast<Focus>(static_cast<size_t>(Focus::Check1) + check);
}

inline std::optional<size_t> checkOf(Focus focus) {
    if (focus < Focus::Check1 || focus > Focus::Check4) return std::nullopt;
    return static_cast<size_t>(focus) - static_cast<size_t>(Focus::Check1);
}

}  // namespace hitbox
