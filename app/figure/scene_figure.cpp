#include "figure/scene_figure.h"

#include "base/number.h"
#include "figure/crowd_figure.h"
#include "figure/layers.h"
#include "figure/world_figure.h"
#include "pairs/collide.h"
#include "pairs/working.h"
#include "scene/sight.h"

namespace hitbox {
namespace {

void drawHitOutline(Sketch& sketch, const Working& working) {
    const Trace& trace = working.trace;
    // With the first shape's centre at (0, 0), the zone's displacements are places for that centre.
    for (const Hull& zone : contactZones(moved(trace.first, -centre(trace.first)), trace.second))
        sketch.path(sketch.outlineOf(zone), {.paint = working.firstInk(), .width = 1.6, .dashed = true}, true);

    const Bounds moves = contactZone(core(trace.first), core(trace.second));
    const Bounds box = sketch.view().toPixels(Bounds::at(moves.topLeft() + centre(trace.first), moves.size()));
    const double reach = (radiusOf(trace.first) + radiusOf(trace.second)) * sketch.view().zoom;
    std::vector<LabelSpot> spots = spotsAround(box.grown(reach));
    std::swap(spots[0], spots[1]);
    sketch.label(tr("the centre hits inside this"), std::move(spots), working.firstInk());
}

void drawPushOut(Sketch& sketch, const Scene& scene) {
    if (!hasPushOut(scene.shapeA(), scene.shapeB())) return;
    const Vec2 move = pushOut(scene.shapeA(), scene.shapeB()).move();
    const Vec2 from = centre(scene.shapeA());
    sketch.shape(moved(scene.shapeA(), move), {.paint = Ink::A, .width = 1.4, .dashed = true}, 0);
    sketch.arrow(sketch.at(from), sketch.at(from + move), {Ink::Text, 2.4});
    sketch.label(tr("push {}, {}", roundedNumber(tidy(move.x)), roundedNumber(tidy(move.y))), sketch.at(from + move),
                 {1, -1}, Ink::Text);
}

/// The part of the scene that fitting brings into view.
Bounds areaToFit(const Scene& scene, std::optional<Bounds> alsoShown) {
    Bounds all = extent(scene).joined(alsoShown.value_or(extent(scene)));
    if (scene.world) return worldExtent(scene).joined(all);
    if (scene.crowd) return all;
    // Two rays may meet far from both their starts. Too far, and the shapes themselves would be specks.
    if (const std::optional<RayHit> hit = rayOfPair(scene) ? hitOfPair(scene) : std::nullopt) {
        constexpr double kMostGrowth = 8;
        if (all.grown(kMostGrowth * length(all.size())).contains(hit->point))
            all = all.joined(Bounds::around(hit->point));
    }
    if (scene.motion && scene.hasPair()) {
        const Vec2 flight = runThrow(scene.shapeA(), scene.shapeB(), scene.touching, *scene.motion).flight;
        all = all.joined(bounds(moved(scene.shapeA(), flight)))
                  .joined(bounds(moved(scene.shapeA(), scene.motion->velocity)));
    }
    return all;
}

double shareOfCanvasFor(const Scene& scene) {
    if (scene.world) {
        // A game is for playing, and needs less room around it for the working.
        const bool isGame = std::any_of(scene.shapes.begin(), scene.shapes.end(),
                                        [](const SceneShape& entry) { return entry.body.isSteered(); });
        return isGame ? 0.88 : 0.76;
    }
    if (scene.crowd) return scene.shapes.size() > kHandfulOfShapes ? 0.82 : 0.64;
    return scene.motion ? 0.76 : 0.64;
}

}  // namespace

Secrets secretsOf(const Scene& scene, const Asked& asked) {
    return scene.hasPair() ? Secrets(asked, scene.trace()) : Secrets(asked);
}

Figure sceneFigure(const Scene& scene, const Viewport& view, LabelMetrics metrics, const FigureOptions& options) {
    if (scene.world) return worldFigure(scene, view, metrics, options);
    if (scene.crowd) return crowdFigure(scene, view, metrics, options);
    const bool bare = options.conceal && !options.asked;
    const Secrets secrets = options.conceal && options.asked ? secretsOf(scene, *options.asked) : Secrets();
    Sketch sketch(view, metrics, bare ? Focus{} : options.focus);
    for (const Focus& topic : options.alsoLit) sketch.light(topic);
    for (const Bounds& area : options.covered) sketch.reserve(area);
    const Vec2 rulers = options.grid ? drawGrid(sketch, metrics) : Vec2{};
    drawPictures(sketch, scene, options);
    const std::vector<ShapeLook> looks = looksOf(scene, options);
    std::optional<Working> working;
    const bool showsPair = scene.hasPair() && !options.hides(scene.a) && !options.hides(scene.b);
    if (showsPair && !bare) {
        working = Working{.trace = scene.trace(),
                          .overlays = options.overlays,
                          .checks = options.checks,
                          .marksHits = options.marksHits && !options.conceal,
                          .rulers = rulers,
                          .concealed = options.conceal,
                          .secrets = secrets,
                          .axis = scene.axis};
    }

    if (working) {
        if (options.shading && !options.conceal) drawShading(sketch, *options.shading);
        scene.test().drawUnderShapes(sketch, *working);
        drawPartsAndBounds(sketch, *working);
        if (working->shows(Overlay::Outline)) drawHitOutline(sketch, *working);
    }
    drawShapes(sketch, scene, options, looks);
    if (working) scene.test().drawOverShapes(sketch, *working);
    if (showsPair && scene.motion) drawThrow(sketch, scene, options, secrets);
    if (working) {
        scene.test().drawWorking(sketch, *working);
        if (working->shows(Overlay::Swing)) drawSwungAxis(sketch, scene, *working);
        if (working->shows(Overlay::RayHit) || sketch.lights(kRayHitFocus)) drawSight(sketch, scene, *working, options);
        if (working->shows(Overlay::PushOut) && working->trace.hit && !options.conceal) drawPushOut(sketch, scene);
    }
    drawAnnotations(sketch, scene, options.annotations, secrets);
    labelShapes(sketch, scene, options, looks, secrets, working && scene.test().profile().crowdedFigure);
    return sketch.finish();
}

Shading shadeMistake(const Viewport& view, const Mistake& mistake, const Shape& a, const Shape& b, Touching touching) {
    return shadeDisagreement(view, Bounds::at({}, view.size), answersByPlace(mistake, a, b, touching));
}

Bounds hitZone(const Scene& scene) {
    return contactZone(bounds(placedAt(scene.shapeA(), {})), bounds(scene.shapeB()));
}

Viewport fitScene(const Scene& scene, Vec2 size, std::optional<Bounds> alsoShown, std::span<const Bounds> covered) {
    const Bounds all = areaToFit(scene, alsoShown);
    return keptClear(Viewport::fitting(all, size, shareOfCanvasFor(scene)), all, covered);
}

std::vector<Bounds> insetsOf(const Scene& scene, Overlays overlays, Vec2 size, LabelMetrics metrics) {
    std::vector<Bounds> insets;
    if (!scene.hasPair() || scene.world || scene.crowd) return insets;
    const auto shows = [&](Overlay overlay) { return overlays.has(overlay) && scene.test().offers(overlay); };
    if (shows(Overlay::Swing)) {
        const SwingDial dial({.size = size}, metrics);
        const Vec2 corner = dial.middle - Vec2{dial.radius, dial.radius};
        insets.push_back({corner.x, corner.y, size.x, size.y});
    }
    // The card finds itself a free corner. This makes sure that there is one, for numbers of the usual length.
    const Vec2 squares{11 * metrics.em, std::min(4 * metrics.em, size.y / 8) + 3.3 * metrics.em};
    if (shows(Overlay::Squares)) insets.push_back(Bounds::at(size - squares, squares));
    return insets;
}

}  // namespace hitbox
