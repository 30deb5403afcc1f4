#include "pairs/rect_rect/rect_rect.h"

namespace hitbox {

const Definition& RectRect::definition() const {
    static const Definition kDefinition([] {
        RoutineWriter code("rectsCollide");
        const Expr rectA = code.parameter("rectA", listedType(Rect{}), Owner::First);
        const Expr rectB = code.parameter("rectB", listedType(Rect{}), Owner::Second);
        const Expr a = code.constant("a", call(edgesRoutine(), {rectA}));
        const Expr b = code.constant("b", call(edgesRoutine(), {rectB}));
        return returnFourChecks(code, EdgeExprs::of(a), EdgeExprs::of(b));
    }());
    return kDefinition;
}

std::array<Bounds, 2> RectRect::boxesIn(const Trace& trace) const {
    return {boundsIn(trace["a"]), boundsIn(trace["b"])};
}

}  // namespace hitbox
