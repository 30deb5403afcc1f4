#include "pairs/common/vector_helpers.h"

namespace hitbox {
namespace {

RoutineRef ofTwoPoints(std::string_view name, Expr (*result)(const Expr& a, const Expr& b)) {
    RoutineWriter code(name);
    code.keepQuiet();
    const Expr a = code.parameter("a", pointType());
    const Expr b = code.parameter("b", pointType());
    return code.returns(result(a, b));
}

Expr dotInFull(const Expr& a, const Expr& b) {
    return a["x"] * b["x"] + a["y"] * b["y"];
}

}  // namespace

Expr pointOf(const Expr& x, const Expr& y) {
    return makeRecord(pointType(), {x, y});
}

Expr minusOf(const Expr& a, const Expr& b) {
    static const RoutineRef kMinus =
        ofTwoPoints("minus", [](const Expr& p, const Expr& q) { return pointOf(p["x"] - q["x"], p["y"] - q["y"]); });
    return call(kMinus, {a, b}).shownAsValue();
}

Expr dotOf(const Expr& a, const Expr& b) {
    static const RoutineRef kDot = ofTwoPoints("dot", dotInFull);
    return call(kDot, {a, b});
}

Expr crossOf(const Expr& a, const Expr& b) {
    static const RoutineRef kCross =
        ofTwoPoints("cross", [](const Expr& p, const Expr& q) { return p["x"] * q["y"] - p["y"] * q["x"]; });
    return call(kCross, {a, b});
}

Expr clampOf(const Expr& value, const Expr& low, const Expr& high) {
    static const RoutineRef kClamp = [] {
        RoutineWriter code("clamp");
        const Expr v = code.parameter("v", numberType());
        const Expr lo = code.parameter("lo", numberType());
        const Expr hi = code.parameter("hi", numberType());
        return code.returns(maxOf(lo, minOf(v, hi)));
    }();
    return call(kClamp, {value, low, high});
}

Expr shadowOf(const Expr& corners, const Expr& axis) {
    static const RoutineRef kShadow = [] {
        RoutineWriter code("shadow");
        code.keepQuiet();
        const Expr all = code.parameter("corners", cornersType());
        const Expr onto = code.parameter("axis", pointType());
        const Expr low = code.variable("low", infinity());
        const Expr high = code.variable("high", -infinity());
        code.forEach("corner", all, {}, [&](const Expr& corner) {
            const Expr at = code.constant("at", dotInFull(corner, onto));
            code.assign(low, minOf(low, at));
            code.assign(high, maxOf(high, at));
        });
        return code.returns(makeRecord(recordOfNumbers("Shadow", {"low", "high"}), {low, high}));
    }();
    return call(kShadow, {corners, axis});
}

Expr normalsOf(const Expr& corners) {
    static const RoutineRef kNormals = [] {
        RoutineWriter code("normals");
        code.keepQuiet();
        const Expr all = code.parameter("corners", cornersType());
        const Expr axes = code.variable("axes", makeList(pointType(), {}));
        code.forCount("i", all.count(), {}, [&](const Expr& i) {
            const auto ends = writeEdge(code, all, i);
            const Expr edge = code.constant("edge", minusOf(ends[1], ends[0]));
            code.when(dotOf(edge, edge) > 0.0, {}, [&] { code.append(axes, pointOf(edge["y"], -edge["x"])); });
        });
        return code.returns(axes);
    }();
    return call(kNormals, {corners});
}

LineExprs writeLine(RoutineWriter& code, const Expr& shape, ShapeForm form) {
    const bool isFirst = shape->owner == Owner::First;
    const std::string_view startName = isFirst ? "a1" : "b1";
    const std::string_view alongName = isFirst ? "alongA" : "alongB";
    if (form == ShapeForm::Ray) {
        const Expr start = code.constant(startName, pointOf(shape["x"], shape["y"]));
        return {start, std::nullopt, code.constant(alongName, pointOf(shape["dx"], shape["dy"]))};
    }
    const Expr start = code.constant(startName, pointOf(shape["x1"], shape["y1"]));
    const Expr end = code.constant(isFirst ? "a2" : "b2", pointOf(shape["x2"], shape["y2"]));
    return {start, end, code.constant(alongName, minusOf(end, start))};
}

std::array<Expr, 2> writeEdge(RoutineWriter& code, const Expr& corners, const Expr& index, const Focus& focus) {
    return {code.constant("start", corners.at(index), focus),
            code.constant("end", corners.at((index + 1) % corners.count()), focus)};
}

}  // namespace hitbox
