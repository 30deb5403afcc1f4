#pragma once

#include "pairs/axis_choice.h"
#include "pairs/pair_test.h"
#include "pairs/secrets.h"
#include "sketch/sketch.h"

namespace hitbox {

/// What a test's figure is drawn from. `first` and `second` follow the trace; their inks follow A and B.
struct Working {
    Trace trace;
    Overlays overlays;
    CheckSet checks = kAllChecks;
    bool marksHits = true;
    Vec2 rulers;  ///< The left one's width and the top one's height.

    bool concealed = false;  ///< No mark or label may state the verdict, or one of the secrets.
    Secrets secrets;
    AxisChoice axis;

    /// The digits of the value that lessons know by this name.
    std::string number(const std::string& name, double value) const { return secrets.shown(name, trace.number(value)); }
    bool shows(Overlay overlay) const { return overlays.has(overlay) && trace.test->offers(overlay); }
    Ink firstInk() const { return trace.swapped ? Ink::B : Ink::A; }
    Ink secondInk() const { return trace.swapped ? Ink::A : Ink::B; }
};

}  // namespace hitbox
