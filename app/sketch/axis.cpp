#include "sketch/axis.h"

namespace hitbox {

double drawInterval(Sketch& sketch, Axis axis, Vec2 rulers, int lane, const Bounds& box, const Stroke& stroke) {
    const double across = axis.across(rulers) + (5 + 8 * lane) * sketch.pen();
    const double from = axis.along(sketch.at(box.topLeft()));
    const double to = axis.along(sketch.at(box.bottomRight()));
    if (to - from < 2) {
        sketch.disc(axis.point(from, across), 3.5 * sketch.pen(), stroke.paint, stroke.focus);
    } else {
        sketch.line(axis.point(from, across), axis.point(to, across), stroke);
    }
    sketch.reserve(Bounds::around(axis.point(from, across))
                       .joined(Bounds::around(axis.point(to, across)))
                       .grown(3 * sketch.pen()));
    return across;
}

}  // namespace hitbox
