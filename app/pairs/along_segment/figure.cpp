#include "pairs/along_segment/along_segment.h"

namespace hitbox {
namespace {

/// The unit vector at right angles to the line, on the side that the centre is not on.
Vec2 awayFromCentre(const Footing& footing) {
    const Vec2 normal = quarterTurned(direction(footing.edge, {1, 0}));
    return dot(normal, footing.offset) > 0 ? -normal : normal;
}

void drawTwoArrows(Sketch& sketch, const Working& working, const Footing& footing) {
    const Vec2 start = sketch.at(footing.start);
    const Vec2 edgeTip = sketch.at(footing.start + footing.edge);
    const Vec2 offsetTip = sketch.at(footing.start + footing.offset);
    sketch.arrow(start, edgeTip, {.paint = working.secondInk(), .width = 2.6, .focus = kEdgeFocus});
    sketch.arrow(start, offsetTip, {.paint = working.firstInk(), .width = 2.6, .focus = kOffsetFocus});
    sketch.label(tr("edge {}, {}", working.number("edge.x", footing.edge.x), working.number("edge.y", footing.edge.y)),
                 edgeTip, sideToward(direction(footing.edge) + awayFromCentre(footing)), working.secondInk(),
                 kEdgeFocus);
    sketch.label(
        tr("offset {}, {}", working.number("offset.x", footing.offset.x), working.number("offset.y", footing.offset.y)),
        (start + offsetTip) / 2, sideToward(-awayFromCentre(footing) - direction(footing.edge)), working.firstInk(),
        kOffsetFocus);
}

/// The offset's shadow on the line. The dot product is its length times the edge's.
void drawDotProduct(Sketch& sketch, const Working& working, const Footing& footing) {
    const Vec2 foot = footing.start + footing.edge * footing.wanted;
    const Vec2 aside = awayFromCentre(footing) * (7 * sketch.pen());
    drawWholeLine(sketch, footing.start, footing.edge, guideStroke(working.secondInk()));
    sketch.line(sketch.at(footing.start + footing.offset), sketch.at(foot) + aside,
                guideStroke(Ink::Accent, kDotFocus));
    sketch.line(sketch.at(footing.start) + aside, sketch.at(foot) + aside,
                {.paint = Ink::Accent, .width = 5, .focus = kDotFocus});
    sketch.label(tr("dot {}", working.number("dot", dot(footing.offset, footing.edge))),
                 sketch.at((footing.start + foot) / 2) + aside, sideToward(aside), Ink::Accent, kDotFocus);
}

void drawScaleOfT(Sketch& sketch, const Working& working, const Footing& footing) {
    const Vec2 away = awayFromCentre(footing);
    const Vec2 lane = away * (radiusOf(working.trace.second) * sketch.view().zoom + 9 * sketch.pen());
    const auto onLane = [&](double t) { return sketch.at(footing.start + footing.edge * t) + lane; };
    drawWholeLine(sketch, footing.start, footing.edge, guideStroke(working.secondInk()));
    sketch.line(onLane(0), onLane(footing.t), {.paint = Ink::Accent, .width = 3.5, .focus = kAlongFocus});
    const std::string t = working.number("t", footing.t);
    if (footing.wanted == footing.t) {
        sketch.label(tr("t {}", t), onLane(footing.t), sideToward(away), Ink::Accent, kAlongFocus);
    } else {
        sketch.line(sketch.at(footing.start + footing.offset), onLane(footing.wanted),
                    guideStroke(working.firstInk(), kAlongFocus));
        sketch.arrow(onLane(footing.wanted), onLane(footing.t),
                     {.paint = Ink::Accent, .width = 1.8, .focus = kAlongFocus});
        sketch.disc(onLane(footing.wanted), 4 * sketch.pen(), working.firstInk(), kAlongFocus);
        sketch.label(tr("t {} → {}", working.number("unclamped", footing.wanted), t),
                     onLane((footing.wanted + footing.t) / 2), sideToward(away), Ink::Accent, kAlongFocus);
    }
    for (const int end : {0, 1}) {
        const Vec2 tick = away * (5 * sketch.pen());
        sketch.line(onLane(end) - tick, onLane(end) + tick, {working.secondInk(), 1.3});
        if (footing.t != end) sketch.label(std::to_string(end), onLane(end) + tick, sideToward(away), Ink::Muted);
    }
}

}  // namespace

void AlongSegment::drawUnderShapes(Sketch& sketch, const Working& working) const {
    if (!working.shows(Overlay::Cross) && !sketch.lights(kCrossFocus)) return;
    const Footing footing(working.trace);
    const double area = cross(footing.edge, footing.offset);
    std::vector<Vec2> corners{footing.start, footing.start + footing.edge,
                              footing.start + footing.edge + footing.offset, footing.start + footing.offset};
    for (Vec2& corner : corners) corner = sketch.at(corner);
    if (area < 0) std::reverse(corners.begin(), corners.end());
    const Ink ink = area < 0 && !working.secrets.hides("cross") ? Ink::Warning : Ink::Accent;
    sketch.polygon(corners, {ink, kTint});
    sketch.path(corners, guideStroke(ink, kCrossFocus), true);
    drawWholeLine(sketch, footing.start, footing.edge, guideStroke(working.secondInk()));
    sketch.label(tr("cross {}", working.number("cross", area)), (corners[0] + corners[2]) / 2, {}, ink, kCrossFocus);
}

void AlongSegment::drawSearchForEnd(Sketch& sketch, const Working& working) const {
    const Footing footing(working.trace);
    if (hasRadius(working.trace.second))
        sketch.line(sketch.at(footing.start), sketch.at(footing.start + footing.edge), {working.secondInk(), 1.3});
    const bool showsDot = working.shows(Overlay::Dot) || sketch.lights(kDotFocus);
    if (showsDot) drawDotProduct(sketch, working, footing);
    if (showsDot || working.shows(Overlay::Arrows) || working.shows(Overlay::Cross) || sketch.lights(kCrossFocus) ||
        sketch.lights(kEdgeFocus) || sketch.lights(kOffsetFocus))
        drawTwoArrows(sketch, working, footing);
    if (footing.edge != Vec2{} && (sketch.lights(kAlongFocus) || (working.shows(Overlay::Along) && !showsDot)))
        drawScaleOfT(sketch, working, footing);
}

void AlongSegment::drawEnd(Sketch& sketch, const Working& working) const {
    if (!working.shows(Overlay::Nearest) && !sketch.lights(kNearestFocus)) return;
    const Vec2 nearest = ropeIn(working.trace).to;
    drawDiamond(sketch, sketch.at(nearest), kNearestFocus);
    sketch.label(tr("nearest {}, {}", working.number("nearest.x", nearest.x), working.number("nearest.y", nearest.y)),
                 sketch.at(nearest), sideToward(awayFromCentre(Footing(working.trace))), Ink::Accent);
}

}  // namespace hitbox
