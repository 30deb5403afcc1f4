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

/// A ray that starts inside hits at once, so what is worth seeing is where it comes out.
void drawExit(Sketch& sketch, const Shape& ray, double distance) {
    const std::vector<Vec2> firstStep = cornersOf(ray);
    const Vec2 spot = sketch.at(firstStep[0] + direction(firstStep[1] - firstStep[0]) * distance);
    sketch.ring(spot, 5.5 * sketch.pen(), {.paint = Ink::Hit, .width = 2, .focus = kRayHitFocus});
    sketch.label(tr("leaves {} away", roundedNumber(distance)), spot, {1, 1}, Ink::Hit, kRayHitFocus);
}

}  // namespace

void drawSight(Sketch& sketch, const Scene& scene, const Working& working, const FigureOptions& options) {
    const std::optional<size_t> ray = rayOfPair(scene);
    if (!ray || working.secrets.asksVerdict()) return;
    if (scene.shapes.size() > 2 + options.hidden.size() && !working.concealed)
        drawNearestHit(sketch, scene, *ray, options);
    const std::optional<RayHit> hit = hitOfPair(scene);
    if (!hit) return;
    drawHit(sketch, *hit, working.secrets);
    // Slabs mark the exit themselves.
    if (hit->distance > 0 || working.shows(Overlay::Slabs) || working.concealed) return;
    const Shape& looking = scene.shapes[*ray].shape;
    const Shape& target = *ray == scene.a ? scene.shapeB() : scene.shapeA();
    if (const auto exit = distanceToExit(looking, target, scene.test().rule(scene.touching)))
        drawExit(sketch, looking, *exit);
}

}  // namespace hitbox
