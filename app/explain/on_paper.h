#pragma once

#include <string>

#include "geometry/trace.h"

namespace hitbox {

/// The same test in exact decimal arithmetic, where that tells another story than doubles do.
struct OnPaper {
    bool hit = false;
    bool exactlyTouching = false;
    std::string note;  ///< Shows the deciding comparison both ways.
};

/// Nothing when paper and doubles agree on both the verdict and the touching.
std::optional<OnPaper> differsOnPaper(const Trace& trace);

}  // namespace hitbox
