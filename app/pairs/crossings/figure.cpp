#include "pairs/crossings/crossings.h"

namespace hitbox {

void Crossings::drawWorking(Sketch& sketch, const Working& working) const {
    const Trace& trace = working.trace;
    const bool stepping = sketch.lights(kCountedEdgeFocus) || sketch.lights(kCrossingFocus);
    if (!working.shows(Overlay::Crossings) && !stepping) return;
    const size_t step = stepping ? stepInFocus(sketch) : trace.run().steps.size();
    if (sketch.focus().step && stepping && hasValue(trace.run(), "i", step)) {
        const std::vector<Vec2> corners = cornersOf(trace.second);
        const auto edge = static_cast<size_t>(valueOf(trace.run(), "i", step).number());
        sketch.line(sketch.at(corners[edge]), sketch.at(corners[(edge + 1) % corners.size()]),
                    {.paint = Ink::Accent, .width = 4, .focus = kCountedEdgeFocus});
    }
    const Vec2 from = sketch.at(position(trace.first));
    sketch.arrow(from, {std::max(from.x, sketch.canvas().right - sketch.em()), from.y},
                 {.paint = Ink::Accent, .width = 1.5, .focus = kCrossingFocus});
    // On an edge the counting stops short, and means nothing.
    if (working.secrets.hides("crossings") || (trace.exactlyTouching && !stepping)) return;
    size_t number = 0;
    for (const double x : crossingsIn(trace, step)) {
        const Vec2 spot = sketch.at({x, position(trace.first).y});
        drawDiamond(sketch, spot, kCrossingFocus);
        sketch.reserve(Bounds::around(spot).grown(6 * sketch.pen()));
        ++number;
        sketch.label(std::to_string(number), spot, {1, number % 2 == 1 ? -1.0 : 1.0}, Ink::Accent, kCrossingFocus);
    }
}

}  // namespace hitbox
