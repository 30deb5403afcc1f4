#pragma once

#include "geometry/vec2.h"

// One contact feeds the next, so a world cannot ask for exact touching as a single test does.

namespace hitbox {

inline double magnitude(Vec2 value) {
    return std::abs(value.x) + std::abs(value.y);
}

/// A gap or an overlap thinner than this is touching. It is well above what rounding leaves in numbers of this size.
inline double skinFor(double size) {
    return 1e-9 + 4e-15 * size;
}

/// The radius that is lent to a moving point or segment. Without it, one that rests on a segment is on neither side.
inline constexpr double kPadding = 1e-7;

/// The nearest short decimal, if it is within `dust`: 6 for 5.999999999999999.
inline double cleaned(double value, double dust, double perUnit = 1e6) {
    const double decimal = std::round(value * perUnit) / perUnit;
    return (std::abs(decimal - value) <= dust ? decimal : value) + 0.0;  // Adding zero turns -0 into 0.
}

/// For a value that was worked out from numbers of this size.
inline Vec2 cleaned(Vec2 value, double size) {
    const double dust = 5e-16 * size;
    return {cleaned(value.x, dust), cleaned(value.y, dust)};
}

}  // namespace hitbox
