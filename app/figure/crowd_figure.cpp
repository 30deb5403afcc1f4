#include "figure/crowd_figure.h"

#include "crowd/grid.h"
#include "crowd/quadtree.h"
#include "figure/layers.h"
#include "scene/census.h"
#include "sketch/axis.h"
#include "sketch/throng.h"

namespace hitbox {
namespace {

constexpr Paint kLitArea{Ink::A, 0.13F};
constexpr size_t kMostSpokes = 120;
constexpr size_t kMostOutlines = 400;

/// Lines that are level or upright, which can be thousands, as one mark.
class Ruling {
public:
    explicit Ruling(Sketch& sketch, double pens = 1) : sketch_(sketch), thickness_(std::floor(pens * sketch.pen())) {}

    /// In pixels, from the top or the left.
    void add(Vec2 from, Vec2 to) {
        const Vec2 start{std::floor(from.x), std::floor(from.y)};
        const Vec2 end = Vec2{std::floor(to.x), std::floor(to.y)} + Vec2{thickness_, thickness_};
        const Bounds canvas = sketch_.canvas();
        if (Bounds::at(start, end - start).overlaps(canvas))
            corners_.insert(corners_.end(), {canvas.nearestTo(start), canvas.nearestTo(end)});
    }
    void finish(float strength) { sketch_.boxes(std::move(corners_), {Ink::Accent, strength}); }

private:
    Sketch& sketch_;
    double thickness_;
    std::vector<Vec2> corners_;
};

void drawCells(Sketch& sketch, const Census& census, BroadPhase method, std::optional<size_t> lit) {
    const Viewport& view = sketch.view();
    if (lit)
        sketch.box(view.toPixels(cellsFiledUnder(census.boxes[*lit], method, census.cell).area(census.cell)), kLitArea);
    const double pitch = census.cell * view.zoom;
    // Closer than this, the lines would be a tint anyway.
    if (pitch < 3) return sketch.box(sketch.canvas(), {Ink::Accent, 0.1F});
    Ruling ruling(sketch, pitch > 10 * sketch.em() ? 2 : 1);
    const Vec2 first = sketch.at(CellRange::under(view.visible(), census.cell).area(census.cell).topLeft());
    for (const Axis axis : kBothAxes) {
        for (int line = 0; axis.along(first) + line * pitch < axis.along(view.size); ++line) {
            const double at = axis.along(first) + line * pitch;
            ruling.add(axis.point(at, 0), axis.point(at, axis.across(view.size)));
        }
    }
    ruling.finish(static_cast<float>(std::clamp(pitch / 120, 0.16, 0.7)));
}

/// Each shape's shadow falls on the far edge of the canvas, where overlapping ones darken.
void drawShadows(Sketch& sketch, const Census& census, SortAxis sorted, std::optional<size_t> lit) {
    const Axis axis = kBothAxes[sorted == SortAxis::X ? 0 : 1];
    const double edge = axis.across(sketch.view().size) - 1.6 * sketch.em();
    const auto band = [&](const Bounds& box, double from, double to) {
        const Bounds pixels = sketch.view().toPixels(box);
        const double start = axis.along(pixels.topLeft());
        const double end = std::max(start + 1, axis.along(pixels.bottomRight()));
        return Bounds::around(axis.point(start, from)).joined(Bounds::around(axis.point(end, to)));
    };
    const double depth = 0.8 * sketch.em();
    std::vector<Vec2> shadows;
    Ruling drops(sketch);
    for (const Bounds& box : census.boxes) {
        const Bounds shadow = band(box, edge - depth, edge);
        if (!shadow.overlaps(sketch.canvas())) continue;
        shadows.insert(shadows.end(),
                       {sketch.canvas().nearestTo(shadow.topLeft()), sketch.canvas().nearestTo(shadow.bottomRight())});
        const double middle = axis.across(sketch.at(box.centre()));
        if (census.boxes.size() <= kMostSpokes && middle < edge)
            drops.add(axis.point(axis.along(shadow.topLeft()), middle), axis.point(axis.along(shadow.topLeft()), edge));
    }
    drops.finish(0.16F);
    const double layers = std::sqrt(static_cast<double>(shadows.size()) + 1);
    sketch.boxes(std::move(shadows), {Ink::Accent, static_cast<float>(std::clamp(3 / layers, 0.03, 0.35))});
    if (!lit) return;
    sketch.box(band(census.boxes[*lit], 0, edge), kLitArea);
    sketch.box(band(census.boxes[*lit], edge - depth, edge), Ink::A);
}

void drawSquares(Sketch& sketch, const Census& census, std::optional<size_t> lit) {
    const Quadtree tree(census.boxes);
    const Viewport& view = sketch.view();
    Ruling ruling(sketch, census.boxes.size() <= 2 * kHandfulOfShapes ? 2 : 1);
    for (const Quadtree::Node& node : tree.nodes()) {
        const Bounds square = view.toPixels(node.square);
        if (lit && !node.isSplit() && boxesMeet(node.square, census.boxes[*lit])) sketch.box(square, kLitArea);
        if (!node.isSplit() || square.width() < 4) continue;
        ruling.add({square.left, square.centre().y}, {square.right, square.centre().y});
        ruling.add({square.centre().x, square.top}, {square.centre().x, square.bottom});
    }
    ruling.finish(census.boxes.size() > 1000 ? 0.25F : 0.7F);
    sketch.frame(view.toPixels(tree.nodes().front().square), {{Ink::Accent, 0.6F}, 1.2});
}

/// While there are few enough to count.
void drawEveryPair(Sketch& sketch, const Scene& scene) {
    if (scene.shapes.size() > kHandfulOfShapes) return;
    for (size_t one = 0; one < scene.shapes.size(); ++one) {
        for (size_t other = 0; other < one; ++other) {
            sketch.line(sketch.at(centre(scene.shapes[one].shape)), sketch.at(centre(scene.shapes[other].shape)),
                        {{Ink::Accent, 0.45F}, 1.2});
        }
    }
}

void drawStructure(Sketch& sketch, const Scene& scene, const Census& census, std::optional<size_t> lit) {
    const PairSearch& search = scene.crowd->search;
    switch (search.method) {
        case BroadPhase::All: return drawEveryPair(sketch, scene);
        case BroadPhase::Grid:
        case BroadPhase::CentreGrid: return drawCells(sketch, census, search.method, lit);
        case BroadPhase::Sweep: return drawShadows(sketch, census, search.axis, lit);
        case BroadPhase::Quadtree: return drawSquares(sketch, census, lit);
    }
}

/// What a shape is part of matters more than whether it is a candidate, which its spoke shows too.
std::vector<Ink> crowdInks(const Census& census, std::span<const BoxId> candidates, const FigureOptions& options) {
    std::vector<Ink> inks(census.boxes.size(), Ink::Muted);
    for (const BoxId candidate : candidates) inks[candidate] = kCandidateInk;
    for (size_t index = 0; options.marksHits && !options.conceal && index < inks.size(); ++index) {
        if (census.ofShape[index].found() > 0) inks[index] = Ink::Hit;
        if (census.ofShape[index].dropped > 0) inks[index] = kDroppedInk;
    }
    return inks;
}

void drawMembers(Sketch& sketch, const Scene& scene, const Census& census, std::span<const Ink> inks,
                 const FigureOptions& options) {
    const Bounds visible = sketch.view().visible();
    const auto inSight = static_cast<size_t>(std::count_if(census.boxes.begin(), census.boxes.end(),
                                                           [&](const Bounds& box) { return boxesMeet(box, visible); }));
    const bool marksCentres = scene.crowd->search.method == BroadPhase::CentreGrid && inSight <= kHandfulOfShapes;
    // A heap would be a solid blot under fills that suit shapes apart.
    const bool heaped = census.pairs.colliding > static_cast<int64_t>(2 * inks.size());
    Throng throng(sketch);
    for (size_t index = inks.size(); index-- > 0;) {
        const Shape& shape = scene.shapes[index].shape;
        const Ink ink = inks[index];
        if (options.hides(index)) continue;
        if (inSight > kMostOutlines || census.boxes[index].width() * sketch.view().zoom < 4) {
            throng.add(shape, ink);
        } else {
            const bool large = census.boxes[index].width() * sketch.view().zoom > 6 * sketch.em();
            const float fill = ink == Ink::Muted || large ? 0.1F : 0.3F;
            sketch.shape(shape, {{ink, heaped ? 0.45F : 1}, ink == Ink::Muted ? 1.0 : 1.4},
                         heaped || scene.shapes[index].picture ? 0.02F : fill);
        }
        if (marksCentres) sketch.disc(sketch.at(centre(shape)), 2.5 * sketch.pen(), ink);
    }
    throng.finish();
}

void drawChosen(Sketch& sketch, const Shape& shape) {
    sketch.shape(shape, {Ink::A, 2.4}, 0.2F);
    // A speck among thousands needs a ring to be found by.
    const Bounds pixels = sketch.view().toPixels(bounds(shape));
    if (length(pixels.size()) < 0.7 * sketch.em()) sketch.ring(pixels.centre(), sketch.em(), {Ink::A, 2});
}

void labelMembers(Sketch& sketch, const Scene& scene, const Census& census, std::span<const Ink> inks,
                  const FigureOptions& options) {
    size_t labels = 0;
    for (size_t index = 0; index < inks.size() && labels < kHandfulOfShapes; ++index) {
        const bool dropped = inks[index] == kDroppedInk && census.pairs.dropped <= 3;
        if (options.hides(index) || (scene.shapes[index].name.empty() && !dropped)) continue;
        ++labels;
        const Bounds pixels = sketch.view().toPixels(bounds(scene.shapes[index].shape));
        const std::string name = scene.nameOf(index);
        sketch.label(dropped ? tr("{}: dropped", name) : name, {pixels.centre().x, pixels.top}, {0, -1},
                     dropped ? kDroppedInk : inkOf(scene, index));
    }
}

}  // namespace

Figure crowdFigure(const Scene& scene, const Viewport& view, LabelMetrics metrics, const FigureOptions& options) {
    const std::shared_ptr<const Census> kept = censusOf(scene);
    const Census& census = *kept;
    const bool structured = options.crowdParts.has(CrowdPart::Structure);
    const size_t chosen = options.selected.value_or(scene.a);
    const bool lights =
        options.crowdParts.has(CrowdPart::Candidates) && chosen < scene.shapes.size() && !options.hides(chosen);
    const std::vector<BoxId> candidates = lights ? candidatesOf(scene, chosen) : std::vector<BoxId>{};

    Sketch sketch(view, metrics);
    for (const Bounds& area : options.covered) sketch.reserve(area);
    // Its lines would be taken for cells.
    if (options.grid) drawGrid(sketch, metrics, GridLines::Hidden);
    if (structured) drawStructure(sketch, scene, census, lights ? std::optional(chosen) : std::nullopt);
    drawPictures(sketch, scene, options);
    for (const BoxId other : std::span(candidates).first(candidates.size() <= kMostSpokes ? candidates.size() : 0)) {
        sketch.line(sketch.at(centre(scene.shapes[chosen].shape)), sketch.at(centre(scene.shapes[other].shape)),
                    {{kCandidateInk, candidates.size() <= kHandfulOfShapes ? 0.8F : 0.3F}, 1.2});
    }
    const std::vector<Ink> inks = crowdInks(census, candidates, options);
    drawMembers(sketch, scene, census, inks, options);
    if (lights || options.selected) drawChosen(sketch, scene.shapes[chosen].shape);
    if (options.selected && options.resizeHandles && census.boxes[chosen].width() * view.zoom > 2 * sketch.em())
        drawResizeHandles(sketch, scene.shapes[chosen].shape, Ink::A);
    drawKnobs(sketch, scene, options);

    const bool secretive = options.conceal && options.asked;
    drawAnnotations(sketch, scene, options.annotations, secretive ? secretsOf(scene, *options.asked) : Secrets());
    if (options.names) labelMembers(sketch, scene, census, inks, options);
    return sketch.finish();
}

}  // namespace hitbox
