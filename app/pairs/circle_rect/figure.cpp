#include "pairs/circle_rect/circle_rect.h"
#include "pairs/collide.h"
#include "sketch/axis.h"
#include "sketch/shading.h"

namespace hitbox {
namespace {

void drawRegions(Sketch& sketch, const Working& working) {
    const Bounds canvas = sketch.canvas();
    const Bounds box = sketch.view().toPixels(boundsIn(working.trace["box"]));
    const Vec2 low = canvas.nearestTo(box.topLeft());
    const Vec2 high = canvas.nearestTo(box.bottomRight());
    const std::array xs{canvas.left, low.x, high.x, canvas.right};
    const std::array ys{canvas.top, low.y, high.y, canvas.bottom};
    const Stroke border{.paint = {working.secondInk(), 0.5F}, .width = 1, .dashed = true};
    for (size_t index = 1; index <= 2; ++index) {
        sketch.line({xs[index], canvas.top}, {xs[index], canvas.bottom}, border);
        sketch.line({canvas.left, ys[index]}, {canvas.right, ys[index]}, border);
    }
    for (size_t region = 0; region < kRegions.size(); ++region) {
        const size_t column = region % 3;
        const size_t row = region / 3;
        const Bounds cell{xs[column], ys[row], xs[column + 1], ys[row + 1]};
        const bool current = region == regionIn(working.trace);
        if (current) sketch.box(cell, {Ink::Accent, 0.08F});
        const std::string name = tr(kRegions[region].label);
        if (name.empty() || cell.width() < sketch.labelSize(name).x || cell.height() < 3 * sketch.em()) continue;
        const Vec2 outward{static_cast<double>(column) - 1, static_cast<double>(row) - 1};
        const Vec2 spot = cell.centre() + Vec2{outward.x * cell.width(), outward.y * cell.height()} * 0.12;
        sketch.label(name, spot, {}, current ? Ink::Accent : Ink::Muted);
    }
}

void drawWrongCorners(Sketch& sketch, const Trace& trace, double radius) {
    const Bounds outer = sketch.view().toPixels(boundsIn(trace["box"]).grown(radius));
    const auto answers =
        answersByPlace(*findMistake("circle-as-square"), Circle{0, 0, radius}, trace.second, Touching::Hit);
    drawShading(sketch, shadeDisagreement(sketch.view(), outer.grown(2), answers));
    sketch.frame(outer, {.paint = {kFalseHitInk, 0.7F}, .width = 1, .dashed = true});
    sketch.label(tr("square test: false hits"), outer.topLeft(), {1, -1}, kFalseHitInk);
}

void drawClamp(Sketch& sketch, const Working& working, const Rope& rope, Axis axis, const Focus& focus) {
    const Trace& trace = working.trace;
    const double lane = drawInterval(sketch, axis, working.rulers, 0, boundsIn(trace["box"]),
                                     {.paint = working.secondInk(), .width = 5, .focus = focus});
    const Vec2 fromOnAxis = axis.point(axis.along(sketch.at(rope.from)), lane);
    const Vec2 toOnAxis = axis.point(axis.along(sketch.at(rope.to)), lane);
    const auto guide = [&](Ink ink) {
        return Stroke{.paint = {ink, 0.45F}, .width = 1, .dashed = true, .focus = focus};
    };
    sketch.line(fromOnAxis, sketch.at(rope.from), guide(working.firstInk()));
    if (fromOnAxis != toOnAxis) sketch.line(toOnAxis, sketch.at(rope.to), guide(Ink::Accent));
    sketch.arrow(fromOnAxis, toOnAxis, {.paint = Ink::Accent, .width = 1.8, .focus = focus});
    sketch.disc(fromOnAxis, 5.5 * sketch.pen(), Ink::Canvas);
    sketch.disc(fromOnAxis, 4 * sketch.pen(), working.firstInk(), focus);
    const std::string_view letter = axis.isX ? "x" : "y";
    const double before = axis.along(rope.from);
    const double after = axis.along(rope.to);
    const std::string result = fmt::format("nearest.{}", letter);
    const std::string wished = working.number(nameOfPart(trace, Owner::First, axis.isX ? "cx" : "cy"), before);
    const Vec2 middle = (fromOnAxis + toOnAxis) / 2;
    const Vec2 onward = axis.point(before >= after ? 1 : -1, 0);
    const Vec2 inward = axis.point(0, 1);
    sketch.label(before == after && !working.secrets.hides(result)
                     ? tr("{} stays {}", letter, wished)
                     : tr("{} {} → {}", letter, wished, working.number(result, after)),
                 {{middle, inward}, {fromOnAxis, inward + onward}, {toOnAxis, inward - onward}}, Ink::Accent, focus);
}

double signOf(double value) {
    return value == 0 ? 0 : std::copysign(1.0, value);
}

}  // namespace

void CircleRect::drawUnderShapes(Sketch& sketch, const Working& working) const {
    if (working.shows(Overlay::Regions)) drawRegions(sketch, working);
    if (working.shows(Overlay::Corners)) drawWrongCorners(sketch, working.trace, ropeIn(working.trace).reach);
}

void CircleRect::drawOverShapes(Sketch& sketch, const Working& working) const {
    drawEdges(sketch, boundsIn(working.trace["box"]), working.secondInk());
    DistanceTest::drawOverShapes(sketch, working);
}

void CircleRect::drawSearchForEnd(Sketch& sketch, const Working& working) const {
    for (const Axis axis : kBothAxes) {
        const Focus& focus = axis.isX ? kClampXFocus : kClampYFocus;
        if (working.shows(Overlay::Clamp) || sketch.lights(focus))
            drawClamp(sketch, working, ropeIn(working.trace), axis, focus);
    }
}

void CircleRect::drawEnd(Sketch& sketch, const Working& working) const {
    if (!working.shows(Overlay::Nearest) && !sketch.lights(kNearestFocus)) return;
    const Trace& trace = working.trace;
    const Vec2 nearest = ropeIn(trace).to;
    const Vec2 spot = sketch.at(nearest);
    drawDiamond(sketch, spot, kNearestFocus);
    const Vec2 offset = offsetIn(trace);
    const Vec2 inward = offset == Vec2{} ? Vec2{0, -1} : Vec2{signOf(-offset.x), signOf(-offset.y)};
    sketch.label(tr("nearest {}, {}", working.number("nearest.x", nearest.x), working.number("nearest.y", nearest.y)),
                 spot, inward, Ink::Accent);
}

}  // namespace hitbox
