#pragma once

#include <array>
#include <bitset>
#include <initializer_list>
#include <string_view>

#include "geometry/trace.h"

namespace hitbox {

/// The parts of the working that a figure can show.
enum class Overlay {
    Origins,
    Guides,
    Intervals,
    Clamp,
    Nearest,
    Triangle,
    Squares,
    Regions,
    Outline,
    Corners,
    PushOut,
    Count
};
inline constexpr size_t kOverlayCount = static_cast<size_t>(Overlay::Count);

inline constexpr std::array<std::string_view, kOverlayCount> kOverlayNames{
    "origins", "guides",  "intervals", "clamp",   "nearest", "triangle",
    "squares", "regions", "outline",   "corners", "push-out"};
inline constexpr std::array<std::string_view, kOverlayCount> kOverlayTitles{
    "Origins",       "Edge guides",           "Intervals", "Clamp",
    "Nearest point", "dx, dy triangle",       "d² and r²", "Nine regions",
    "Hit outline",   "Square test's corners", "Push-out"};

class Overlays {
public:
    Overlays() = default;
    Overlays(std::initializer_list<Overlay> overlays) {
        for (const Overlay overlay : overlays) set(overlay, true);
    }

    /// A throw fills the canvas by itself.
    static Overlays usual(bool moving = false) {
        if (moving) return {};
        return {Overlay::Origins, Overlay::Guides,   Overlay::Intervals, Overlay::Clamp,
                Overlay::Nearest, Overlay::Triangle, Overlay::Squares};
    }

    bool has(Overlay overlay) const { return bits_[static_cast<size_t>(overlay)]; }
    void set(Overlay overlay, bool on) { bits_[static_cast<size_t>(overlay)] = on; }

    friend bool operator==(const Overlays&, const Overlays&) = default;

private:
    std::bitset<kOverlayCount> bits_;
};

inline bool appliesTo(Overlay overlay, TestKind test) {
    switch (overlay) {
        case Overlay::Guides:
        case Overlay::Intervals: return usesChecks(test);
        case Overlay::Clamp:
        case Overlay::Nearest:
        case Overlay::Regions:
        case Overlay::Corners: return test == TestKind::CircleRect;
        case Overlay::Triangle:
        case Overlay::Squares: return !usesChecks(test);
        default: return true;
    }
}

}  // namespace hitbox
