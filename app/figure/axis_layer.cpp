#include "base/number.h"
#include "figure/layers.h"
#include "geometry/outline.h"
#include "pairs/shadows.h"

namespace hitbox {

SwingDial::SwingDial(const Viewport& view, LabelMetrics metrics)
    : radius(std::min(3.2 * metrics.em, std::min(view.size.x, view.size.y) / 8)) {
    middle = view.size - Vec2{std::max(radius + metrics.em, 3.8 * metrics.em), radius + 2.4 * metrics.em};
}

void drawSwungAxis(Sketch& sketch, const Scene& scene, const Working& working) {
    const double degrees = scene.axis.swing;
    const SwingDial dial(sketch.view(), {.em = sketch.em()});
    sketch.reserve(Bounds::around(dial.middle).grown(dial.radius + sketch.em() / 2));
    drawShadows(sketch, working, shadowsOf(working.trace.first, working.trace.second, arrowAt(degrees)),
                {tr("your axis"), "swing.gap"});
    sketch.disc(dial.middle, dial.radius, {Ink::Canvas, 0.94F});
    sketch.ring(dial.middle, dial.radius, {Ink::Muted, 1.2});
    sketch.line(dial.knobAt(degrees + 180), dial.knobAt(degrees), {Ink::Accent, 2.4});
    sketch.disc(dial.knobAt(degrees), 9 * sketch.pen(), Ink::Canvas);
    sketch.disc(dial.knobAt(degrees), 7 * sketch.pen(), Ink::Accent);
    sketch.readout(tr("swing {}°", roundedNumber(degrees, 1)), dial.middle + Vec2{0, dial.radius + sketch.em() * 0.7},
                   {0, 1}, Ink::Accent);
}

void drawPartsAndBounds(Sketch& sketch, const Working& working) {
    // A ray's slabs leave no room for bounds that were not asked for.
    const bool showsBounds =
        working.shows(Overlay::UprightBounds) || (working.shows(Overlay::Frame) && !working.shows(Overlay::Slabs));
    for (const Owner owner : {Owner::First, Owner::Second}) {
        const Shape& shape = owner == Owner::First ? working.trace.first : working.trace.second;
        const Ink ink = inkOfShape(working.trace, owner);
        if (working.shows(Overlay::Parts) && isConcave(shape)) {
            const std::vector<Vec2> corners = cornersOf(shape);
            for (const auto& seam : cutIntoConvexParts(corners).seams)
                sketch.line(sketch.at(corners[seam[0]]), sketch.at(corners[seam[1]]),
                            {.paint = ink, .width = 1.3, .dashed = true});
        }
        if (isTurned(shape) && showsBounds) {
            const Bounds box = bounds(shape);
            const Bounds pixels = sketch.view().toPixels(box);
            sketch.frame(pixels, {.paint = {ink, 0.7F}, .width = 1.2, .dashed = true});
            const auto size = [&](std::string_view key, double value) {
                return working.secrets.shown(nameOfPart(working.trace, owner, key), roundedNumber(value));
            };
            sketch.label(
                tr("upright bounds {} × {}", size("bounds.width", box.width()), size("bounds.height", box.height())),
                {pixels.centre().x, pixels.bottom}, {0, 1}, ink);
        }
    }
}

}  // namespace hitbox
