#include "pairs/circle_rect/circle_rect.h"

namespace hitbox {
namespace {

RoutineRef clampRoutine() {
    RoutineWriter code("clamp");
    const Expr v = code.parameter("v", numberType());
    const Expr lo = code.parameter("lo", numberType());
    const Expr hi = code.parameter("hi", numberType());
    return code.returns(maxOf(lo, minOf(v, hi)));
}

}  // namespace

const Definition& CircleRect::definition() const {
    static const Definition kDefinition([] {
        RoutineWriter code("circleHitsRect");
        const RoutineRef clamp = clampRoutine();
        const Expr circle = code.parameter("circle", listedType(Circle{}), Owner::First);
        const Expr rect = code.parameter("rect", listedType(Rect{}), Owner::Second);
        const Expr box = code.constant("box", call(edgesRoutine(), {rect}));
        const PointExprs middle = writeCentre(code, circle, "cx", "cy");
        const Expr nx = code.constant("nx", call(clamp, {middle.x, box["left"], box["right"]}), kClampXFocus);
        const Expr ny = code.constant("ny", call(clamp, {middle.y, box["top"], box["bottom"]}), kClampYFocus);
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
