#include "pairs/reach/reach.h"

namespace hitbox {
namespace {

Shape withoutRadius(const Shape& shape) {
    if (!hasRadius(shape)) return shape;
    const std::vector<Vec2> spine = cornersOf(shape);
    return Segment{spine.front(), spine.back()};
}

void drawTry(Sketch& sketch, const Shape& from, const Shape& to, const Focus& focus) {
    const Bridge bridge = shortestBridge(from, to);
    sketch.line(sketch.at(bridge.from), sketch.at(bridge.to), {.paint = Ink::Accent, .dashed = true, .focus = focus});
    sketch.disc(sketch.at(bridge.from), 4 * sketch.pen(), Ink::Accent, focus);
}

/// The end or the edge that the line of code in focus is about.
void drawWhatIsTried(Sketch& sketch, const Trace& trace) {
    for (size_t index = 0; index < kReachingEndFocus.size(); ++index) {
        if (!sketch.lights(kReachingEndFocus[index])) continue;
        const Vec2 end = cornersOf(index < 2 ? trace.first : trace.second)[index % 2];
        drawTry(sketch, makePoint(end.x, end.y), index < 2 ? trace.second : trace.first, kReachingEndFocus[index]);
    }
    if (!sketch.lights(kReachedEdgeFocus) || !hasValue(trace.run(), "i", stepInFocus(sketch))) return;
    const std::vector<Vec2> corners = pointsIn(trace["corners"]);
    const auto index = static_cast<size_t>(valueOf(trace.run(), "i", stepInFocus(sketch)).number());
    const Segment edge{corners[index], corners[(index + 1) % corners.size()]};
    sketch.line(sketch.at(edge.start), sketch.at(edge.end),
                {.paint = Ink::Accent, .width = 4, .focus = kReachedEdgeFocus});
    if (!meet(withoutRadius(trace.first), edge, {})) drawTry(sketch, trace.first, edge, kReachedEdgeFocus);
}

}  // namespace

void Reach::drawWorking(Sketch& sketch, const Working& working) const {
    const Trace& trace = working.trace;
    const Nearness near(trace);
    const Vec2 heading = direction(near.bridge.to - near.bridge.from);
    drawWhatIsTried(sketch, trace);
    const bool showsBridge = !near.coresMeet && (working.shows(Overlay::Nearest) || sketch.lights(kNearestFocus));
    if (showsBridge) {
        const Vec2 from = sketch.at(near.bridge.from);
        const Vec2 to = sketch.at(near.bridge.to);
        sketch.line(from, to, {.paint = Ink::Accent, .width = 2.6, .focus = kNearestFocus});
        for (const Vec2 end : {from, to}) drawDiamond(sketch, end, kNearestFocus);
        sketch.label(tr("d {}", working.number("d", near.distance)), (from + to) / 2,
                     sideToward(quarterTurned(heading)), Ink::Accent, kNearestFocus);
    }
    for (const Owner owner : {Owner::First, Owner::Second}) {
        const Shape& shape = owner == Owner::First ? trace.first : trace.second;
        if (!hasRadius(shape)) continue;
        const Ink ink = inkOfShape(trace, owner);
        const std::vector<Vec2> spine = cornersOf(shape);
        sketch.line(sketch.at(spine.front()), sketch.at(spine.back()),
                    {.paint = ink, .width = 1.3, .focus = kSpinesFocus});
        for (const Vec2 end : spine) sketch.disc(sketch.at(end), 3 * sketch.pen(), ink, kWithinFocus);
        if (!working.shows(Overlay::Nearest) && !sketch.lights(kRadiiFocus)) continue;
        // It points away from the other shape, where there is room for its label.
        const Vec2 away = owner == Owner::First ? -heading : heading;
        Vec2 outward = quarterTurned(direction(spine.back() - spine.front(), quarterTurned(away)));
        if (dot(outward, away) < 0) outward = -outward;
        const Vec2 rim = sketch.at(centre(shape) + outward * radiusOf(shape));
        sketch.line(sketch.at(centre(shape)), rim, {.paint = ink, .focus = kRadiiFocus});
        sketch.label(tr("r {}", working.number(nameOfPart(trace, owner, "radius"), radiusOf(shape))), rim,
                     sideToward(outward), ink, kRadiiFocus);
    }
}

}  // namespace hitbox
