#include "base/number.h"
#include "figure/layers.h"
#include "scene/editing.h"
#include "scene/sight.h"

namespace hitbox {
namespace {

void drawHit(Sketch& sketch, const RayHit& hit, const Secrets& secrets) {
    const auto number = [&](const std::string& name, double value) {
        return secrets.shown(name, roundedNumber(tidy(value)));
    };
    const Vec2 spot = sketch.at(hit.point);
    const Vec2 side{std::round(hit.normal.x), std::round(hit.normal.y)};
    // From inside, no side was hit.
    if (hit.distance > 0) {
        const Vec2 tip = spot + hit.normal * (3 * sketch.em());
        sketch.arrow(spot, tip, {.paint = Ink::Text, .width = 2, .focus = kRayHitFocus});
        sketch.label(tr("normal {}, {}", number("ray.normal.x", hit.normal.x), number("ray.normal.y", hit.normal.y)),
                     tip, side, Ink::Text, kRayHitFocus);
    }
    sketch.disc(spot, 7.5 * sketch.pen(), Ink::Canvas);
    sketch.disc(spot, 5.5 * sketch.pen(), Ink::Hit, kRayHitFocus);
    sketch.label(tr("hit {}, {}", number("ray.x", hit.point.x), number("ray.y", hit.point.y)), spot, -side, Ink::Hit,
                 kRayHitFocus);
}

void drawNearestHit(Sketch& sketch, const Scene& scene, size_t ray, const FigureOptions& options) {
    const std::optional<Sighting> seen = nearestHit(scene, ray, options.hidden);
    if (!seen) return;
    const Vec2 spot = sketch.at(seen->hit.point);
    sketch.line(sketch.at(position(scene.shapes[ray].shape)), spot, {{inkOf(scene, ray), 0.3F}, 8});
    sketch.ring(spot, 10 * sketch.pen(), {Ink::Hit, 2.4});
    if (seen->shape != scene.a && seen->shape != scene.b)
        sketch.arrow(spot, spot + seen->hit.normal * (2.2 * sketch.em()), {Ink::Text, 1.6});
    sketch.reserve(Bounds::around(spot).grown(10 * sketch.pen()));
    sketch.label(tr("nearest hit, {} away", roundedNumber(seen->hit.distance)), spot, {0, -1}, Ink::Hit);
}

}  // namespace

void drawSight(Sketch& sketch, const Scene& scene, const Working& working, const FigureOptions& options) {
    const std::optional<size_t> ray = rayOfPair(scene);
    if (!ray || working.secrets.asksVerdict()) return;
    if (scene.shapes.size() > 2 + options.hidden.size() && !working.concealed)
        drawNearestHit(sketch, scene, *ray, options);
    if (const std::optional<RayHit> hit = hitOfPair(scene)) drawHit(sketch, *hit, working.secrets);
}

}  // namespace hitbox
