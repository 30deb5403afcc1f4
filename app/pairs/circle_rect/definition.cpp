#include "pairs/circle_rect/circle_rect.h"
#include "pairs/common/vector_helpers.h"

namespace hitbox {

const Definition& CircleRect::definition() const {
    static const Definition kDefinition([] {
        RoutineWriter code("circleHitsRect");
        const Expr circle = code.parameter("circle", listedType(Circle{}), Owner::First);
        const Expr rect = code.parameter("rect", listedType(Rect{}), Owner::Second);
        const Expr box = code.constant("box", call(edgesRoutine(), {rect}));
        const PointExprs middle = writeCentre(code, circle, "cx", "cy");
        const Expr nx = code.constant("nx", clampOf(middle.x, box["left"], box["right"]), kClampXFocus);
        const Expr ny = code.constant("ny", clampOf(middle.y, box["top"], box["bottom"]), kClampYFocus);
        const Expr distanceSquared = writeDistanceSquared(code, middle, {nx, ny});
        return returnWithinReach(code, distanceSquared, circle["radius"]);
    }());
    return kDefinition;
}

Rope CircleRect::ropeIn(const Trace& trace) const {
    return {{trace["cx"].number(), trace["cy"].number()},
            {trace["nx"].number(), trace["ny"].number()},
            trace["circle"]["radius"].number()};
}

size_t regionIn(const Trace& trace) {
    return regionAround(Bounds::around(offsetIn(trace)), {}, Touching::Hit);
}

}  // namespace hitbox
