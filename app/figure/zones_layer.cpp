#include "figure/layers.h"
#include "geometry/collide.h"
#include "geometry/contact_zone.h"

namespace hitbox {
namespace {

void drawRegions(Sketch& sketch, const Working& working) {
    const Bounds canvas = sketch.canvas();
    const Bounds box = sketch.view().toPixels(core(working.trace.second));
    const Vec2 low = canvas.nearestTo(box.topLeft());
    const Vec2 high = canvas.nearestTo(box.bottomRight());
    const std::array xs{canvas.left, low.x, high.x, canvas.right};
    const std::array ys{canvas.top, low.y, high.y, canvas.bottom};
    for (size_t index = 1; index <= 2; ++index) {
        sketch.line({xs[index], canvas.top}, {xs[index], canvas.bottom}, {{working.secondInk(), 0.5F}, 1, true});
        sketch.line({canvas.left, ys[index]}, {canvas.right, ys[index]}, {{working.secondInk(), 0.5F}, 1, true});
    }
    for (size_t region = 0; region < kRegionNames.size(); ++region) {
        const size_t column = region % 3;
        const size_t row = region / 3;
        const Bounds cell{xs[column], ys[row], xs[column + 1], ys[row + 1]};
        const bool current = region == regionOf(working.trace);
        if (current) sketch.box(cell, {Ink::Accent, 0.08F});
        const std::string name(kRegionNames[region]);
        if (region == 4 || cell.width() < sketch.labelSize(name).x || cell.height() < 3 * sketch.em()) continue;
        const Vec2 outward{static_cast<double>(column) - 1, static_cast<double>(row) - 1};
        const Vec2 spot = cell.centre() + Vec2{outward.x * cell.width(), outward.y * cell.height()} * 0.12;
        sketch.fixedLabel(name, spot, {}, current ? Ink::Accent : Ink::Muted);
    }
}

void drawWrongCorners(Sketch& sketch, const Working& working) {
    const Trace& trace = working.trace;
    const Mistake& square = *findMistake("circle-as-square");
    const Bounds outer = sketch.view().toPixels(core(trace.second).grown(trace.reach));
    drawShading(sketch, shadeDisagreement(sketch.view(), outer.grown(2), [&](Vec2 middle) {
                    const Shape circle = makeCircle(middle.x, middle.y, trace.reach);
                    return TwoAnswers{collides(circle, trace.second),
                                      mistakenVerdict(square, circle, trace.second, Touching::Hit)};
                }));
    sketch.frame(outer, {{kFalseHitInk, 0.7F}, 1, true});
    sketch.label("square test: false hits", outer.topLeft(), {1, -1}, kFalseHitInk);
}

}  // namespace

void drawZones(Sketch& sketch, const Working& working) {
    if (working.shows(Overlay::Regions)) drawRegions(sketch, working);
    if (working.shows(Overlay::Corners)) drawWrongCorners(sketch, working);
    if (!working.shows(Overlay::Outline)) return;
    const Trace& trace = working.trace;
    const ContactZone zone(trace.first, trace.second);
    const Bounds box = sketch.view().toPixels(Bounds::at(zone.box.topLeft() + centre(trace.first), zone.box.size()));
    const double radius = zone.radius * sketch.view().zoom;
    sketch.path(sketch.rounded(cornersOf(box), radius), {working.firstInk(), 1.6, true}, true);
    sketch.label("the centre hits inside this", {box.centre().x, box.bottom + radius}, {0, 1}, working.firstInk());
}

}  // namespace hitbox
