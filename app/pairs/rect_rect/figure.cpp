#include "pairs/rect_rect/rect_rect.h"

namespace hitbox {

void RectRect::drawOverShapes(Sketch& sketch, const Working& working) const {
    const auto [a, b] = boxesIn(working.trace);
    drawEdges(sketch, b, working.secondInk());
    drawEdges(sketch, a, working.firstInk());
    if (!working.marksHits || !working.checks.all() || !working.trace.hit) return;
    const Bounds shared = sketch.view().toPixels(Bounds{std::max(a.left, b.left), std::max(a.top, b.top),
                                                        std::min(a.right, b.right), std::min(a.bottom, b.bottom)});
    sketch.box(shared, {Ink::Hit, 0.3F});
    sketch.frame(shared, {.paint = Ink::Hit, .width = 2.2, .focus = kVerdictFocus});
}

}  // namespace hitbox
