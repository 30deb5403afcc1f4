#pragma once

#include <chrono>

namespace hitbox {

/// Seconds on a steady clock, for waits that end between frames.
inline double secondsNow() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace hitbox
