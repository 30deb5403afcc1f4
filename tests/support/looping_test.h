#pragma once

#include "pairs/common/four_checks.h"

namespace hitbox {

/// A test whose definition has every form of statement: loops within loops, a helper, a branch and a division.
/// It takes two rectangles as lists of corners, and looks for a gap beyond each side of the first: top, right, bottom,
/// left.
class LoopingTest final : public FourChecksTest {
public:
    LoopingTest() : FourChecksTest("looping", msg("Two outlines"), Touching::Miss) {}

    const Definition& definition() const override { return definition_; }

    std::vector<Value> arguments(const Shape& first, const Shape& second) const override {
        return {outlineOf(first), outlineOf(second)};
    }

    std::vector<CodeTask> tasks() const override { return {}; }
    std::span<const MistakeForms> mistakeForms() const override { return {}; }

private:
    std::array<Bounds, 2> boxesIn(const Trace& trace) const override { return {core(trace.first), core(trace.second)}; }
    std::string describeOverlap(const std::string&, const std::string&) const override { return "No side has a gap."; }

    static Value outlineOf(const Shape& shape) {
        std::vector<Value> corners;
        for (const Vec2 corner : cornersOf(core(shape))) corners.push_back(Value::of({{corner.x}, {corner.y}}));
        return Value::of({Value::of(corners)});
    }

    static TypeRef outlineType() { return recordType("Outline", {{"corners", listType(listedType(Point{}))}}); }
    static Expr dotOf(const Expr& a, const Expr& b) { return a["x"] * b["x"] + a["y"] * b["y"]; }

    static RoutineRef shadowRoutine() {
        RoutineWriter code("castShadow");
        const Expr shape = code.parameter("shape", outlineType());
        const Expr axis = code.parameter("axis", listedType(Point{}));
        const Expr low = code.variable("low", dotOf(shape["corners"].at(0), axis));
        const Expr high = code.variable("high", low);
        code.forEach("corner", shape["corners"], Focus{"corner"}, [&](const Expr& corner) {
            const Expr along = code.constant("along", dotOf(corner, axis), Focus{"along"});
            code.assign(low, minOf(low, along), Focus{"low"});
            code.when(high < along, Focus{"higher"}, [&] { code.assign(high, along, Focus{"high"}); });
        });
        return code.returns(makeRecord(recordOfNumbers("Shadow", {"low", "high"}), {low, high}));
    }

    static RoutineRef mainRoutine() {
        const RoutineRef shadow = shadowRoutine();
        RoutineWriter code("outlinesCollide");
        const Expr a = code.parameter("a", outlineType(), Owner::First);
        const Expr b = code.parameter("b", outlineType(), Owner::Second);
        const Expr count = code.constant("count", a["corners"].count());
        code.forCount("i", count, Focus{"side"}, [&](const Expr& i) {
            const Expr p = code.constant("p", a["corners"].at(i));
            const Expr q = code.constant("q", a["corners"].at((i + 1) % count));
            const Expr axis = code.constant(
                "axis", makeRecord(listedType(Point{}), {q["y"] - p["y"], -(q["x"] - p["x"])}), Focus{"axis"});
            code.returnIf(equals(axis["x"], 0.0) && !(axis["y"] < 0.0 || 0.0 < axis["y"]), false);
            const Expr shadowA = code.constant("shadowA", call(shadow, {a, axis}), Focus{"shadow"});
            const Expr shadowB = code.constant("shadowB", call(shadow, {b, axis}), Focus{"shadow"});
            const Expr gap = code.constant("gap", (shadowB["low"] - shadowA["high"]) / dotOf(axis, axis), Focus{"gap"});
            code.returnIf(clearOf(0.0, gap), false, Focus{"apart"});
        });
        return code.returns(true, kVerdictFocus);
    }

    Definition definition_{mainRoutine()};
};

}  // namespace hitbox
