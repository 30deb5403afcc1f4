#include "pairs/circle_circle/circle_circle.h"

namespace hitbox {

const Definition& CircleCircle::definition() const {
    static const Definition kDefinition([] {
        RoutineWriter code("circlesCollide");
        const Expr a = code.parameter("a", listedType(Circle{}), Owner::First);
        const Expr b = code.parameter("b", listedType(Circle{}), Owner::Second);
        const PointExprs from = writeCentre(code, a, "ax", "ay");
        const PointExprs to = writeCentre(code, b, "bx", "by");
        const Expr distanceSquared = writeDistanceSquared(code, from, to);
        const Expr reach = code.constant("reach", a["radius"] + b["radius"], kReachFocus);
        return returnWithinReach(code, distanceSquared, reach);
    }());
    return kDefinition;
}

Rope CircleCircle::ropeIn(const Trace& trace) const {
    return {{trace["ax"].number(), trace["ay"].number()},
            {trace["bx"].number(), trace["by"].number()},
            trace["reach"].number()};
}

}  // namespace hitbox
