#include "pairs/common/box.h"

namespace hitbox {
namespace {

constexpr Focus kLeftEdge{"left"};
constexpr Focus kTopEdge{"top"};
constexpr Focus kRightEdge{"right"};
constexpr Focus kBottomEdge{"bottom"};

}  // namespace

RoutineRef edgesRoutine() {
    static const RoutineRef kEdges = [] {
        RoutineWriter code("edges");
        const Expr shape = code.parameter("shape", listedType(Rect{}));
        const Expr leftSum = shape["x"] - shape["origin_x"];
        const Expr topSum = shape["y"] - shape["origin_y"];
        const Expr left = code.constant("left", leftSum, kLeftEdge);
        const Expr top = code.constant("top", topSum, kTopEdge);
        const Expr right = code.constant("right", spelledOut(left, leftSum) + shape["width"], kRightEdge);
        const Expr bottom = code.constant("bottom", spelledOut(top, topSum) + shape["height"], kBottomEdge);
        return code.returns(
            makeRecord(recordOfNumbers("Edges", {"left", "top", "right", "bottom"}), {left, top, right, bottom}));
    }();
    return kEdges;
}

Bounds boundsIn(const TypedValue& edges) {
    return {edges["left"].number(), edges["top"].number(), edges["right"].number(), edges["bottom"].number()};
}

Vec2 pointIn(const TypedValue& record) {
    return {record["x"].number(), record["y"].number()};
}

Words edgeWords(const Trace& trace, Owner owner) {
    Words words;
    for (const Focus& edge : {kLeftEdge, kTopEdge, kRightEdge, kBottomEdge})
        words.push_back({.name = nameOfPart(trace, owner, edge.topic), .focus = edge, .ink = inkOfShape(trace, owner)});
    return words;
}

void drawEdges(Sketch& sketch, const Bounds& box, Ink ink) {
    const std::vector<Vec2> corners = cornersOf(sketch.view().toPixels(box));
    constexpr std::array kEdges{kTopEdge, kRightEdge, kBottomEdge, kLeftEdge};
    for (size_t index = 0; index < kEdges.size(); ++index) {
        const Paint paint{ink, sketch.lights(kEdges[index]) ? 1.0F : 0.0F};
        sketch.line(corners[index], corners[(index + 1) % 4], {.paint = paint, .width = 3.5, .focus = kEdges[index]});
    }
}

size_t regionAround(const Bounds& a, const Bounds& b, Touching flush) {
    const auto band = [&](double aLow, double aHigh, double bLow, double bHigh) -> size_t {
        if (!isWithin(bLow, aHigh, flush)) return 0;
        return isWithin(aLow, bHigh, flush) ? 1 : 2;
    };
    return band(a.top, a.bottom, b.top, b.bottom) * 3 + band(a.left, a.right, b.left, b.right);
}

}  // namespace hitbox
