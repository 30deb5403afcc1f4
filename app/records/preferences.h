#pragma once

#include <optional>
#include <string>

#include "base/input_error.h"
#include "geometry/touching.h"
#include "sketch/palette.h"
#include "trace/dialect.h"

namespace hitbox {

inline constexpr int kPreferencesFormat = 4;
inline constexpr int kSmallestTextPercent = 75;
inline constexpr int kLargestTextPercent = 250;

struct Preferences {
    std::optional<Theme> theme;  ///< Until it is chosen, the system's holds.
    int textPercent = 100;
    bool wholeNumbers = true;
    bool snapToTouching = true;
    Language listingLanguage = Language::JavaScript;
    std::string codeTask;                  ///< The id last chosen in "Your code".
    std::optional<Touching> codeTouching;  ///< The rule that is required there.
    std::optional<bool> reduceMotion;      ///< Until it is chosen, the system's preference holds.
    std::string language;  ///< A tag, such as "es". Until it is chosen, the course's or the system's holds.

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// Brings each setting that changed from `base` to `mine` into `theirs`.
Preferences merged(const Preferences& base, const Preferences& mine, Preferences theirs);

/// Throws InputError, and NewerFormat for a file from a later Hitbox.
Preferences readPreferences(const NamedFile& file);
std::string writePreferences(const Preferences& preferences);

}  // namespace hitbox
