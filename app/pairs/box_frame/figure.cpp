#include "pairs/box_frame/box_frame.h"
#include "pairs/common/distance_test.h"

namespace hitbox {

void BoxFrame::drawWorking(Sketch& sketch, const Working& working) const {
    const Trace& trace = working.trace;
    constexpr std::array kOfRope{kNearestFocus, kDxFocus, kDyFocus, kDistanceFocus, kReachFocus};
    const bool isLit =
        std::any_of(kOfRope.begin(), kOfRope.end(), [&](const Focus& topic) { return sketch.lights(topic); });
    if (!takesCircle() || (!working.shows(Overlay::Nearest) && !isLit))
        return drawOwnFrame(sketch, working, std::nullopt);

    const TurnedAxes frame = frameIn(trace);
    const Vec2 local = localIn(trace);
    const Vec2 nearest = nearestInFrame(trace);
    const Vec2 from = sketch.at(frame.toScene(nearest));
    const Vec2 to = sketch.at(frame.toScene(local));
    const Vec2 elbow = sketch.at(frame.toScene({local.x, nearest.y}));
    sketch.line(from, elbow, {.paint = Ink::Accent, .width = 1.3, .focus = kDxFocus});
    sketch.line(elbow, to, {.paint = Ink::Accent, .width = 1.3, .focus = kDyFocus});
    sketch.line(from, to, {.paint = Ink::Accent, .width = 2.6, .focus = kDistanceFocus});
    const Vec2 away = direction(to - from, {0.6, -0.8});
    const Vec2 rim = to + away * (radiusOf(trace.first) * sketch.view().zoom);
    sketch.line(to, rim, {.paint = working.firstInk(), .focus = kReachFocus});
    sketch.disc(to, 3 * sketch.pen(), working.firstInk(), kFirstCentreFocus);
    drawDiamond(sketch, from, kNearestFocus);
    sketch.label(tr("d² {}", working.number("d2", distanceSquaredIn(trace))), (from + to) / 2,
                 sideToward(quarterTurned(away)), Ink::Text, kDistanceFocus);
    sketch.label(tr("r {}", working.number(nameOfPart(trace, Owner::First, "radius"), radiusOf(trace.first))), rim,
                 sideToward(away), working.firstInk(), kReachFocus);
    drawOwnFrame(sketch, working, nearest);
}

}  // namespace hitbox
