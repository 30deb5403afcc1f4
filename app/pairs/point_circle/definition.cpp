#include "pairs/point_circle/point_circle.h"

namespace hitbox {

const Definition& PointCircle::definition() const {
    static const Definition kDefinition([] {
        RoutineWriter code("pointInCircle");
        const Expr p = code.parameter("p", listedType(Point{}), Owner::First);
        const Expr circle = code.parameter("circle", listedType(Circle{}), Owner::Second);
        const PointExprs middle = writeCentre(code, circle, "cx", "cy");
        const Expr distanceSquared = writeDistanceSquared(code, {p["x"], p["y"]}, middle);
        return returnWithinReach(code, distanceSquared, circle["radius"]);
    }());
    return kDefinition;
}

Rope PointCircle::ropeIn(const Trace& trace) const {
    return {pointIn(trace["p"]),
            {trace["cx"].number(), trace["cy"].number()},
            trace["circle"]["radius"].number(),
            Owner::Second};
}

}  // namespace hitbox
