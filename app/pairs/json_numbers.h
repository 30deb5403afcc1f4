#pragma once

#include <nlohmann/json.hpp>

#include "geometry/vec2.h"

namespace hitbox {

/// Whole numbers are written without ".0", and zero without a sign. JSON has no infinity, so that is null.
inline nlohmann::ordered_json jsonNumber(double value) {
    constexpr double kLargestWhole = 0x1p63;
    if (value == std::floor(value) && std::abs(value) < kLargestWhole) return static_cast<int64_t>(value);
    return value;
}

inline nlohmann::ordered_json jsonPair(Vec2 value) {
    return nlohmann::ordered_json::array({jsonNumber(value.x), jsonNumber(value.y)});
}

}  // namespace hitbox
