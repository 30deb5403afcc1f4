#include "pairs/common/own_frame.h"

#include "sketch/clipping.h"

namespace hitbox {
namespace {

/// The largest that covers neither shape.
std::optional<Bounds> placeForFrameCard(const Sketch& sketch, const Working& working) {
    for (const double ems : {17, 14, 11, 8}) {
        const Vec2 size = Vec2{1, 0.72} * (ems * sketch.em());
        if (size.x > sketch.view().size.x * 0.45 || size.y > sketch.view().size.y * 0.45) continue;
        if (const std::optional<Bounds> place = freePlaceForCard(sketch, working, size)) return place;
    }
    return std::nullopt;
}

void drawFrameCard(Sketch& sketch, const Working& working, const Bounds& card, std::optional<Vec2> found) {
    const Trace& trace = working.trace;
    const double em = sketch.em();
    std::string title = tr("in the box's own frame");
    if (sketch.labelSize(title).x > card.width()) title = tr("own frame");
    sketch.box(card, {Ink::Canvas, 0.96F});
    sketch.frame(card, {.paint = Ink::Border, .width = 1, .focus = kFrameFocus});
    sketch.fixedLabel(title, {card.centre().x, card.top + em * 0.3}, {0, 1}, Ink::Muted);

    const Rect& rect = std::get<Rect>(trace.second);
    const Bounds box{0, 0, rect.width, rect.height};
    const Vec2 local = localIn(trace);
    const Bounds room{card.left, card.top + 1.7 * em, card.right, card.bottom};
    const Viewport inner =
        Viewport::fitting(box.joined(Bounds::around(local).grown(radiusOf(trace.first))), room.size(), 0.8);
    const auto onCard = [&](Vec2 point) { return room.topLeft() + inner.toPixels(point); };
    const Bounds upright = Bounds::at(onCard({}), box.size() * inner.zoom);
    sketch.box(upright, {working.secondInk(), 0.14F});
    sketch.frame(upright, {working.secondInk(), 1.6});
    if (const double radius = radiusOf(trace.first) * inner.zoom; radius > 0) {
        sketch.disc(onCard(local), radius, {working.firstInk(), 0.14F});
        sketch.ring(onCard(local), radius, {working.firstInk(), 1.6});
    }
    if (const Ray* ray = std::get_if<Ray>(&trace.first)) {
        const Vec2 far = direction(TurnedAxes{{}, frameIn(trace).across}.toLocal(ray->step)) * length(card.size());
        if (const auto seen = clipSegment(onCard(local), onCard(local) + far, room.grown(-em / 4)))
            sketch.arrow(seen->first, seen->second, {working.firstInk(), 1.6});
    }
    if (found) {
        sketch.line(onCard(local), onCard(*found), {Ink::Accent, 2});
        drawDiamond(sketch, onCard(*found), kNearestFocus);
    }
    sketch.disc(onCard(local), 3.5 * sketch.pen(), working.firstInk());
    sketch.reserve(card);
}

}  // namespace

FrameExprs writeIntoFrame(RoutineWriter& code, const Expr& box, const Expr& pointX, const Expr& pointY) {
    const About ofBox{kFrameFocus, Owner::Second};
    const Expr across = code.constant("across", call(arrowAtRoutine(), {box["angle"]}), ofBox);
    const Expr down = code.constant("down", pointOf(-across["y"], across["x"]), ofBox);
    const Expr offset =
        code.constant("offset", pointOf(pointX - box["x"], pointY - box["y"]), {kFrameFocus, Owner::First});
    const Expr x = code.constant("localX", dotOf(offset, across) + box["origin_x"], kLocalXFocus);
    const Expr y = code.constant("localY", dotOf(offset, down) + box["origin_y"], kLocalYFocus);
    return {across, down, x, y};
}

TurnedAxes frameIn(const Trace& trace) {
    return {originStart(trace.second), pointIn(trace["across"])};
}

Vec2 localIn(const Trace& trace) {
    return {trace["localX"].number(), trace["localY"].number()};
}

Facts factsOfFrame(const Trace& trace) {
    const Vec2 across = frameIn(trace).across;
    return {
        {"across.x", across.x}, {"across.y", across.y}, {"local.x", localIn(trace).x}, {"local.y", localIn(trace).y}};
}

Words wordsOfFrame(const Trace& trace) {
    const Ink ink = inkOfShape(trace, Owner::Second);
    return {{.name = "across", .focus = kFrameFocus, .ink = ink, .overlay = Overlay::Frame},
            {.name = "down", .focus = kFrameFocus, .ink = ink, .overlay = Overlay::Frame},
            {.name = "local.x", .focus = kLocalXFocus, .overlay = Overlay::Frame, .inCode = {"localX"}},
            {.name = "local.y", .focus = kLocalYFocus, .overlay = Overlay::Frame, .inCode = {"localY"}}};
}

void drawOwnFrame(Sketch& sketch, const Working& working, std::optional<Vec2> found) {
    const bool isLit = sketch.lights(kFrameFocus) || sketch.lights(kLocalXFocus) || sketch.lights(kLocalYFocus);
    if (!working.shows(Overlay::Frame) && !isLit) return;
    if (const std::optional<Bounds> card = placeForFrameCard(sketch, working))
        drawFrameCard(sketch, working, *card, found);
    const TurnedAxes frame = frameIn(working.trace);
    const Vec2 corner = sketch.at(frame.pivot);
    const Vec2 local = localIn(working.trace);
    for (const bool isX : {true, false}) {
        const Vec2 arrow = isX ? frame.across : frame.down();
        const Vec2 outward = isX ? -frame.down() : -frame.across;
        // A ray's figure has enough lines of its own.
        if (isLit || !isEndless(working.trace.first)) {
            const Focus& focus = isX ? kLocalXFocus : kLocalYFocus;
            const Vec2 foot = sketch.at(frame.pivot + arrow * (isX ? local.x : local.y));
            sketch.line(corner, foot, {.paint = {Ink::Accent, 0.8F}, .width = 1.3, .focus = focus});
            sketch.line(foot, sketch.at(frame.toScene(local)), guideStroke(working.firstInk(), focus));
            sketch.disc(foot, 3.5 * sketch.pen(), Ink::Accent, focus);
            sketch.label(isX ? tr("local x {}", working.number("local.x", local.x))
                             : tr("local y {}", working.number("local.y", local.y)),
                         foot, sideToward(outward), Ink::Accent, focus);
        }
        const Vec2 tip = corner + arrow * (3 * sketch.em());
        sketch.arrow(corner, tip, {.paint = working.secondInk(), .width = 3, .focus = kFrameFocus});
        if (sketch.lights(kFrameFocus))
            sketch.label(isX ? tr(msg("axis of a box", "across")) : tr(msg("axis of a box", "down")), tip,
                         sideToward(outward), working.secondInk(), kFrameFocus);
    }
}

}  // namespace hitbox
