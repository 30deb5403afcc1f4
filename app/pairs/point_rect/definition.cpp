#include "pairs/point_rect/point_rect.h"

namespace hitbox {

const Definition& PointRect::definition() const {
    static const Definition kDefinition([] {
        RoutineWriter code("pointInRect");
        const Expr p = code.parameter("p", listedType(Point{}), Owner::First);
        const Expr rect = code.parameter("rect", listedType(Rect{}), Owner::Second);
        const Expr box = code.constant("box", call(edgesRoutine(), {rect}));
        return returnFourChecks(code, {p["x"], p["y"], p["x"], p["y"]}, EdgeExprs::of(box));
    }());
    return kDefinition;
}

std::array<Bounds, 2> PointRect::boxesIn(const Trace& trace) const {
    return {Bounds::around(pointIn(trace["p"])), boundsIn(trace["box"])};
}

}  // namespace hitbox
