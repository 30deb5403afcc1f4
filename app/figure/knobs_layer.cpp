#include "base/number.h"
#include "figure/layers.h"

namespace hitbox {
namespace {

std::string captionOfKnob(const Shape& shape, const Knob& knob) {
    if (knob.role == Knob::Role::Turn) return tr("{}°", roundedNumber(angleOf(shape).value_or(0)));
    if (knob.role == Knob::Role::Aim) {
        const Vec2 step = cornersOf(shape).back() - position(shape);
        return tr("dx, dy = {}, {}", roundedNumber(step.x, 4), roundedNumber(step.y, 4));
    }
    return tr("{}: {}, {}", nameOfKnob(shape, knob), roundedNumber(knob.at.x, 4), roundedNumber(knob.at.y, 4));
}

}  // namespace

void drawKnobs(Sketch& sketch, const Scene& scene, const FigureOptions& options) {
    const double pen = sketch.pen();
    for (const Grip& grip : options.knobs) {
        const Knob& knob = grip.knob;
        const Shape& shape = scene.shapes[grip.shape].shape;
        const Ink ink = inkOf(scene, grip.shape);
        const Vec2 spot = sketch.at(knob.at);
        if (knob.role == Knob::Role::NewCorner) {
            sketch.disc(spot, 4.5 * pen, Ink::Canvas);
            for (const Vec2 arm : {Vec2{3.5 * pen, 0}, Vec2{0, 3.5 * pen}})
                sketch.line(spot - arm, spot + arm, {ink, 1.4});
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
