#include "pairs/common/point_in_polygon.h"

namespace hitbox {

RoutineRef returnWhetherInside(RoutineWriter& code, const Expr& p, const Expr& corners, const CountingTopics& topics) {
    const Expr crossings = code.variable("crossings", 0);
    code.forCount("i", corners.count(), topics.edge, [&](const Expr& i) {
        const auto ends = writeEdge(code, corners, i, topics.edge);
        const Expr a = code.constant("a", minusOf(ends[0], p));
        const Expr b = code.constant("b", minusOf(ends[1], p));
        const Expr side = code.constant("side", crossOf(a, b), topics.edge);
        code.returnIf(equals(side, 0.0) && dotOf(a, b) <= 0.0, touchingHits(), topics.edge);
        code.note(msg("The point is on this edge."));
        const auto count = [&] { code.assign(crossings, crossings + 1, topics.crossing); };
        code.when(a["y"] < 0.0 && 0.0 <= b["y"] && side > 0.0, topics.edge, count);
        code.note(msg("One end above and one not, so no corner counts twice."));
        code.when(b["y"] < 0.0 && 0.0 <= a["y"] && side < 0.0, topics.edge, count);
    });
    return code.returns(equals(crossings % 2, 1), topics.verdict);
}

}  // namespace hitbox
