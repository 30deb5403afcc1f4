#pragma once

#include "figure/palette.h"

namespace hitbox {

inline constexpr int kPreferencesFormat = 1;
inline constexpr int kSmallestTextPercent = 75;
inline constexpr int kLargestTextPercent = 250;

struct Preferences {
    Theme theme = Theme::Light;
    int textPercent = 100;
    bool wholeNumbers = true;
    bool snapToTouching = true;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

}  // namespace hitbox
