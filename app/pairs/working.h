#pragma once

#include "pairs/pair_test.h"
#include "sketch/sketch.h"

namespace hitbox {

/// What a test's figure is drawn from. `first` and `second` follow the trace; their inks follow A and B.
struct Working {
    Trace trace;
    Overlays overlays;
    CheckSet checks = kAllChecks;
    bool marksHits = true;
    Vec2 rulers;  ///< The left one's width and the top one's height.

    bool shows(Overlay overlay) const { return overlays.has(overlay) && trace.test->offers(overlay); }
    Ink firstInk() const { return trace.swapped ? Ink::B : Ink::A; }
    Ink secondInk() const { return trace.swapped ? Ink::A : Ink::B; }
};

}  // namespace hitbox
