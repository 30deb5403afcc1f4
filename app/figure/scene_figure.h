#pragma once

#include "figure/annotations.h"
#include "figure/crowd_parts.h"
#include "figure/world_moment.h"
#include "scene/drag.h"
#include "sketch/overlays.h"
#include "sketch/shading.h"

namespace hitbox {

struct FigureOptions {
    Overlays overlays = Overlays::usual();
    CheckSet checks = kAllChecks;
    bool grid = true;
    bool names = true;
    bool conceal = false;  ///< Leaves out all that gives the verdict away.
    bool marksHits = true;
    const Shading* shading = nullptr;
    Focus focus;
    std::optional<size_t> selected;
    bool resizeHandles = false;
    std::vector<Bounds> covered;  ///< Pixels that the window draws over, which labels must avoid.

    std::optional<Asked> asked;  ///< With it, `conceal` leaves the diagram on show and hides only numbers.
    std::vector<Focus> alsoLit;
    std::vector<size_t> hidden;  ///< Shapes that are not drawn.
    Annotations annotations;
    CrowdParts crowdParts;
    std::vector<Grip> knobs;
    std::optional<Knob> chosenKnob;  ///< Of the selected shape.
    std::vector<Vec2> draft;         ///< The corners of a shape that is being drawn, and last of all the pen.
    WorldMoment world;

    bool hides(size_t shape) const { return std::find(hidden.begin(), hidden.end(), shape) != hidden.end(); }
};

inline Ink inkOf(const Body& body) {
    if (body.isSteered()) return Ink::B;
    if (body.vanishes) return Ink::Warning;
    return body.moves() ? Ink::A : Ink::Muted;
}

inline Ink inkOf(const Scene& scene, size_t index) {
    if (scene.world) return inkOf(scene.shapes[index].body);
    if (index == scene.a) return Ink::A;
    return index == scene.b ? Ink::B : Ink::Muted;
}

Secrets secretsOf(const Scene& scene, const Asked& asked);

Figure sceneFigure(const Scene& scene, const Viewport& view, LabelMetrics metrics, const FigureOptions& options);

/// A view of the whole scene, its throw included, with room around it for the working, and out from under `covered`.
Viewport fitScene(const Scene& scene, Vec2 size, std::optional<Bounds> alsoShown = std::nullopt,
                  std::span<const Bounds> covered = {});

/// A view of just this area.
inline Viewport fitFrame(const Bounds& area, Vec2 size, std::span<const Bounds> covered = {}) {
    return keptClear(Viewport::fitting(area, size, 0.7), area, covered);
}

/// The pixels that the figure itself covers, with a dial or a card.
std::vector<Bounds> insetsOf(const Scene& scene, Overlays overlays, Vec2 size, LabelMetrics metrics);

/// Every x, y of A at which the mistake gives the wrong verdict.
Shading shadeMistake(const Viewport& view, const Mistake& mistake, const Shape& a, const Shape& b, Touching touching);

/// The box around every x, y at which A would hit B. Requires a pair.
Bounds hitZone(const Scene& scene);

inline Ink inkOf(ThrowOutcome outcome) {
    constexpr std::array kInks{Ink::Hit, Ink::Hit, Ink::Warning, Ink::Miss};
    return kInks[static_cast<size_t>(outcome)];
}

/// The dial by which an axis is swung, in pixels. It keeps to one corner of the canvas, so it stays under the pointer.
struct SwingDial {
    SwingDial(const Viewport& view, LabelMetrics metrics);

    Vec2 middle;
    double radius;

    Vec2 knobAt(double degrees) const { return middle + arrowAt(degrees) * radius; }
};

/// The distance between grid lines: 1, 2 or 5 times a power of ten.
double gridStep(const Viewport& view, LabelMetrics metrics);

}  // namespace hitbox
