#pragma once

#include <bitset>

namespace hitbox {

/// Which of a test's numbered checks a lesson has introduced so far.
using CheckSet = std::bitset<4>;
inline constexpr CheckSet kAllChecks{0b1111};

}  // namespace hitbox
