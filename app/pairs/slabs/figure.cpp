#include "pairs/slabs/slabs.h"

namespace hitbox {
namespace {

/// A slab as the figure has it: its colour, which side of the ray its bar lies on, and its names.
struct DrawnSlab {
    Slab slab;
    Ink ink = Ink::Accent;
    double lane = -1;
    Focus focus = kAnySlabFocus;
    std::string_view letter;  ///< Of a box's axis.
};

bool isAboutSlabs(const Sketch& sketch) {
    constexpr std::array kTopics{kSlabFocus[0], kSlabFocus[1], kAnySlabFocus, kStayFocus};
    return std::any_of(kTopics.begin(), kTopics.end(), [&](const Focus& topic) { return sketch.lights(topic); });
}

/// A box's two. Of a polygon's, the one being stepped through, or else those of the latest entry and the earliest exit.
std::vector<DrawnSlab> slabsOnShow(const Sketch& sketch, const Working& working) {
    const Trace& trace = working.trace;
    if (!working.shows(Overlay::Slabs) && !isAboutSlabs(sketch)) return {};
    const bool stepping = sketch.focus().step && isAboutSlabs(sketch);
    const std::vector<Slab> slabs = stepping ? slabsIn(trace, stepInFocus(sketch)) : slabsIn(trace);
    if (!takesCorners(trace.second))
        return {{slabs[0], Ink::Accent, -1, kSlabFocus[0], "x"}, {slabs[1], Ink::Warning, 1, kSlabFocus[1], "y"}};
    if (slabs.empty() || (!stepping && (isConcave(trace.second) || working.secrets.asksVerdict()))) return {};
    if (stepping) return {{slabs.back()}};
    const auto latest = std::max_element(slabs.begin(), slabs.end(), [](const Slab& one, const Slab& other) {
        return one.stay.enter < other.stay.enter;
    });
    const auto earliest = std::min_element(slabs.begin(), slabs.end(), [](const Slab& one, const Slab& other) {
        return one.stay.leave < other.stay.leave;
    });
    if (latest == earliest) return {{*latest}};
    return {{*latest}, {*earliest, Ink::Warning, 1}};
}

/// Where the ray is at a time, in pixels; just off the canvas for a time that is further away than that.
Vec2 pixelAtTime(const Sketch& sketch, const Ray& ray, double time) {
    const Vec2 start = sketch.at(ray.start);
    const double far = acrossTheCanvas(sketch, start);
    return start + direction(ray.step) * std::clamp(time * length(ray.step) * sketch.view().zoom, -far, far);
}

void drawStay(Sketch& sketch, const Working& working, const DrawnSlab& drawn) {
    const Ray& ray = std::get<Ray>(working.trace.first);
    const Stay& stay = drawn.slab.stay;
    const Vec2 aside = quarterTurned(direction(ray.step)) * drawn.lane;
    const auto beside = [&](double time) { return pixelAtTime(sketch, ray, time) + aside * (8 * sketch.pen()); };
    if (!stay.isEmpty())
        sketch.line(beside(stay.enter), beside(stay.leave), {.paint = drawn.ink, .width = 4.5, .focus = drawn.focus});
    if (std::isinf(stay.enter)) {
        sketch.label(stay.isEmpty() ? tr("never in this slab") : tr("always in this slab"), beside(0),
                     sideToward(aside), drawn.ink, drawn.focus);
        return;
    }
    for (const bool enters : {true, false}) {
        const double time = enters ? stay.enter : stay.leave;
        sketch.disc(pixelAtTime(sketch, ray, time), 3.5 * sketch.pen(), drawn.ink, drawn.focus);
        const std::string_view when = enters ? "enter" : "leave";
        const std::string number =
            working.number(drawn.letter.empty() ? std::string(when) : fmt::format("{}.{}", when, drawn.letter), time);
        std::string text = enters ? tr("enter {}", number) : tr("leave {}", number);
        if (!drawn.letter.empty()) text = fmt::format("{}: {}", drawn.letter, text);
        sketch.label(std::move(text), beside(time), sideToward(aside), drawn.ink, drawn.focus);
    }
}

}  // namespace

void Slabs::drawUnderShapes(Sketch& sketch, const Working& working) const {
    const Ray& ray = std::get<Ray>(working.trace.first);
    const std::vector<DrawnSlab> slabs = slabsOnShow(sketch, working);
    for (const DrawnSlab& drawn : slabs) {
        const Vec2 along = quarterTurned(drawn.slab.axis);
        drawBand(sketch, drawn.slab.low, drawn.slab.high, along,
                 {drawn.ink, sketch.lights(drawn.focus) ? kTint : 0.05F});
        for (const Vec2 side : {drawn.slab.low, drawn.slab.high})
            drawWholeLine(sketch, side, along, guideStroke(drawn.ink));
    }
    if (!slabs.empty()) drawWholeLine(sketch, ray.start, ray.step, guideStroke(working.firstInk()));
    const size_t step = stepInFocus(sketch);
    if (sketch.focus().step && (sketch.lights(kSlabPartFocus) || isAboutSlabs(sketch)) &&
        hasValue(working.trace.run(), "part", step))
        sketch.hull(Hull::around(pointsIn(valueOf(working.trace.run(), "part", step))), {working.secondInk(), 2.5},
                    0.18F);
}

void Slabs::drawWorking(Sketch& sketch, const Working& working) const {
    const Trace& trace = working.trace;
    if (pairing().second == ShapeForm::Rect) drawEdges(sketch, boundsIn(trace["box"]), working.secondInk());
    const std::vector<DrawnSlab> slabs = slabsOnShow(sketch, working);
    if (!slabs.empty() && trace.hit && !working.concealed && !isConcave(trace.second)) {
        const Ray& ray = std::get<Ray>(trace.first);
        const Stay stay = stayInAll(slabsIn(trace));
        sketch.line(pixelAtTime(sketch, ray, std::max(0.0, stay.enter)), pixelAtTime(sketch, ray, stay.leave),
                    {.paint = working.marksHits ? Ink::Hit : Ink::Text, .width = 4.5, .focus = kStayFocus});
    }
    if (pairing().second == ShapeForm::TurnedRect) drawOwnFrame(sketch, working, std::nullopt);
    for (const DrawnSlab& drawn : slabs) drawStay(sketch, working, drawn);
}

}  // namespace hitbox
