#include "base/message.h"
#include "base/number.h"
#include "figure/layers.h"
#include "scene/outcome.h"

namespace hitbox {
namespace {

void drawSweptOutline(Sketch& sketch, const Shape& shape, Vec2 flight) {
    for (const Hull& part : hullsOf(shape)) {
        std::vector<Vec2> corners = part.corners();
        for (const Vec2 corner : part.corners()) corners.push_back(corner + flight);
        const std::vector<Vec2> outline = sketch.outlineOf(Hull::around(std::move(corners), part.radius()));
        sketch.polygon(outline, {Ink::A, 0.06F});
        sketch.path(outline, {{Ink::A, 0.5F}, 1, true}, true);
    }
}

void drawSamples(Sketch& sketch, const Shape& shape, const ThrowRun& run) {
    constexpr double kClosestPixels = 4;
    Vec2 drawn;
    for (const Vec2& sample : run.samples) {
        const bool catching = run.caught && &sample == &run.samples.back();
        if (!catching && length(sample - drawn) * sketch.view().zoom < kClosestPixels * sketch.pen()) continue;
        drawn = sample;
        sketch.shape(moved(shape, sample), {{catching ? Ink::Hit : Ink::A, catching ? 1 : 0.55F}, catching ? 2.4 : 1.1},
                     catching ? 0.2F : 0);
    }
}

void markUntested(Sketch& sketch, const Scene& scene, Vec2 travel) {
    constexpr size_t kMostLabels = 8;
    size_t labels = 0;
    for (const size_t index : shapesInTheWay(scene, travel)) {
        const Shape& shape = scene.shapes[index].shape;
        sketch.shape(shape, {Ink::Warning, 1.8, true}, 0);
        const Bounds box = sketch.view().toPixels(bounds(shape));
        if (labels++ < kMostLabels) sketch.label(tr("not tested"), {box.centre().x, box.bottom}, {0, 1}, Ink::Warning);
    }
}

}  // namespace

void drawThrow(Sketch& sketch, const Scene& scene, const FigureOptions& options, const Secrets& secrets) {
    const Shape& a = scene.shapeA();
    const Throw& motion = *scene.motion;
    const ThrowReport report = runThrow(scene);
    const ThrowRun& run = report.run(scene.cure);
    const auto beside = [&](Vec2 travel, double side) {
        return sketch.at(centre(a) + travel + Vec2{side * bounds(a).width() / 2, 0});
    };
    if (options.conceal && options.asked) {
        // Where the samples end, and in what colour, is the verdict.
        drawSweptOutline(sketch, a, report.flight);
        if (run.target != scene.shapeB()) sketch.shape(run.target, {Ink::B, 1.2, true}, 0.05F);
    }
    if (!options.conceal) {
        drawSweptOutline(sketch, a, report.flight);
        if (run.target != scene.shapeB()) sketch.shape(run.target, {Ink::B, 1.2, true}, 0.05F);
        drawSamples(sketch, a, run);
        if (report.contact) {
            const Shape touching = moved(a, *report.contact);
            sketch.shape(touching, {Ink::Accent, 1.8, true}, 0);
            sketch.arrow(sketch.at(centre(touching)), sketch.at(centre(touching)) + report.normal * 2.2 * sketch.em(),
                         {Ink::Accent, 1.6});
            sketch.label(tr("first contact"), beside(*report.contact, -1), {-1, -1}, Ink::Accent);
        }
        constexpr std::array kEndings{msg("caught"), msg("caught"), msg("jumped through"), msg("never in contact")};
        const std::string ending = tr(kEndings[static_cast<size_t>(report.outcome(scene.cure))]);
        sketch.label(ending, beside(run.samples.back(), 1), {1, 0}, run.caught ? Ink::Hit : Ink::Miss);
        markUntested(sketch, scene, run.samples.back());
    }
    const Vec2 tip = sketch.at(centre(a) + motion.velocity);
    sketch.arrow(sketch.at(centre(a)), tip, {Ink::A, 2.6});
    sketch.ring(tip, 7 * sketch.pen(), {Ink::A, 1.4});
    sketch.reserve(Bounds::around(tip).grown(8 * sketch.pen()));
    sketch.label(tr("speed {}", secrets.shown("speed", roundedNumber(length(motion.velocity), 1))), tip, {1, 0},
                 Ink::A);
}

}  // namespace hitbox
