#pragma once

#include <string>

#include "trace/run.h"

namespace hitbox {

/// The same test in exact arithmetic, where that tells another story than doubles do.
struct OnPaper {
    bool hit = false;
    bool exactlyTouching = false;
    std::string note;  ///< Shows the deciding comparison both ways.
};

/// False where exact arithmetic could only agree, because no comparison came near a tie, and where there is none.
bool isWorthDoingOnPaper(const Run& run);

/// Nothing when paper and doubles agree on both the verdict and the touching.
/// `deepInside` says that a tie is no touch, as for a circle of no radius in the middle of a box.
std::optional<OnPaper> differsOnPaper(const Run& run, bool deepInside);

}  // namespace hitbox
