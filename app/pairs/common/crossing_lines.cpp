#include "pairs/common/crossing_lines.h"

namespace hitbox {
namespace {

Expr rangesMeet(const LineExprs& a, const Expr& endOfA, const LineExprs& b, const Expr& endOfB, const char* axis) {
    static const RoutineRef kRoutine = [] {
        RoutineWriter code("rangesMeet");
        code.keepQuiet();
        const std::array ends{code.parameter("a1", numberType()), code.parameter("a2", numberType()),
                              code.parameter("b1", numberType()), code.parameter("b2", numberType())};
        code.returnIf(maxOf(ends[0], ends[1]) < minOf(ends[2], ends[3]), false);
        code.returnIf(maxOf(ends[2], ends[3]) < minOf(ends[0], ends[1]), false);
        return code.returns(true);
    }();
    return call(kRoutine, {a.start[axis], endOfA[axis], b.start[axis], endOfB[axis]});
}

/// For two that lie on one line.
void writeInLine(RoutineWriter& code, const LineExprs& a, const LineExprs& b, const CrossingTopics& topics) {
    if (a.end && b.end) {
        const Expr onX = code.constant("onX", rangesMeet(a, *a.end, b, *b.end, "x"), topics.inLine);
        code.note(msg("They are on one line, where sides say nothing."));
        const Expr onY = code.constant("onY", rangesMeet(a, *a.end, b, *b.end, "y"), topics.inLine);
        return code.returnNow(onX && onY, topics.verdict);
    }
    const Expr one = code.constant("ahead1", dotOf(a.along, minusOf(b.start, a.start)), topics.inLine);
    code.note(msg("They are on one line, where sides say nothing."));
    const Expr other = code.constant(
        "ahead2", b.end ? dotOf(a.along, minusOf(*b.end, a.start)) : dotOf(b.along, minusOf(a.start, b.start)),
        topics.inLine);
    code.returnNow(0.0 <= one || 0.0 <= other, topics.verdict);
}

std::array<Expr, 2> writeSides(RoutineWriter& code, const LineExprs& ends, const LineExprs& line,
                               const std::array<std::string_view, 2>& names, const About& about) {
    const Expr first = code.constant(names[0], crossOf(line.along, minusOf(ends.start, line.start)), about);
    const Expr second =
        code.constant(names[1], crossOf(line.along, ends.end ? minusOf(*ends.end, line.start) : ends.along), about);
    if (!ends.end) code.note(msg("A ray ends up on the side that it heads for."));
    return {first, second};
}

}  // namespace

RoutineRef returnWhetherLinesMeet(RoutineWriter& code, const LineExprs& a, const LineExprs& b,
                                  const CrossingTopics& topics) {
    const auto ofB = writeSides(code, b, a, {"sideB1", "sideB2"}, {topics.secondEnds, Owner::Second});
    const auto ofA = writeSides(code, a, b, {"sideA1", "sideA2"}, {topics.firstEnds, Owner::First});
    code.returnIf(clearOf(0.0, ofB[0] * ofB[1]), false, topics.secondEnds);
    code.returnIf(clearOf(0.0, ofA[0] * ofA[1]), false, topics.firstEnds);
    code.when(equals(ofB[0], 0.0) && equals(ofB[1], 0.0), topics.inLine, [&] { writeInLine(code, a, b, topics); });
    // Two rays that run side by side head for neither side.
    if (!b.end) code.returnIf(equals(ofB[1], 0.0), false, topics.secondEnds);
    return code.returns(true, topics.verdict);
}

}  // namespace hitbox
