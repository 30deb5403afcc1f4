#include "pairs/box_frame/box_frame.h"
#include "pairs/common/distance_test.h"

namespace hitbox {

RoutineRef BoxFrame::write(RoutineWriter& code, const Expr& first, const Expr& second) const {
    const PointExprs middle = writeCentre(code, first, pairing().first);
    const FrameExprs local = writeIntoFrame(code, second, middle.x, middle.y);
    if (takesCircle()) {
        const Expr nx = code.constant("nx", clampOf(local.x, 0.0, second["width"]), kNearestFocus);
        const Expr ny = code.constant("ny", clampOf(local.y, 0.0, second["height"]), kNearestFocus);
        return returnWithinReach(code, writeDistanceSquared(code, {local.x, local.y}, {nx, ny}), first["radius"]);
    }
    code.returnIf(clearOf(local.x, 0.0), false, kLocalXFocus);
    code.returnIf(clearOf(local.y, 0.0), false, kLocalYFocus);
    code.returnIf(clearOf(second["width"], local.x), false, kLocalXFocus);
    code.returnIf(clearOf(second["height"], local.y), false, kLocalYFocus);
    return code.returns(true, kVerdictFocus);
}

Vec2 nearestInFrame(const Trace& trace) {
    return {trace["nx"].number(), trace["ny"].number()};
}

}  // namespace hitbox
