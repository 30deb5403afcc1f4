#include "pairs/common/four_checks.h"
#include "sketch/axis.h"

namespace hitbox {
namespace {

/// Of an axis's two checks, the one in focus; otherwise the shown one that is closer to rejecting.
std::optional<size_t> checkToDraw(const FourChecks& checks, CheckSet shown, Axis axis, const Sketch& sketch) {
    std::optional<size_t> chosen;
    for (size_t index = axis.isX ? 0 : 1; index < checks.size(); index += 2) {
        if (!shown[index]) continue;
        if (sketch.lights(kCheckFocus[index])) return index;
        if (!chosen || checks[index].gap() > checks[*chosen].gap()) chosen = index;
    }
    return chosen;
}

/// The gap or the overlap on one axis, as a dimension line clear of both shapes.
void drawSeparation(Sketch& sketch, const Working& working, Axis axis, size_t index, const Check& check,
                    const std::array<Bounds, 2>& boxes) {
    // A gap or an overlap is the verdict, unless its size is the very question.
    if (working.concealed && !working.secrets.asks(axis.isX ? "gap_x" : "gap_y")) return;
    double from = check.left;
    double to = check.right;
    Message caption = check.gap() >= 0 ? msg("gap {}") : msg("past by {}");
    const double sharedFrom = std::max(axis.along(boxes[0].topLeft()), axis.along(boxes[1].topLeft()));
    const double sharedTo = std::min(axis.along(boxes[0].bottomRight()), axis.along(boxes[1].bottomRight()));
    if (sharedFrom < sharedTo && working.checks[index ^ 2]) {
        from = sharedFrom;
        to = sharedTo;
        caption = msg("overlap {}");
    }
    const Ink ink = check.rejects && !working.concealed ? Ink::Miss : Ink::Muted;
    const Bounds both = sketch.view().toPixels(boxes[0].joined(boxes[1]));
    const double clear = 1.3 * sketch.em();
    const double across =
        std::max(axis.across(working.rulers) + 4 * sketch.em(),
                 std::min(axis.across(both.bottomRight()) + clear, axis.across(sketch.view().size) - 5 * sketch.em()));
    const Vec2 start = axis.point(axis.along(sketch.at({from, from})), across);
    const Vec2 end = axis.point(axis.along(sketch.at({to, to})), across);
    const Vec2 middle = (start + end) / 2;
    const Stroke stroke{.paint = ink, .width = 1.8, .focus = kCheckFocus[index]};
    sketch.arrow(middle, start, stroke);
    sketch.arrow(middle, end, stroke);
    const Vec2 onward = axis.point(from <= to ? 1 : -1, 0);
    sketch.label(working.concealed ? "?" : tr(caption, gapText(std::abs(to - from))),
                 {{middle, axis.point(0, 1)}, {end, onward}, {start, -onward}, {middle, axis.point(0, -1)}}, ink,
                 stroke.focus);
}

void drawGuides(Sketch& sketch, const Working& working, Axis axis, size_t index, const Check& check) {
    for (size_t side = 0; side < 2; ++side) {
        const double value = side == 0 ? check.left : check.right;
        const Ink ink = (side == 0) == (index < 2) ? working.firstInk() : working.secondInk();
        const double at = axis.along(sketch.at({value, value}));
        const double far = axis.across(sketch.view().size);
        sketch.line(axis.point(at, axis.across(working.rulers)), axis.point(at, far),
                    {.paint = {ink, check.rejects && !working.concealed ? 0.9F : 0.5F},
                     .width = 1.2,
                     .dashed = true,
                     .focus = kCheckFocus[index]});
        // Each label stands on the outer side of its line if it can, so that the pair do not compete.
        const double outward = (side == 0) == (check.left <= check.right) ? -1 : 1;
        const Vec2 anchor = axis.isX ? Vec2{at, working.rulers.y + 2.2 * sketch.em()} : Vec2{far - 1, at};
        const Vec2 otherEnd = axis.isX ? Vec2{at, far - sketch.em()} : Vec2{working.rulers.x + 4 * sketch.em(), at};
        std::vector<LabelSpot> spots;
        for (const double way : {outward, -outward}) {
            for (const LabelSpot& spot : spotsAlong(anchor, otherEnd, axis.isX ? Vec2{way, 0} : Vec2{-1, way}))
                spots.push_back(spot);
        }
        sketch.label(check.nameOfSide(side) + " " + working.number(nameOfEdge(working.trace, index, side), value),
                     std::move(spots), ink, kCheckFocus[index]);
    }
}

}  // namespace

void FourChecksTest::drawWorking(Sketch& sketch, const Working& working) const {
    const FourChecks checks = checksIn(working.trace);
    const std::array<Bounds, 2> boxes = boxesIn(working.trace);
    for (const Axis axis : kBothAxes) {
        const auto index = checkToDraw(checks, working.checks, axis, sketch);
        const Focus focus = index ? kCheckFocus[*index] : Focus{};
        const Focus& ofIntervals = kIntervalsFocus[axis.isX ? 0 : 1];
        if ((index && working.shows(Overlay::Intervals)) || sketch.lights(ofIntervals)) {
            const Focus& topic = sketch.lights(ofIntervals) ? ofIntervals : focus;
            drawInterval(sketch, axis, working.rulers, 0, boxes[0],
                         {.paint = working.firstInk(), .width = 5, .focus = topic});
            drawInterval(sketch, axis, working.rulers, 1, boxes[1],
                         {.paint = working.secondInk(), .width = 5, .focus = topic});
        }
        if (index && (working.shows(Overlay::Guides) || sketch.lights(focus))) {
            drawGuides(sketch, working, axis, *index, checks[*index]);
            drawSeparation(sketch, working, axis, *index, checks[*index], boxes);
        }
    }
}

}  // namespace hitbox
