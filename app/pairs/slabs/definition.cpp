#include "pairs/slabs/slabs.h"

namespace hitbox {
namespace {

Expr slabOf(const Expr& from, const Expr& by, const Expr& lowest, const Expr& highest) {
    static const RoutineRef kRoutine = [] {
        RoutineWriter code("slab");
        code.keepQuiet();
        const TypeRef stay = recordOfNumbers("Stay", {"enter", "leave"});
        const Expr start = code.parameter("start", numberType());
        const Expr step = code.parameter("step", numberType());
        const Expr low = code.parameter("low", numberType());
        const Expr high = code.parameter("high", numberType());
        code.when(equals(step, 0.0), {}, [&] {
            code.returnIf(within(low, start) && within(start, high), makeRecord(stay, {-infinity(), infinity()}));
            code.returnNow(makeRecord(stay, {infinity(), -infinity()}));
        });
        code.note(msg("Dividing would give 0 / 0 for a ray along an edge."));
        const Expr one = code.constant("t1", (low - start) / step);
        const Expr other = code.constant("t2", (high - start) / step);
        return code.returns(makeRecord(stay, {minOf(one, other), maxOf(one, other)}));
    }();
    return call(kRoutine, {from.shownAsValue(), by.shownAsValue(), lowest, highest});
}

RoutineRef returnChecksInTime(RoutineWriter& code, const Expr& slabOnX, const Expr& slabOnY) {
    const Expr onX = code.constant("onX", slabOnX, kSlabFocus[0]);
    const Expr onY = code.constant("onY", slabOnY, kSlabFocus[1]);
    code.returnIf(clearOf(onX["leave"], onY["enter"]), false, kStayFocus);
    code.returnIf(clearOf(onY["leave"], onX["enter"]), false, kStayFocus);
    code.returnIf(clearOf(onX["leave"], 0.0), false, kSlabFocus[0]);
    code.note(msg("What lies behind the start is a miss."));
    code.returnIf(clearOf(onY["leave"], 0.0), false, kSlabFocus[1]);
    return code.returns(true, kVerdictFocus);
}

RoutineRef returnWhetherInEverySlab(RoutineWriter& code, const Expr& ray, const Expr& corners, const Focus& answer) {
    const Expr start = code.constant("start", pointOf(ray["x"], ray["y"]));
    const Expr step = code.constant("step", pointOf(ray["dx"], ray["dy"]));
    const Expr enter = code.variable("enter", 0.0);
    const Expr leave = code.variable("leave", infinity());
    code.forEach("axis", normalsOf(corners), kAnySlabFocus, [&](const Expr& axis) {
        const Expr shade = code.constant("shade", shadowOf(corners, axis), kAnySlabFocus);
        const Expr stay = code.constant(
            "stay", slabOf(dotOf(start, axis), dotOf(step, axis), shade["low"], shade["high"]), kAnySlabFocus);
        code.assign(enter, maxOf(enter, stay["enter"]), kStayFocus);
        code.assign(leave, minOf(leave, stay["leave"]), kStayFocus);
    });
    return code.returns(within(enter, leave), answer);
}

Stay stayIn(const TypedValue& value) {
    return {value["enter"].number(), value["leave"].number()};
}

}  // namespace

RoutineRef Slabs::write(RoutineWriter& code, const Expr& first, const Expr& second) const {
    if (pairing().second == ShapeForm::Rect) {
        const Expr box = code.constant("box", call(edgesRoutine(), {second}));
        return returnChecksInTime(code, slabOf(first["x"], first["dx"], box["left"], box["right"]),
                                  slabOf(first["y"], first["dy"], box["top"], box["bottom"]));
    }
    if (pairing().second == ShapeForm::TurnedRect) {
        const FrameExprs local = writeIntoFrame(code, second, first["x"], first["y"]);
        const Expr step = code.constant("step", pointOf(first["dx"], first["dy"]));
        return returnChecksInTime(code, slabOf(local.x, dotOf(step, local.across), 0.0, second["width"]),
                                  slabOf(local.y, dotOf(step, local.down), 0.0, second["height"]));
    }
    if (pairing().second == ShapeForm::Convex)
        return returnWhetherInEverySlab(code, first, code.constant("corners", second["corners"]), kVerdictFocus);

    RoutineWriter convex("rayHitsConvex");
    const Expr ray = convex.parameter("ray", first->type, Owner::First);
    const RoutineRef hitsPart =
        returnWhetherInEverySlab(convex, ray, convex.parameter("corners", cornersType()), kStayFocus);
    code.forEach("part", second["parts"], kSlabPartFocus, [&](const Expr& part) {
        code.returnIf(call(hitsPart, {first, part}), true, kSlabPartFocus);
    });
    return code.returns(false, kVerdictFocus);
}

std::vector<Slab> slabsIn(const Trace& trace, size_t lastStep) {
    if (!takesCorners(trace.second)) {
        const std::vector<Vec2> corners = cornersOf(trace.second);
        const TurnedAxes axes = std::get<Rect>(trace.second).axes();
        return {{axes.across, corners[0], corners[2], stayIn(trace["onX"])},
                {axes.down(), corners[0], corners[2], stayIn(trace["onY"])}};
    }
    const Run& run = trace.run();
    std::vector<Slab> slabs;
    for (size_t index = 0; index < run.steps.size() && index <= lastStep; ++index) {
        const std::optional<Expr>& target = run.steps[index].statement->target;
        if (target && (*target)->name == "part") slabs.clear();
        if (!target || (*target)->name != "axis") continue;
        // The turn's shadow and stay are the two steps that follow.
        const Vec2 axis = pointIn(valueOf(run, "axis", index));
        const TypedValue shade = valueOf(run, "shade", index + 2);
        const Vec2 perUnit = axis / dot(axis, axis);
        slabs.push_back({axis, perUnit * shade["low"].number(), perUnit * shade["high"].number(),
                         stayIn(valueOf(run, "stay", index + 2))});
    }
    return slabs;
}

Stay stayInAll(const std::vector<Slab>& slabs) {
    Stay all{-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    for (const Slab& slab : slabs) all = {std::max(all.enter, slab.stay.enter), std::min(all.leave, slab.stay.leave)};
    return all;
}

}  // namespace hitbox
