#include "pairs/separating_axes/separating_axes.h"

namespace hitbox {
namespace {

/// The edge that an axis is the normal of; of two such, the one nearer the other shape.
void drawEdgeOfAxis(Sketch& sketch, const AxesTried& tried, size_t axis) {
    constexpr double kSquareEnough = 1e-9;
    const size_t own = tried.ownerOf(axis) == Owner::First ? 0 : 1;
    const std::vector<Vec2>& corners = tried.corners[own];
    const Shadows shadows = tried.shadowsOn(axis);
    const Vec2 toward = shadows.firstComesFirst() == (own == 0) ? shadows.axis : -shadows.axis;
    std::optional<Segment> best;
    for (size_t index = 0; index < corners.size(); ++index) {
        const Segment edge{corners[index], corners[(index + 1) % corners.size()]};
        if (edge.start == edge.end || std::abs(dot(direction(edge.end - edge.start), toward)) > kSquareEnough) continue;
        if (!best || dot(edge.start, toward) > dot(best->start, toward)) best = edge;
    }
    if (!best) return;
    const Stroke stroke{.paint = Ink::Accent, .width = 4, .focus = kAxisFocus};
    sketch.line(sketch.at(best->start), sketch.at(best->end), stroke);
    const Shadow& shadow = own == 0 ? shadows.first : shadows.second;
    const Vec2 outward = dot(best->start, shadows.axis) > (shadow.low + shadow.high) / 2 ? shadows.axis : -shadows.axis;
    const Vec2 middle = sketch.at((best->start + best->end) / 2);
    sketch.arrow(middle, middle + outward * (1.8 * sketch.em()),
                 {.paint = Ink::Accent, .width = 2, .focus = kAxisFocus});
}

}  // namespace

void SeparatingAxes::drawWorking(Sketch& sketch, const Working& working) const {
    const Trace& trace = working.trace;
    constexpr std::array kTopics{kAxisFocus, kShadowFocus, kGapFocus, kPartFocus};
    const bool isLit =
        std::any_of(kTopics.begin(), kTopics.end(), [&](const Focus& topic) { return sketch.lights(topic); });
    const bool stepping = isLit && sketch.focus().step;
    // One axis at a time: the hand's takes the place of the test's.
    if (!stepping && (working.shows(Overlay::Swing) || (!working.shows(Overlay::Axes) && !isLit))) return;

    const AxesTried tried = stepping ? AxesTried(trace, stepInFocus(sketch)) : AxesTried::telling(trace);
    size_t axis = tried.lastTried;
    // Which axis decides would give the verdict away.
    if (!stepping)
        axis = working.axis.tried.value_or(working.secrets.asksVerdict() ? 0 : tried.deciding()) % tried.axes.size();
    for (size_t index = 0; index < 2; ++index) {
        if (isConcave(index == 0 ? trace.first : trace.second) && !working.secrets.asksVerdict())
            sketch.hull(Hull::around(tried.corners[index]), {index == 0 ? working.firstInk() : working.secondInk(), 2},
                        0.14F);
    }
    drawEdgeOfAxis(sketch, tried, axis);
    const bool isLeast = trace.hit && !working.concealed && !isConcave(trace.second) && axis == tried.widest();
    const Shadows shadows = tried.shadowsOn(axis);
    drawShadows(sketch, working, shadows, {tr("axis {} of {}", axis + 1, tried.axes.size()), "gap", isLeast});
    if (isLeast && !working.shows(Overlay::PushOut)) {
        const Shape& a = trace.swapped ? trace.second : trace.first;
        const Vec2 push = shadows.axis * (shadows.firstComesFirst() != trace.swapped ? shadows.gap() : -shadows.gap());
        sketch.shape(moved(a, push), {.paint = {Ink::A, 0.6F}, .width = 1.2, .dashed = true}, 0);
    }
}

}  // namespace hitbox
