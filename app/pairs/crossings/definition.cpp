#include "pairs/common/point_in_polygon.h"
#include "pairs/crossings/crossings.h"

namespace hitbox {

RoutineRef Crossings::write(RoutineWriter& code, const Expr& first, const Expr& second) const {
    const Expr corners = code.constant("corners", second["corners"]);
    return returnWhetherInside(code, first, corners, {kCountedEdgeFocus, kCrossingFocus, kVerdictFocus});
}

std::vector<double> crossingsIn(const Trace& trace, size_t lastStep) {
    const Run& run = trace.run();
    std::vector<double> places;
    for (size_t index = 0; index < run.steps.size() && index <= lastStep; ++index) {
        if (run.steps[index].statement->about.focus != kCrossingFocus) continue;
        const Vec2 a = pointIn(valueOf(run, "a", index));
        const Vec2 b = pointIn(valueOf(run, "b", index));
        places.push_back(position(trace.first).x + cross(a, b) / (b.y - a.y));
    }
    std::sort(places.begin(), places.end());
    return places;
}

}  // namespace hitbox
