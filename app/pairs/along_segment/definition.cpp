#include "pairs/along_segment/along_segment.h"

namespace hitbox {

RoutineRef AlongSegment::write(RoutineWriter& code, const Expr& first, const Expr& second) const {
    const bool isRay = pairing().second == ShapeForm::Ray;
    const PointExprs middle = writeCentre(code, first, pairing().first);
    const PointExprs start = isRay ? PointExprs{second["x"], second["y"]} : PointExprs{second["x1"], second["y1"]};
    const Expr edge = code.constant(
        "edge", isRay ? pointOf(second["dx"], second["dy"]) : pointOf(second["x2"] - start.x, second["y2"] - start.y),
        {kEdgeFocus, Owner::Second});
    const Expr offset =
        code.constant("offset", pointOf(middle.x - start.x, middle.y - start.y), {kOffsetFocus, Owner::First});
    const Expr along = code.constant("along", dotOf(offset, edge), kDotFocus);
    const Expr lengthSquared = code.constant("length2", dotOf(edge, edge), kEdgeFocus);
    const Expr t = code.variable("t", 0.0);
    code.when(lengthSquared > 0.0, kEdgeFocus, [&] {
        code.assign(t, isRay ? maxOf(0.0, along / lengthSquared) : clampOf(along / lengthSquared, 0.0, 1.0),
                    kAlongFocus);
    });
    const Expr nx = code.constant("nx", start.x + t * edge["x"], kNearestFocus);
    const Expr ny = code.constant("ny", start.y + t * edge["y"], kNearestFocus);
    const Expr distanceSquared = writeDistanceSquared(code, middle, {nx, ny});

    std::optional<Expr> reach;
    if (pairing().first == ShapeForm::Circle) reach = first["radius"];
    if (pairing().second == ShapeForm::Capsule)
        reach = reach ? code.constant("reach", *reach + second["radius"], kReachFocus) : second["radius"];
    const Expr reachSquared = code.constant("r2", reach ? *reach * *reach : Expr(0.0), kReachFocus).spokenAs("r²");

    code.when(isRay ? t > 0.0 : t > 0.0 && t < 1.0, kAlongFocus, [&] {
        const Expr side = code.constant("side", crossOf(edge, offset), kCrossFocus);
        code.note(msg("The same comparison, without the rounding of t."));
        code.returnNow(within(side * side, reachSquared * lengthSquared), kVerdictFocus);
    });
    return code.returns(within(distanceSquared, reachSquared), kVerdictFocus);
}

Rope AlongSegment::ropeIn(const Trace& trace) const {
    return {centre(trace.first),
            {trace["nx"].number(), trace["ny"].number()},
            radiusOf(trace.first) + radiusOf(trace.second),
            hasRadius(trace.first) ? Owner::First : Owner::Second};
}

void AlongSegment::shareReach(ShapePair& pair, double reach, CaseMaker& /*maker*/) const {
    if (Circle* circle = std::get_if<Circle>(&pair.a)) circle->radius = reach;
}

Footing::Footing(const Trace& trace)
    : start(position(trace.second)),
      edge(pointIn(trace["edge"])),
      offset(pointIn(trace["offset"])),
      t(trace["t"].number()) {
    if (const double lengthSquared = trace["length2"].number(); lengthSquared > 0)
        wanted = trace["along"].number() / lengthSquared;
    if (t == 0) region = Region::Start;
    if (t == 1 && !isEndless(trace.second)) region = Region::End;
}

}  // namespace hitbox
