#pragma once

#include <array>
#include <string_view>

namespace hitbox {

/// What a test answers for shapes that touch without overlapping.
enum class Touching { Hit, Miss };
inline constexpr std::array<std::string_view, 2> kTouchingNames{"hit", "miss"};
inline std::string_view nameOf(Touching rule) {
    return kTouchingNames[static_cast<size_t>(rule)];
}

inline Touching opposite(Touching rule) {
    return rule == Touching::Hit ? Touching::Miss : Touching::Hit;
}

/// "Up to" when touching hits, "short of" when it misses.
inline bool isWithin(double value, double limit, Touching touching) {
    return touching == Touching::Hit ? value <= limit : value < limit;
}

/// How contact is decided. The two differ for hulls of no radius, whose distance is never less than their reach.
enum class Measure {
    Gaps,     ///< The cores meet unless some axis shows a gap between them. Radii are left out.
    Distance  ///< The distance between the cores is compared with the sum of the radii.
};

struct ContactRule {
    Touching touching = Touching::Hit;
    Measure measure = Measure::Distance;
};

}  // namespace hitbox
