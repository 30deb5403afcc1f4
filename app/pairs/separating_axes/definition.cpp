#include "pairs/separating_axes/separating_axes.h"

namespace hitbox {
namespace {

TypeRef outlineType() {
    return recordType("Outline", {{"corners", cornersType()}, {"axes", cornersType()}});
}

RoutineRef polygonOutlineRoutine() {
    static const RoutineRef kRoutine = [] {
        RoutineWriter code("outline");
        code.keepQuiet();
        const Expr corners = code.parameter("corners", cornersType());
        const Expr axes = code.constant("axes", normalsOf(corners));
        return code.returns(makeRecord(outlineType(), {corners, axes}));
    }();
    return kRoutine;
}

/// A box's opposite edges share an axis, and so do a segment's two sides.
RoutineRef writeOutlineOf(const Expr& like, ShapeForm form) {
    if (form == ShapeForm::Segment) {
        RoutineWriter code("segmentOutline");
        code.keepQuiet();
        const Expr segment = code.parameter("segment", like->type);
        const Expr start = code.constant("start", pointOf(segment["x1"], segment["y1"]));
        const Expr end = code.constant("end", pointOf(segment["x2"], segment["y2"]));
        const Expr edge = code.constant("edge", minusOf(end, start));
        const Expr corners = code.constant("corners", makeList(pointType(), {start, end}));
        const Expr axes = code.variable("axes", makeList(pointType(), {}));
        code.when(dotOf(edge, edge) > 0.0, {}, [&] { code.append(axes, pointOf(edge["y"], -edge["x"])); });
        return code.returns(makeRecord(outlineType(), {corners, axes}));
    }
    const bool turned = form == ShapeForm::TurnedRect;
    RoutineWriter code(turned ? "boxOutline" : "rectOutline");
    code.keepQuiet();
    const Expr box = code.parameter(turned ? "box" : "rect", like->type);
    const Expr corners = code.constant("corners", cornersOfParameter(box, form));
    const Expr across = code.constant("across", turned ? call(arrowAtRoutine(), {box["angle"]}) : pointOf(1.0, 0.0));
    const Expr down = code.constant("down", turned ? pointOf(-across["y"], across["x"]) : pointOf(0.0, 1.0));
    const Expr axes = code.constant("axes", makeList(pointType(), {across, down}));
    return code.returns(makeRecord(outlineType(), {corners, axes}));
}

Expr outlineOfParameter(const Expr& shape, ShapeForm form) {
    if (form == ShapeForm::Convex) return call(polygonOutlineRoutine(), {shape["corners"]});
    static std::map<ShapeForm, RoutineRef> routines;
    RoutineRef& routine = routines[form];
    if (!routine) routine = writeOutlineOf(shape, form);
    return call(routine, {shape});
}

RoutineRef returnWhetherNoGap(RoutineWriter& code, const Expr& a, const Expr& b, const Focus& answer) {
    code.forEach("shape", makeList(outlineType(), {a, b}), kAxisFocus, [&](const Expr& shape) {
        code.forEach("axis", shape["axes"], kAxisFocus, [&](const Expr& axis) {
            const Expr ofA = code.constant("ofA", shadowOf(a["corners"], axis), {kShadowFocus, Owner::First});
            code.note(msg("A longer axis stretches both alike."));
            const Expr ofB = code.constant("ofB", shadowOf(b["corners"], axis), {kShadowFocus, Owner::Second});
            code.returnIf(clearOf(ofA["high"], ofB["low"]), false, kGapFocus);
            code.returnIf(clearOf(ofB["high"], ofA["low"]), false, kGapFocus);
        });
    });
    return code.returns(true, answer);
}

/// Writes a shape's outline under `name` and goes on: once, or once for each convex part.
void withEachOutline(RoutineWriter& code, const Expr& shape, ShapeForm form,
                     const std::array<std::string_view, 2>& names, const std::function<void(const Expr&)>& rest) {
    if (form != ShapeForm::Concave) return rest(code.constant(names[0], outlineOfParameter(shape, form)));
    code.forEach(names[1], shape["parts"], kPartFocus,
                 [&](const Expr& part) { rest(code.constant(names[0], call(polygonOutlineRoutine(), {part}))); });
}

bool setsVariable(const RunStep& step, std::string_view name) {
    const std::optional<Expr>& target = step.statement->target;
    return target && (*target)->name == name;
}

/// The run's end, unless concave shapes miss.
size_t stepOfNearestParts(const Trace& trace) {
    const std::vector<RunStep>& steps = trace.run().steps;
    size_t best = steps.size();
    if (trace.hit || !isConcave(trace.second)) return best;
    double leastGap = std::numeric_limits<double>::infinity();
    for (size_t index = 0; index < steps.size(); ++index) {
        if (steps[index].statement->about.focus != kGapFocus || !steps[index].result.flag) continue;
        const AxesTried pair(trace, index);
        // The widest gap is no narrower than the first, and far dearer to find.
        if (pair.shadowsOn(pair.lastTried).gap() >= leastGap) continue;
        const double gap = pair.shadowsOn(pair.widest()).gap();
        if (gap >= leastGap) continue;
        leastGap = gap;
        best = index;
    }
    return best;
}

}  // namespace

RoutineRef SeparatingAxes::write(RoutineWriter& code, const Expr& first, const Expr& second) const {
    if (!pairing().has(ShapeForm::Concave)) {
        const Expr a = code.constant("a", outlineOfParameter(first, pairing().first));
        const Expr b = code.constant("b", outlineOfParameter(second, pairing().second));
        return returnWhetherNoGap(code, a, b, kVerdictFocus);
    }
    RoutineWriter convex("convexHit");
    const Expr one = convex.parameter("a", outlineType(), Owner::First);
    const RoutineRef convexHit =
        returnWhetherNoGap(convex, one, convex.parameter("b", outlineType(), Owner::Second), kPartFocus);
    withEachOutline(code, first, pairing().first, {"a", "partA"}, [&](const Expr& a) {
        withEachOutline(code, second, pairing().second, {"b", "partB"}, [&](const Expr& b) {
            code.returnIf(call(convexHit, {a, b}), true, kPartFocus);
        });
    });
    return code.returns(false, kVerdictFocus);
}

AxesTried::AxesTried(const Trace& trace, size_t step) {
    const std::vector<RunStep>& steps = trace.run().steps;
    // The pair begins where b is set: before this step, or just after it if the step only starts a part's turn.
    size_t start = std::min(step, steps.size() - 1);
    const bool startsTurn =
        setsVariable(steps[start], "partA") || setsVariable(steps[start], "partB") || setsVariable(steps[start], "a");
    while (!setsVariable(steps[start], "b")) start = startsTurn ? start + 1 : start - 1;
    firstStep = start;
    for (size_t index = 0; index < 2; ++index) {
        const TypedValue outline = valueOf(trace.run(), index == 0 ? "a" : "b", start);
        corners[index] = pointsIn(outline["corners"]);
        axesOfFirst = axes.size();
        for (const Vec2 axis : pointsIn(outline["axes"])) axes.push_back(axis);
    }
    size_t tried = 0;
    for (size_t index = start + 1;
         index < steps.size() && index <= std::max(step, start) && !setsVariable(steps[index], "b"); ++index) {
        if (setsVariable(steps[index], "axis")) ++tried;
        foundGap = foundGap || (steps[index].statement->about.focus == kGapFocus && steps[index].result.flag);
    }
    lastTried = std::max<size_t>(tried, 1) - 1;
}

AxesTried AxesTried::telling(const Trace& trace) {
    return {trace, trace.tellingStep(stepOfNearestParts)};
}

Shadows AxesTried::shadowsOn(size_t axis) const {
    const Vec2 unit = direction(axes[axis]);
    return {unit, {corners[0], 0, unit}, {corners[1], 0, unit}};
}

size_t AxesTried::widest() const {
    // Of parallel axes, which differ only by rounding, the first.
    constexpr double kDust = 1e-9;
    size_t best = 0;
    double widestGap = shadowsOn(0).gap();
    for (size_t axis = 1; axis < axes.size(); ++axis) {
        const double gap = shadowsOn(axis).gap();
        if (gap <= widestGap + kDust) continue;
        widestGap = gap;
        best = axis;
    }
    return best;
}

size_t SeparatingAxes::axisCount(const Trace& trace) const {
    return AxesTried::telling(trace).axes.size();
}

size_t SeparatingAxes::tellingAxis(const Trace& trace) const {
    return AxesTried::telling(trace).deciding();
}

std::optional<size_t> SeparatingAxes::stepOnShow(const Trace& trace, const AxisChoice& axis) const {
    const AxesTried tried = AxesTried::telling(trace);
    const size_t wanted = std::min(axis.tried.value_or(tried.deciding()) % tried.axes.size(), tried.lastTried);
    size_t step = tried.firstStep;
    for (size_t passed = 0; passed <= wanted;) passed += setsVariable(trace.run().steps[++step], "axis") ? 1 : 0;
    return step;
}

}  // namespace hitbox
