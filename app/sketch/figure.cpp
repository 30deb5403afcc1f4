#include "sketch/figure.h"

namespace hitbox {
namespace {

double distanceToSegment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    const double share = along == Vec2{} ? 0 : std::clamp(dot(point - from, along) / dot(along, along), 0.0, 1.0);
    return length(point - from - along * share);
}

}  // namespace

Focus Figure::focusAt(Vec2 pixel) const {
    for (const Label& label : labels) {
        if (label.focus && label.box.contains(pixel)) return label.focus;
    }
    Focus found;
    double nearest = 6 * metrics.pen();
    for (const Mark& mark : marks) {
        for (size_t index = 0; mark.focus && index < mark.points.size(); ++index) {
            const double distance =
                distanceToSegment(pixel, mark.points[index], mark.points[index == 0 ? 0 : index - 1]);
            if (distance > nearest) continue;
            nearest = distance;
            found = mark.focus;
        }
    }
    return found;
}

}  // namespace hitbox
