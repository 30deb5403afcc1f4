#include "figure/scene_figure.h"

#include <fmt/core.h>

#include "base/number.h"
#include "figure/layers.h"
#include "geometry/contact_zone.h"
#include "geometry/push_out.h"

namespace hitbox {
namespace {

void drawOrigin(Sketch& sketch, const Shape& shape, Ink ink, bool labelled) {
    const Vec2 spot = sketch.at(position(shape));
    const double size = 5.5 * sketch.pen();
    const Vec2 reference = sketch.at(core(shape).topLeft());
    if (length(reference - spot) > 2 * size) sketch.line(reference, spot, {{ink, 0.7F}, 1.2, true});
    sketch.disc(spot, size, Ink::Canvas);
    sketch.ring(spot, size, {ink, 1.6});
    sketch.line(spot - Vec2{size * 1.6, 0}, spot + Vec2{size * 1.6, 0}, {ink, 1.3});
    sketch.line(spot - Vec2{0, size * 1.6}, spot + Vec2{0, size * 1.6}, {ink, 1.3});
    sketch.reserve(Bounds::around(spot).grown(size));
    const Vec2 outward = position(shape) - centre(shape);
    const Vec2 side{0, outward.y < 0 ? -1.0 : 1.0};
    if (labelled)
        sketch.label(fmt::format("x, y = {}, {}", roundedNumber(shape.x, 4), roundedNumber(shape.y, 4)),
                     spot + side * size, side, ink);
}

/// The edge that a line of edges() works out is drawn only while that line is in focus; until then it is there,
/// unseen, for the pointer to find.
void drawEdges(Sketch& sketch, const Shape& shape, Ink ink) {
    const std::vector<Vec2> corners = cornersOf(sketch.view().toPixels(core(shape)));
    constexpr std::array kEdges{Focus::Top, Focus::Right, Focus::Bottom, Focus::Left};
    for (size_t index = 0; index < kEdges.size(); ++index) {
        sketch.line(corners[index], corners[(index + 1) % 4],
                    {{ink, sketch.focus() == kEdges[index] ? 1.0F : 0.0F}, 3.5, false, kEdges[index]});
    }
}

void drawShapes(Sketch& sketch, const Scene& scene, const FigureOptions& options) {
    const bool marks = options.marksHits && !options.conceal;
    for (size_t index = scene.shapes.size(); index-- > 0;) {
        const Shape& shape = scene.shapes[index].shape;
        const Ink ink = inkOf(scene, index);
        const bool inPair = ink != Ink::Muted;
        const bool colliding = !inPair && marks && scene.collidesWithAny(index);
        const bool lit = options.selected == index || (inPair && sketch.focus() == Focus::Verdict);
        sketch.shape(shape,
                     {colliding ? Ink::Hit : ink, lit                   ? 3.0
                                                  : inPair || colliding ? 2.0
                                                                        : 1.2},
                     inPair ? 0.14F : 0.08F);
        if (inPair) sketch.spare(shape);
        if (inPair && shape.kind == ShapeKind::Rect) drawEdges(sketch, shape, ink);
    }
    if (!marks || !scene.hasPair() || !options.checks.all() || !scene.trace().hit ||
        scene.trace().test != TestKind::RectRect)
        return;
    const Bounds a = core(scene.shapeA());
    const Bounds b = core(scene.shapeB());
    const Bounds shared{std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
                        std::min(a.bottom, b.bottom)};
    sketch.box(sketch.view().toPixels(shared), {Ink::Hit, 0.3F});
    sketch.frame(sketch.view().toPixels(shared), {Ink::Hit, 2.2, false, Focus::Verdict});
}

void drawName(Sketch& sketch, const Scene& scene, size_t index, const FigureOptions& options) {
    const Shape& shape = scene.shapes[index].shape;
    const Ink ink = inkOf(scene, index);
    const bool colliding = ink == Ink::Muted && options.marksHits && !options.conceal && scene.collidesWithAny(index);
    std::string name = scene.nameOf(index);
    if (ink != Ink::Muted && !scene.shapes[index].name.empty()) name = (ink == Ink::A ? "A: " : "B: ") + name;
    if (colliding) name += " collides";
    const Bounds pixels = sketch.view().toPixels(bounds(shape));
    const Vec2 size = sketch.labelSize(name);
    const bool inside =
        pixels.width() > size.x * 1.5 && pixels.height() > size.y * (shape.kind == ShapeKind::Rect ? 1.3 : 5);
    // In a crowd, searching for a place for every name would cost more than the rest of the frame.
    constexpr size_t kCrowd = 20;
    if (ink == Ink::Muted && scene.shapes.size() > kCrowd)
        return sketch.fixedLabel(name, inside ? pixels.centre() : Vec2{pixels.centre().x, pixels.top - 2},
                                 {0, inside ? 0.0 : -1.0}, colliding ? Ink::Hit : ink);
    // A wide shape's name stands to one side, clear of whatever lands on its middle.
    const bool wide = pixels.width() > size.x * 3 && pixels.width() > pixels.height() * 3;
    // A circle's goes in the half that the triangle to the other shape leaves free.
    const Shape& other = scene.hasPair() && index == scene.a ? scene.shapeB() : scene.shapes[scene.a].shape;
    const double upward = core(other).nearestTo(centre(shape)).y < centre(shape).y ? -0.3 : 0.3;
    const Vec2 spot =
        pixels.centre() - (shape.kind == ShapeKind::Circle ? Vec2{0, pixels.height() * upward}
                                                           : Vec2{wide ? (pixels.width() - size.x * 1.2) / 2 : 0, 0});
    sketch.label(name, inside ? spot : Vec2{pixels.centre().x, pixels.top}, {0, inside ? 0.0 : -1.0},
                 colliding ? Ink::Hit : ink);
}

void drawPushOut(Sketch& sketch, const Scene& scene) {
    const Vec2 move = pushOut(scene.shapeA(), scene.shapeB()).move();
    const Vec2 from = centre(scene.shapeA());
    sketch.shape(moved(scene.shapeA(), move), {Ink::A, 1.4, true}, 0);
    sketch.arrow(sketch.at(from), sketch.at(from + move), {Ink::Text, 2.4});
    sketch.label(fmt::format("push {}, {}", roundedNumber(tidy(move.x)), roundedNumber(tidy(move.y))),
                 sketch.at(from + move), {1, -1}, Ink::Text);
}

}  // namespace

Figure sceneFigure(const Scene& scene, const Viewport& view, LabelMetrics metrics, const FigureOptions& options) {
    Sketch sketch(view, metrics, options.conceal ? Focus::None : options.focus);
    for (const Bounds& area : options.covered) sketch.reserve(area);
    const Vec2 rulers = options.grid ? drawGrid(sketch, metrics) : Vec2{};
    const bool works = scene.hasPair() && !options.conceal;
    const auto working = works ? std::optional<Working>(std::in_place, scene, options) : std::nullopt;
    if (options.shading && works) drawShading(sketch, *options.shading);
    if (working) drawZones(sketch, *working);
    drawShapes(sketch, scene, options);
    if (working && working->shows(Overlay::Squares)) drawSquares(sketch, *working, rulers);
    if (scene.hasPair() && scene.motion) drawThrow(sketch, scene, options);
    if (working) (usesChecks(working->trace.test) ? drawChecks : drawDistance)(sketch, *working, rulers);
    if (working && working->shows(Overlay::PushOut) && working->trace.hit) drawPushOut(sketch, scene);

    if (options.selected && options.resizeHandles) {
        for (const Grip& grip : resizeGrips(scene, *options.selected)) {
            const Bounds handle = Bounds::around(sketch.at(grip.at)).grown(3.5 * sketch.pen());
            sketch.box(handle, Ink::Canvas);
            sketch.frame(handle, {inkOf(scene, *options.selected), 1.4});
        }
    }
    // The pair is labelled first, so that it never loses its place to a bystander.
    for (const bool pair : {true, false}) {
        for (size_t index = 0; index < scene.shapes.size(); ++index) {
            const Shape& shape = scene.shapes[index].shape;
            if ((inkOf(scene, index) != Ink::Muted) != pair) continue;
            const bool hasHandle = shape.kind == ShapeKind::Rect || origin(shape) != Vec2{};
            if (hasHandle && options.overlays.has(Overlay::Origins) && (pair || options.selected == index)) {
                // Beside a circle's many labels, an origin at the plain corner is not worth another.
                const bool crowded = working && !usesChecks(working->trace.test) && origin(shape) == Vec2{};
                drawOrigin(sketch, shape, inkOf(scene, index),
                           options.names && (!crowded || options.selected == index));
            } else if (options.conceal && shape.kind == ShapeKind::Circle) {
                sketch.disc(sketch.at(centre(shape)), 3 * sketch.pen(), inkOf(scene, index));
            } else if (options.shading && index == scene.a) {
                sketch.disc(sketch.at(position(shape)), 3.5 * sketch.pen(), Ink::A);
            }
            if (options.names) drawName(sketch, scene, index, options);
        }
    }
    return sketch.finish();
}

Bounds hitZone(const Scene& scene) {
    const ContactZone zone(placedAt(scene.shapeA(), {}), scene.shapeB());
    return zone.box.grown(zone.radius);
}

Viewport fitScene(const Scene& scene, Vec2 size, std::optional<Bounds> alsoShown) {
    Bounds all = extent(scene).joined(alsoShown.value_or(extent(scene)));
    if (scene.motion && scene.hasPair()) {
        const Vec2 flight = runThrow(scene.shapeA(), scene.shapeB(), scene.touching, *scene.motion).flight;
        all = all.joined(bounds(moved(scene.shapeA(), flight)))
                  .joined(bounds(moved(scene.shapeA(), scene.motion->velocity)));
    }
    return Viewport::fitting(all, size, scene.motion ? 0.76 : 0.64);
}

}  // namespace hitbox
