#include "figure/world_figure.h"

#include "base/number.h"
#include "figure/layers.h"
#include "scene/world_scene.h"
#include "sketch/throng.h"

namespace hitbox {
namespace {

constexpr size_t kMostOutlined = 300;

Timeline startOf(const Scene& scene) {
    const auto world = std::make_shared<const World>(worldOf(scene));
    return {world, world->settings().methods.front()};
}

class WorldDrawing {
public:
    WorldDrawing(Sketch& sketch, const Scene& scene, const FigureOptions& options, const Timeline& timeline)
        : sketch_(sketch), scene_(scene), options_(options), world_(timeline.world()), state_(timeline.state()) {}

    void drawShapes() {
        Throng throng(sketch_);
        for (size_t index = scene_.shapes.size(); index-- > 0;) {
            if (!shows(index)) continue;
            const SceneShape& entry = scene_.shapes[index];
            const Shape shape = shapeNow(index);
            const bool selected = options_.selected == index;
            const Stroke stroke{inkNow(index), selected ? 3 : 1.8, entry.body.response == Response::Cross};
            if (entry.picture) {
                sketch_.image(entry.picture->image, entry.picture->frameOn(shape), {.flipped = entry.picture->flipped});
                if (!options_.world.playing) sketch_.hitbox(shape, stroke);
            } else if (scene_.shapes.size() > kMostOutlined && !selected) {
                throng.add(shape, stroke.paint.ink);
            } else {
                sketch_.shape(shape, stroke, 0.18F);
            }
        }
        throng.finish();
    }

    /// At the start each has a ring to drag it by.
    void drawVelocities() {
        for (const size_t index : world_.movers()) {
            const bool selected = options_.selected == index;
            if (!shows(index) || (!selected && world_.movers().size() > kFewMovers)) continue;
            const Vec2 velocity = state_.bodies[index].velocity;
            const Vec2 middle = centre(shapeNow(index));
            const Vec2 tip = sketch_.at(middle + velocity * stepsInAnArrow(world_.settings()));
            sketch_.arrow(sketch_.at(middle), tip, {inkNow(index), 2.2});
            if (options_.world.inLesson) continue;
            if (state_.step > 0 || !options_.names || velocity == Vec2{} || world_.body(index).isSteered()) continue;
            sketch_.ring(tip, 7 * sketch_.pen(), {inkNow(index), 1.4});
            sketch_.reserve(Bounds::around(tip).grown(8 * sketch_.pen()));
        }
    }

    /// An edit is always to the start, so that is where the handles are.
    void drawSelection(size_t index, bool withStart) {
        const Shape& start = scene_.shapes[index].shape;
        const Ink ink = inkOf(scene_, index);
        if (shapeNow(index) != start || state_.bodies[index].gone) {
            if (!withStart) return;
            sketch_.shape(start, {.paint = ink, .width = 1.4, .dashed = true}, 0);
            labelShape(tr(msg("where a shape starts", "start")), start, ink);
        }
        if (options_.resizeHandles) drawResizeHandles(sketch_, start, ink);
        drawKnobs(sketch_, scene_, options_);
    }

    /// They go with the shapes that they are about.
    void drawRemarks() {
        const Annotations& annotations = options_.annotations;
        if (annotations.drawings.empty() && annotations.callouts.empty()) return;
        Scene now = scene_;
        for (const size_t index : world_.movers()) now.shapes[index].shape = shapeNow(index);
        drawAnnotations(sketch_, now, annotations,
                        options_.conceal && options_.asked ? Secrets(*options_.asked) : Secrets());
    }

