#include "pairs/common/crossing_lines.h"
#include "pairs/common/point_in_polygon.h"
#include "pairs/reach/reach.h"

namespace hitbox {
namespace {

LineExprs lineParameters(RoutineWriter& code, const std::array<std::string_view, 3>& names, bool isRay) {
    const Expr start = code.parameter(names[0], pointType());
    if (isRay) return {start, std::nullopt, code.parameter(names[2], pointType())};
    const Expr end = code.parameter(names[1], pointType());
    return {start, end, code.constant(names[2], minusOf(end, start))};
}

/// A segment's second argument is its end, and a ray's is its step.
const Expr& secondArgument(const LineExprs& line) {
    return line.end ? *line.end : line.along;
}

RoutineRef writeReaches(bool isRay) {
    RoutineWriter code(isRay ? "reachesRay" : "reaches");
    code.keepQuiet();
    const Expr p = code.parameter("p", pointType());
    const LineExprs line = lineParameters(code, {"start", "end", "edge"}, isRay);
    const Expr reachSquared = code.parameter("r2", numberType());
    const Expr offset = code.constant("offset", minusOf(p, line.start));
    code.returnIf(dotOf(offset, line.along) <= 0.0, within(dotOf(offset, offset), reachSquared));
    code.note(msg("The clamp along a segment, without dividing."));
    if (line.end) {
        const Expr past = code.constant("past", minusOf(p, *line.end));
        code.returnIf(0.0 <= dotOf(past, line.along), within(dotOf(past, past), reachSquared));
    }
    const Expr side = code.constant("side", crossOf(line.along, offset));
    return code.returns(within(side * side, reachSquared * dotOf(line.along, line.along)));
}

Expr reachesLine(const Expr& point, const LineExprs& line, const Expr& reachSquared) {
    static const std::array kRoutines{writeReaches(/*isRay=*/false), writeReaches(/*isRay=*/true)};
    return call(kRoutines[line.end ? 0 : 1], {point, line.start, secondArgument(line), reachSquared});
}

RoutineRef writeLinesMeet(bool isRay) {
    RoutineWriter code(isRay ? "rayHitsSegment" : "segmentsMeet");
    code.keepQuiet();
    const LineExprs a = lineParameters(code, {"a1", "a2", "alongA"}, isRay);
    const LineExprs b = lineParameters(code, {"b1", "b2", "alongB"}, /*isRay=*/false);
    return returnWhetherLinesMeet(code, a, b);
}

Expr linesMeet(const LineExprs& a, const LineExprs& b) {
    static const std::array kRoutines{writeLinesMeet(/*isRay=*/false), writeLinesMeet(/*isRay=*/true)};
    return call(kRoutines[a.end ? 0 : 1], {a.start, secondArgument(a), b.start, secondArgument(b)});
}

Expr isInside(const Expr& point, const Expr& corners) {
    static const RoutineRef kRoutine = [] {
        RoutineWriter code("pointInPolygon");
        code.keepQuiet();
        const Expr p = code.parameter("p", pointType());
        return returnWhetherInside(code, p, code.parameter("corners", cornersType()));
    }();
    return call(kRoutine, {point, corners});
}

/// The helpers work out a segment's `along` for themselves.
LineExprs writeEnds(RoutineWriter& code, const Expr& shape, ShapeForm form) {
    if (form == ShapeForm::Ray) return writeLine(code, shape, form);
    const bool isFirst = shape->owner == Owner::First;
    const Expr start = code.constant(isFirst ? "a1" : "b1", pointOf(shape["x1"], shape["y1"]));
    const Expr end = code.constant(isFirst ? "a2" : "b2", pointOf(shape["x2"], shape["y2"]));
    return {start, end, minusOf(end, start)};
}

RoutineRef writeTwoLines(RoutineWriter& code, const Expr& first, const Expr& capsule, ShapeForm firstForm) {
    const LineExprs a = writeEnds(code, first, firstForm);
    const LineExprs b = writeEnds(code, capsule, ShapeForm::Capsule);
    const Expr reach = firstForm == ShapeForm::Capsule
                           ? code.constant("reach", first["radius"] + capsule["radius"], kRadiiFocus)
                           : capsule["radius"];
    const Expr reachSquared = code.constant("r2", reach * reach, kRadiiFocus);
    code.returnIf(linesMeet(a, b), true, kSpinesFocus);
    const std::array<std::optional<Expr>, 4> ends{a.start, a.end, b.start, b.end};
    for (size_t index = 0; index < ends.size(); ++index) {
        if (const std::optional<Expr>& end = ends[index])
            code.returnIf(reachesLine(*end, index < 2 ? b : a, reachSquared), true, kReachingEndFocus[index]);
    }
    return code.returns(false, kVerdictFocus);
}

}  // namespace

RoutineRef Reach::write(RoutineWriter& code, const Expr& first, const Expr& second) const {
    if (pairing().second == ShapeForm::Capsule) return writeTwoLines(code, first, second, pairing().first);

    std::optional<LineExprs> spine;
    if (pairing().first == ShapeForm::Capsule) spine = writeEnds(code, first, ShapeForm::Capsule);
    const Expr anchor =
        spine ? spine->start
              : code.constant("centre", pointOf(first["x"] - first["origin_x"], first["y"] - first["origin_y"]));
    const Expr reachSquared = code.constant("r2", first["radius"] * first["radius"], kRadiiFocus);
    const Expr corners = code.constant("corners", cornersOfParameter(second, pairing().second));
    code.forCount("i", corners.count(), kReachedEdgeFocus, [&](const Expr& i) {
        const auto ends = writeEdge(code, corners, i, kReachedEdgeFocus);
        const LineExprs edge{ends[0], ends[1], minusOf(ends[1], ends[0])};
        code.returnIf(reachesLine(anchor, edge, reachSquared), true, kReachedEdgeFocus);
        if (!spine) return;
        code.returnIf(reachesLine(secondArgument(*spine), edge, reachSquared), true, kReachedEdgeFocus);
        code.returnIf(reachesLine(edge.start, *spine, reachSquared), true, kReachedEdgeFocus);
        code.returnIf(linesMeet(*spine, edge), true, kReachedEdgeFocus);
    });
    code.returnIf(isInside(anchor, corners), true, kWithinFocus);
    code.note(msg("No edge is near, but one may lie inside the other."));
    return code.returns(false, kVerdictFocus);
}

Nearness::Nearness(const Trace& trace)
    : coresMeet(meet(trace.first, trace.second, {Touching::Hit, Measure::Gaps})),
      bridge(shortestBridge(trace.first, trace.second)),
      distance(coresMeet ? 0 : bridge.span()),
      reach(radiusOf(trace.first) + radiusOf(trace.second)) {}

}  // namespace hitbox
