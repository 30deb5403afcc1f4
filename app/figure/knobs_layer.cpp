#include "base/number.h"
#include "figure/layers.h"

namespace hitbox {
namespace {

void drawDraft(Sketch& sketch, std::vector<Vec2> corners) {
    const Vec2 tip = corners.back();
    for (Vec2& corner : corners) corner = sketch.at(corner);
    if (corners.size() > 1) sketch.path(corners, {Ink::Accent, 2});
    if (corners.size() > kFewestCorners - 1)
        sketch.line(corners.back(), corners.front(), {{Ink::Accent, 0.6F}, 1.2, true});
    for (const Vec2 corner : corners) {
        sketch.disc(corner, 5 * sketch.pen(), corner == corners.back() ? Ink::Accent : Ink::Canvas);
        sketch.ring(corner, 5 * sketch.pen(), {Ink::Accent, 1.8});
    }
    sketch.label(tr("{}, {}", roundedNumber(tip.x, 4), roundedNumber(tip.y, 4)),
                 corners.back() + Vec2{6, -6} * sketch.pen(), {1, -1}, Ink::Accent);
}

}  // namespace

void drawKnobs(Sketch& sketch, const Scene& scene, const FigureOptions& options) {
    if (!options.draft.empty()) drawDraft(sketch, options.draft);
    const double pen = sketch.pen();
    for (const Grip& grip : options.knobs) {
        const Knob& knob = grip.knob;
        const Shape& shape = scene.shapes[grip.shape].shape;
        const Ink ink = inkOf(scene, grip.shape);
        const Vec2 spot = sketch.at(knob.at);
        if (knob.role == Knob::Role::NewCorner) {
            sketch.disc(spot, 5.5 * pen, Ink::Canvas);
            sketch.ring(spot, 5.5 * pen, {{ink, 0.5F}, 1});
            for (const Vec2 arm : {Vec2{3 * pen, 0}, Vec2{0, 3 * pen}}) sketch.line(spot - arm, spot + arm, {ink, 1.4});
            continue;
        }
        if (knob.role == Knob::Role::Turn) {
            sketch.line(sketch.at(knob.root), spot, {ink, 1.4});
            sketch.disc(sketch.at(position(shape)), 3 * pen, ink);
        }
        const bool chosen = options.selected == grip.shape && options.chosenKnob && options.chosenKnob->isSameAs(knob);
        const double radius = (chosen ? 6 : 5) * pen;
        sketch.disc(spot, radius, chosen ? ink : Ink::Canvas);
        sketch.ring(spot, radius, {ink, 1.8});
        sketch.reserve(Bounds::around(spot).grown(radius));
        if (!chosen || options.conceal) continue;
        const Vec2 outward = direction(knob.at - centre(shape));
        sketch.label(captionOfKnob(shape, knob), spot + outward * radius,
                     {std::round(outward.x), std::round(outward.y)}, ink);
    }
}

}  // namespace hitbox
