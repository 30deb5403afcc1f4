#pragma once

#include "figure/annotations.h"
#include "figure/crowd_parts.h"
#include "scene/drag.h"
#include "sketch/overlays.h"

namespace hitbox {

/// The parts of the window, besides overlays, that a page can bring in.
enum class Part { Verdict, Code, Rule, ShapeNumbers, Throw, Plot, Cures, Replay, Count };
inline constexpr std::array<std::string_view, static_cast<size_t>(Part::Count)> kPartNames{
    "verdict", "code", "rule", "numbers", "throw", "plot", "cures", "replay"};

/// How a scene is shown, and how much of it may be changed.
struct Staging {
    Overlays overlays = Overlays::usual();
    std::bitset<kPartNames.size()> parts{0b1111};  ///< Verdict to ShapeNumbers.
    CheckSet checks = kAllChecks;
    EditRights rights;
    OriginEdit originEdit = OriginEdit::KeepBox;
    std::vector<Drawing> drawings;
    std::optional<Bounds> frame;  ///< What the view is fitted to, instead of the whole scene.
    bool showsContacts = true;    ///< A paused world takes its contact apart.
    CrowdParts crowdParts;
    std::vector<BroadPhase> methods{kSoundBroadPhases.begin(), kSoundBroadPhases.end()};  ///< On offer for a crowd.

    bool hides(size_t shape) const { return std::count(rights.hidden.begin(), rights.hidden.end(), shape) > 0; }

    /// What is drawn about where A would hit needs room on every side of B.
    bool drawsAllRoundB() const { return overlays.has(Overlay::Outline) || overlays.has(Overlay::Corners); }

    bool shows(Part part) const { return parts[static_cast<size_t>(part)]; }

    /// An origin that can be dragged is listed even at zero, so that the code never changes during the drag.
    ListOrigins listsOrigins(const Scene& scene) const {
        return overlays.has(Overlay::Origins) || scene.setsOrigin() ? ListOrigins::Always : ListOrigins::IfSet;
    }

    void show(Part part, bool on) { parts[static_cast<size_t>(part)] = on; }
};

}  // namespace hitbox