    void drawNames(bool onlyTroubles) {
        constexpr size_t kMostLabels = 24;
        size_t labels = 0;
        for (size_t index = 0; index < scene_.shapes.size() && labels < kMostLabels; ++index) {
            const Trouble trouble = state_.bodies[index].trouble;
            const bool listed = scene_.shapes.size() <= kHandfulOfShapes || options_.selected == index;
            const bool named = listed && !(options_.world.inLesson && scene_.shapes[index].name.empty());
            const bool troubled = trouble == Trouble::Wedged || trouble == Trouble::NotANumber;
            // A lesson goes on speaking of the wall while the ball meets it.
            const bool landmark = options_.world.inLesson && !world_.body(index).moves() && !isCramped(sketch_);
            if (!troubled && (!named || !shows(index) || (onlyTroubles && !landmark))) continue;
            ++labels;
            std::string text = scene_.nameOf(index);
            if (troubled) text = trouble == Trouble::Wedged ? tr("{} is wedged", text) : tr("{} is at NaN", text);
            labelShape(text, shapeNow(index), inkNow(index));
        }
    }

private:
    bool shows(size_t index) const { return !state_.bodies[index].gone && !options_.hides(index); }
    Shape shapeNow(size_t index) const {
        return world_.body(index).moves() ? world_.shapeAt(index, state_.bodies[index].position) : world_.shape(index);
    }
    Ink inkNow(size_t index) const {
        return state_.bodies[index].trouble == Trouble::None ? inkOf(scene_, index) : Ink::Hit;
    }

    void labelShape(std::string text, const Shape& shape, Ink ink) {
        const Bounds pixels = sketch_.view().toPixels(bounds(shape));
        const Vec2 size = sketch_.labelSize(text);
        const bool inside = ink == Ink::Muted && pixels.width() > size.x * 1.5 && pixels.height() > size.y * 1.3;
        std::vector<LabelSpot> spots = spotsAround(pixels);
        if (inside) spots.insert(spots.begin(), {pixels.centre(), {}});
        sketch_.label(std::move(text), std::move(spots), ink);
    }

    Sketch& sketch_;
    const Scene& scene_;
    const FigureOptions& options_;
    const World& world_;
    const WorldState& state_;
};

}  // namespace

Figure worldFigure(const Scene& scene, const Viewport& view, LabelMetrics metrics, const FigureOptions& options) {
    const WorldMoment& moment = options.world;
    std::optional<Timeline> start;
    const Timeline& timeline = moment.timeline ? *moment.timeline : start.emplace(startOf(scene));
    const std::vector<WorldContact>& contacts = timeline.state().contacts;

    Sketch sketch(view, metrics, options.focus);
    for (const Focus& topic : options.alsoLit) sketch.light(topic);
    for (const Bounds& area : options.covered) sketch.reserve(area);
    if (options.grid) drawGrid(sketch, metrics);
    drawTiles(sketch, timeline.world().settings().tiles, moment);
    drawTrails(sketch, timeline, /*withFuture=*/moment.foretells && !options.conceal && !moment.playing);
    WorldDrawing drawing(sketch, scene, options, timeline);
    drawing.drawShapes();
    const bool showsContact = moment.contact && *moment.contact < contacts.size() && !options.conceal;
    if (showsContact) {
        drawContact(sketch, timeline.world(), contacts[*moment.contact]);
    } else if (!moment.playing || stepsInAnArrow(timeline.world().settings()) == 1) {
        drawing.drawVelocities();
    }
    if (options.selected && !moment.playing) drawing.drawSelection(*options.selected, /*withStart=*/!showsContact);
    drawing.drawRemarks();
    if (options.names) drawing.drawNames(/*onlyTroubles=*/moment.playing || showsContact || isCramped(sketch));
    return sketch.finish();
}

Bounds worldExtent(const Scene& scene) {
    Bounds all = extent(scene);
    const World world = worldOf(scene);
    if (world.movers().size() > kFewMovers) return all;
    for (const size_t index : world.movers()) {
        const Vec2 tip = centre(world.shape(index)) + world.body(index).velocity * stepsInAnArrow(world.settings());
        if (all.grown(length(all.size())).contains(tip)) all = all.joined(Bounds::around(tip));
    }
    if (!world.settings().stopAfter) return all;
    for (const Method method : world.settings().methods) {
        for (const WorldState& state : forecast(world, method)) {
            for (const size_t index : world.movers())
                all = all.joined(extent({{{world.shapeAt(index, state.bodies[index].position)}}}));
        }
    }
    return all;
}

std::string describeMoment(const Scene& scene, const WorldMoment& moment) {
    std::optional<Timeline> start;
    const Timeline& timeline = moment.timeline ? *moment.timeline : start.emplace(startOf(scene));
    return tr("{}, step {}.", titleOf(timeline.method()), timeline.step()) + " " +
           describeStep(scene, timeline.state());
}

}  // namespace hitbox
