#pragma once

#include <array>
#include <bitset>
#include <initializer_list>
#include <string_view>

#include "base/message.h"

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
    Along,
    Dot,
    Cross,
    Sides,
    Slabs,
    RayHit,
    Frame,
    UprightBounds,
    Axes,
    Swing,
    Parts,
    Crossings,
    Arrows,
    Count
};
inline constexpr size_t kOverlayCount = static_cast<size_t>(Overlay::Count);

inline constexpr std::array<std::string_view, kOverlayCount> kOverlayNames{
    "origins", "guides",  "intervals", "clamp", "nearest",     "triangle",      "squares",   "regions",
    "outline", "corners", "push-out",  "along", "dot-product", "cross-product", "sides",     "slabs",
    "ray-hit", "frame",   "bounds",    "axes",  "swing",       "parts",         "crossings", "arrows"};
inline constexpr std::array<Message, kOverlayCount> kOverlayTitles{msg("Origins"),
                                                                   msg("Edge guides"),
                                                                   msg("Intervals"),
                                                                   msg("Clamp"),
                                                                   msg("Nearest point"),
                                                                   msg("dx, dy triangle"),
                                                                   msg("d² and r²"),
                                                                   msg("Nine regions"),
                                                                   msg("Hit outline"),
                                                                   msg("Square test's corners"),
                                                                   msg("Push-out"),
                                                                   msg("Clamp along the line"),
                                                                   msg("Dot product"),
                                                                   msg("Cross product"),
                                                                   msg("Sides"),
                                                                   msg("Entries and exits"),
                                                                   msg("Hit point and normal"),
                                                                   msg("The box's own frame"),
                                                                   msg("Upright bounds"),
                                                                   msg("Separating axes"),
                                                                   msg("Swing an axis by hand"),
                                                                   msg("Convex parts"),
                                                                   msg("Crossings"),
                                                                   msg("The two arrows")};

class Overlays {
public:
    Overlays() = default;
    Overlays(std::initializer_list<Overlay> overlays) {
        for (const Overlay overlay : overlays) set(overlay, true);
    }

    /// A throw fills the canvas by itself.
    static Overlays usual(bool moving = false) {
        if (moving) return {};
        Overlays overlays = first();
        for (const Overlay more : {Overlay::Origins, Overlay::Intervals, Overlay::Clamp, Overlay::Squares})
            overlays.set(more, true);
        return overlays;
    }

    /// The few that say why a pair hits or misses. The others wait in the sandbox's menu.
    static Overlays first(bool moving = false) {
        if (moving) return {};
        return {Overlay::Guides, Overlay::Nearest, Overlay::Triangle, Overlay::Along, Overlay::Sides,    Overlay::Slabs,
                Overlay::RayHit, Overlay::Frame,   Overlay::Axes,     Overlay::Parts, Overlay::Crossings};
    }

    bool has(Overlay overlay) const { return bits_[static_cast<size_t>(overlay)]; }
    void set(Overlay overlay, bool on) { bits_[static_cast<size_t>(overlay)] = on; }

    friend bool operator==(const Overlays&, const Overlays&) = default;

private:
    std::bitset<kOverlayCount> bits_;
};

}  // namespace hitbox
