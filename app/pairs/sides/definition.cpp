#include "pairs/common/crossing_lines.h"
#include "pairs/sides/sides.h"

namespace hitbox {

RoutineRef Sides::write(RoutineWriter& code, const Expr& first, const Expr& second) const {
    const LineExprs a = writeLine(code, first, pairing().first);
    const LineExprs b = writeLine(code, second, pairing().second);
    return returnWhetherLinesMeet(code, a, b, {kEndsFocus[0], kEndsFocus[1], kInLineFocus, kVerdictFocus});
}

EndSides::EndSides(const Trace& trace, Owner whose)
    : owner(whose),
      sides{trace[whose == Owner::First ? "sideA1" : "sideB1"].number(),
            trace[whose == Owner::First ? "sideA2" : "sideB2"].number()} {}

std::optional<Owner> shapeOnOneSide(const Trace& trace) {
    for (const Owner owner : {Owner::Second, Owner::First}) {
        if (EndSides(trace, owner).onOneSide()) return owner;
    }
    return std::nullopt;
}

std::string nameOfSide(const Trace& trace, Owner owner, size_t end) {
    return nameOfPart(trace, owner, end == 0 ? "side1" : "side2");
}

}  // namespace hitbox
