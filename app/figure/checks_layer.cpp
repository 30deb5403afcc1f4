#include <fmt/core.h>

#include "base/number.h"
#include "figure/layers.h"

namespace hitbox {
namespace {

/// Of an axis's two checks, the one in focus; otherwise the shown one that is closer to rejecting.
std::optional<size_t> checkToDraw(const Working& working, Axis axis, Focus focus) {
    std::optional<size_t> chosen;
    const auto slack = [&](size_t index) {
        return working.trace.checks[index].right - working.trace.checks[index].left;
    };
    for (size_t index = axis.isX ? 0 : 1; index < 4; index += 2) {
        if (!working.options.checks[index]) continue;
        if (checkOf(focus) == index) return index;
        if (!chosen || slack(index) > slack(*chosen)) chosen = index;
    }
    return chosen;
}

/// The gap or the overlap on one axis, as a dimension line clear of both shapes.
void drawSeparation(Sketch& sketch, const Working& working, Axis axis, size_t index, Vec2 rulers) {
    const Check& check = working.trace.checks[index];
    const Bounds a = core(working.trace.first);
    const Bounds b = core(working.trace.second);
    double from = check.left;
    double to = check.right;
    std::string word = check.left < check.right ? "gap" : "past by";
    const double sharedFrom = std::max(axis.along(a.topLeft()), axis.along(b.topLeft()));
    const double sharedTo = std::min(axis.along(a.bottomRight()), axis.along(b.bottomRight()));
    if (sharedFrom < sharedTo && working.options.checks[index ^ 2]) {
        from = sharedFrom;
        to = sharedTo;
        word = "overlap";
    }
    const Ink ink = check.rejects ? Ink::Miss : Ink::Muted;
    const Bounds both = sketch.view().toPixels(a.joined(b));
    const double clear = 1.3 * sketch.em();
    const double across =
        std::max(axis.across(rulers) + 4 * sketch.em(),
                 std::min(axis.across(both.bottomRight()) + clear, axis.across(sketch.view().size) - 5 * sketch.em()));
    const Vec2 start = axis.point(axis.along(sketch.at({from, from})), across);
    const Vec2 end = axis.point(axis.along(sketch.at({to, to})), across);
    const Vec2 middle = (start + end) / 2;
    const Stroke stroke{ink, 1.8, false, checkFocus(index)};
    sketch.arrow(middle, start, stroke);
    sketch.arrow(middle, end, stroke);
    sketch.label(from == to ? "gap 0" : word + " " + roundedNumber(std::abs(to - from), 4), middle, axis.point(0, 1),
                 ink, stroke.focus);
}

void drawGuides(Sketch& sketch, const Working& working, Axis axis, size_t index, Vec2 rulers) {
    const Check& check = working.trace.checks[index];
    const auto names = checkOperands(working.trace.test, index);
    for (size_t side = 0; side < 2; ++side) {
        const double value = side == 0 ? check.left : check.right;
        const Ink ink = (side == 0) == (index < 2) ? working.firstInk() : working.secondInk();
        const double at = axis.along(sketch.at({value, value}));
        const double far = axis.across(sketch.view().size);
        sketch.line(axis.point(at, axis.across(rulers)), axis.point(at, far),
                    {{ink, check.rejects ? 0.9F : 0.5F}, 1.2, true, checkFocus(index)});
        // Each label stands on the outer side of its line, so the pair never compete.
        const double outward = (side == 0) == (check.left <= check.right) ? -1 : 1;
        const Vec2 anchor = axis.isX ? Vec2{at, rulers.y + 2.2 * sketch.em()} : Vec2{far - 1, at};
        sketch.label(fmt::format("{} {}", names[side], working.number(value)), anchor,
                     axis.isX ? Vec2{outward, 0} : Vec2{-1, outward}, ink, checkFocus(index));
    }
}

}  // namespace

void drawChecks(Sketch& sketch, const Working& working, Vec2 rulers) {
    for (const Axis axis : {Axis{true}, Axis{false}}) {
        const auto index = checkToDraw(working, axis, sketch.focus());
        if (!index) continue;
        if (working.shows(Overlay::Intervals)) {
            drawInterval(sketch, axis, rulers, 0, core(working.trace.first),
                         {working.firstInk(), 5, false, checkFocus(*index)});
            drawInterval(sketch, axis, rulers, 1, core(working.trace.second),
                         {working.secondInk(), 5, false, checkFocus(*index)});
        }
        if (working.shows(Overlay::Guides) || checkOf(sketch.focus()) == index) {
            drawGuides(sketch, working, axis, *index, rulers);
            drawSeparation(sketch, working, axis, *index, rulers);
        }
    }
}

}  // namespace hitbox
