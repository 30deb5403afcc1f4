#include "base/number.h"
#include "figure/world_figure.h"
#include "scene/editing.h"
#include "world/response.h"
#include "world/response_code.h"

namespace hitbox {
namespace {

/// Through each contact of a sweep. A naive method knows only where each step ends.
template <class States>
void drawTrail(Sketch& sketch, const World& world, size_t index, const States& states, const Stroke& stroke) {
    const Vec2 middle = world.boxOf(index).centre();
    std::vector<Vec2> points;
    const auto visit = [&](Vec2 position) {
        const Vec2 pixel = sketch.at(position + middle);
        if (points.empty() || length(pixel - points.back()) >= 1) points.push_back(pixel);
    };
    for (const WorldState& state : states) {
        for (const WorldContact& contact : state.contacts) {
            const bool onTheWay = &state != &states.front() && contact.depth == 0;
            if (onTheWay && contact.shape == index) visit(contact.position);
            if (onTheWay && contact.other == index) visit(contact.otherPosition);
        }
        visit(state.bodies[index].position);
        if (state.bodies[index].gone) break;
    }
    if (points.size() >= 2) sketch.path(points, stroke);
}

/// Where steps are few and slow, each is worth seeing.
template <class States>
void drawFootprints(Sketch& sketch, const World& world, size_t index, const States& states) {
    if (stepsInAnArrow(world.settings()) > 1 || states.back().bodies[index].gone) return;
    constexpr int kMostFootprints = 12;
    for (const WorldState& state : states) {
        if (states.back().step - state.step > kMostFootprints || state.bodies[index].gone) continue;
        sketch.shape(world.shapeAt(index, state.bodies[index].position), {{Ink::A, 0.3F}, 1}, 0);
    }
}

/// An arrow with its label by its middle, away from `clearOf`.
void drawPart(Sketch& sketch, Vec2 from, Vec2 to, const Stroke& stroke, const std::string& text, Vec2 clearOf) {
    if (length(to - from) < 2) return;
    sketch.arrow(from, to, stroke);
    if (isCramped(sketch)) return;
    const Vec2 middle = (from + to) / 2;
    Vec2 aside = direction({from.y - to.y, to.x - from.x});
    if (dot(aside, middle - clearOf) < 0) aside = -aside;
    sketch.label(text, middle, {std::round(aside.x), std::round(aside.y)}, stroke.paint.ink, stroke.focus);
}

}  // namespace

double stepsInAnArrow(const WorldSettings& settings) {
    return std::max(1.0, std::round(settings.pace / 6));
}

std::vector<WorldState> forecast(const World& world, Method method) {
    constexpr int kLongest = 120;
    constexpr int64_t kMostContacts = 200;
    std::vector<WorldState> states{world.start()};
    if (world.movers().size() > kFewMovers) return states;
    const int last = std::min(kLongest, world.settings().stopAfter.value_or(kLongest));
    while (states.back().step < last && states.back().contactCount < kMostContacts)
        states.push_back(stepped(world, states.back(), method));
    return states;
}

void drawTrails(Sketch& sketch, const Timeline& timeline, bool withFuture) {
    const World& world = timeline.world();
    if (world.movers().size() > kFewMovers) return;
    const std::vector<WorldState> future =
        withFuture && timeline.step() == 0 ? forecast(world, timeline.method()) : std::vector<WorldState>();
    for (const size_t index : world.movers()) {
        drawTrail(sketch, world, index, timeline.recent(), {{Ink::A, 0.4F}, 1.4});
        drawFootprints(sketch, world, index, timeline.recent());
        if (future.empty()) continue;
        drawTrail(sketch, world, index, future, {.paint = {Ink::A, 0.55F}, .width = 1.2, .dashed = true});
        const BodyState& last = future.back().bodies[index];
        if (future.back().step == world.settings().stopAfter && !last.gone)
            sketch.shape(world.shapeAt(index, last.position), {.paint = Ink::A, .width = 1.4, .dashed = true}, 0);
    }
}

void drawContact(Sketch& sketch, const World& world, const WorldContact& contact) {
    const Shape touching = world.shapeAt(contact.shape, contact.position);
    sketch.shape(touching, {.paint = Ink::Accent, .width = 1.6, .dashed = true}, 0);
    if (!contact.other)
        sketch.frame(sketch.view().toPixels(world.settings().tiles.boxOf(contact.tile)), {Ink::Muted, 1.6});

    // The arrows have one size on the screen, whatever the speed and the zoom.
    const double reach = std::min(7 * sketch.em(), std::min(sketch.canvas().width(), sketch.canvas().height()) / 3);
    const Vec2 point = sketch.at(contact.point);
    const Vec2 normalTip = point + contact.normal * (reach * 0.6);
    const double fastest = std::max(length(contact.before), length(contact.after));
    if (contact.kind != WorldContact::Kind::Freed && fastest > 0) {
        const double scale = reach / fastest;
        const Vec2 along = partAlong(contact.before, contact.normal);
        const Vec2 across = contact.before - along;
        const Vec2 end = sketch.at(centre(touching));
        const Vec2 start = end - contact.before * scale;
        const Vec2 corner = start + along * scale;
        const Vec2 inside = (start + corner + end) / 3;
        sketch.arrow(start, end, {Ink::Muted, 1.4});
        drawPart(sketch, start, corner, {.paint = kAlongNormalInk, .width = 2.4, .focus = kAlongNormalFocus},
                 tr("along {}", roundedNumber(tidy(dot(contact.before, contact.normal)))), inside);
        drawPart(sketch, corner, end, {kAcrossNormalInk, 2.4}, tr("across {}", roundedNumber(tidy(length(across)))),
                 inside);
        if (contact.after != Vec2{}) {
            const Vec2 tip = end + contact.after * scale;
            const Vec2 heading = direction(contact.after);
            sketch.arrow(end, tip, {.paint = Ink::Text, .width = 2, .focus = kResponseFocus});
            if (!isCramped(sketch))
                sketch.label(tr("after"), tip, {std::round(heading.x), std::round(heading.y)}, Ink::Text,
                             kResponseFocus);
        }
    }
    sketch.arrow(point, normalTip, {Ink::Accent, 2.4});
    sketch.disc(point, 3.5 * sketch.pen(), Ink::Accent);
    if (isCramped(sketch)) return;
    sketch.label(tr("normal"), normalTip, {std::round(contact.normal.x), std::round(contact.normal.y)}, Ink::Accent);
}

}  // namespace hitbox
