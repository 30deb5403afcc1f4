#include "course/worksheet_figures.h"

#include "base/message.h"
#include "base/number.h"
#include "course/page_view.h"
#include "figure/svg.h"
#include "figure/world_figure.h"
#include "games/game_figure.h"
#include "scene/outcome.h"
#include "sketch/axis.h"

namespace hitbox {
namespace {

/// In pixels. The style sheet prints five or six of them to a millimetre.
Vec2 paperSizeFor(FigureUse use) {
    constexpr std::array<Vec2, 3> kSizes{{{400, 250}, {470, 310}, {330, 190}}};
    return kSizes[static_cast<size_t>(use)];
}

/// The screen's grid is too faint to print.
void darkenGrid(Figure& figure) {
    for (Mark& mark : figure.marks) {
        if (mark.kind != Mark::Kind::Boxes) continue;
        if (mark.paint.ink == Ink::Grid) mark.paint = {Ink::Muted, 0.3F};
        if (mark.paint.ink == Ink::Border) mark.paint = {Ink::Muted, 0.6F};
    }
}

/// Lines between the grid's own, so that a place can be found without a ruler.
void addFineGrid(Figure& figure, const Viewport& view) {
    const double coarse = gridStep(view, figure.metrics);
    if (coarse <= 1) return;
    const bool inFives = std::round(coarse / std::pow(10, std::floor(std::log10(coarse)))) == 5;
    const double step = coarse / (inFives ? 5 : 2);
    Mark lines{Mark::Kind::Boxes, {}, {Ink::Muted, 0.13F}};
    for (const Axis axis : kBothAxes) {
        const double first = std::ceil(axis.along(view.visible().topLeft()) / step);
        const int count = static_cast<int>(axis.along(view.visible().size()) / step) + 1;
        for (int offset = 0; offset < count; ++offset) {
            const double place = (first + offset) * step;
            const double at = std::floor(axis.along(view.toPixels(Vec2{place, place})));
            lines.points.insert(lines.points.end(), {axis.point(at, 0), axis.point(at + 1, axis.across(view.size))});
        }
    }
    figure.marks.insert(figure.marks.begin(), std::move(lines));
}

struct FigureWords {
    std::string title;
    std::string description;  ///< For those who cannot see it.
    std::string caption;
};

std::string figureHtml(Figure figure, const Viewport& view, FigureUse use, const FigureWords& words,
                       SvgImages& images) {
    constexpr std::array<std::string_view, 3> kClasses{"question", "drawing", "answer"};
    darkenGrid(figure);
    if (use == FigureUse::Drawing) addFineGrid(figure, view);
    const std::string caption =
        words.caption.empty() ? "" : "<figcaption>" + xmlEscaped(words.caption) + "</figcaption>\n";
    return fmt::format("<figure class=\"{}\">\n{}{}</figure>\n", kClasses[static_cast<size_t>(use)],
                       toSvg(figure, Theme::Light, words.title, words.description, &images), caption);
}

/// What the window has in its fields. Empty where there would be too many to read.
std::string shapeNumbersCaption(const Scene& scene, const Staging& staging) {
    constexpr size_t kMostShapes = 3;
    constexpr size_t kMostFields = 8;
    if (scene.shapes.size() > kMostShapes) return "";
    std::vector<std::string> shapes;
    for (size_t index = 0; index < scene.shapes.size(); ++index) {
        const Shape& shape = scene.shapes[index].shape;
        std::vector<std::string> numbers;
        for (const ShapeField& field : writtenFields(shape))
            numbers.push_back(fmt::format("{}\u00A0{}", field.key, exactNumber(numberIn(shape, field))));
        if (!staging.hides(index) && numbers.size() <= kMostFields)
            shapes.push_back(fmt::format("{}: {}", scene.nameOf(index), fmt::join(numbers, ", ")));
    }
    return fmt::format("{}", fmt::join(shapes, "\n"));
}

Viewport paperView(const Page& page, const Tableau& tableau, FigureUse use) {
    const Scene& scene = tableau.scene;
    const Vec2 size = paperSizeFor(use);
    if (tableau.staging.frame) return fitFrame(*tableau.staging.frame, size);
    // The screen keeps room for every move of the dialogue. Paper needs it only for the answer and the drawings.
    std::optional<Bounds> room;
    const auto add = [&](const Bounds& area) { room = area.joined(room.value_or(area)); };
    if (use == FigureUse::Drawing) add(extent(page.task->solvedScene));
    for (const Drawing& drawing : tableau.staging.drawings) add(extentOf(drawing, scene));
    if (scene.hasPair() && !scene.world && (tableau.staging.drawsAllRoundB() || scene.compared())) add(hitZone(scene));
    Viewport view = fitScene(scene, size, room);
    constexpr double kCloser = 1.15;
    if (!scene.world && !scene.crowd && !scene.motion) view.zoom *= kCloser;
    return view;
}

/// A dial is of no use on paper, and the outline of a shape that has been pushed out is the drawing ready made.
void leaveToPencil(Overlays& overlays, const Scene& scene) {
    overlays.set(Overlay::Swing, false);
    overlays.set(Overlay::PushOut, false);
    if (scene.hasPair() && scene.trace().hit) overlays.set(Overlay::Axes, false);
}

std::string worldHtml(const Page& page, const Tableau& tableau, FigureUse use, FigureOptions options,
                      SvgImages& images) {
    const Viewport view = paperView(page, tableau, use);
    const Performance played = perform(page, tableau.scene, tableau.playback);
    std::string html;
    for (const Timeline& timeline : played.world.timelines()) {
        options.world = {.timeline = &timeline, .inLesson = true, .foretells = false};
        if (tableau.staging.showsContacts && !timeline.state().contacts.empty()) options.world.contact = 0;
        const FigureWords words{page.title, options.conceal ? page.title : describeMoment(tableau.scene, options.world),
                                played.world.timelines().size() > 1 ? titleOf(timeline.method()) : ""};
        html += figureHtml(sceneFigure(tableau.scene, view, {}, options), view, use, words, images);
    }
    return html;
}

}  // namespace

std::string sceneHtml(const Page& page, const Tableau& tableau, FigureUse use, SvgImages& images) {
    const Scene& scene = tableau.scene;
    const Staging& staging = tableau.staging;
    if (scene.shapes.empty()) return "";
    FigureOptions options{staging.overlays, staging.checks};
    options.conceal = use != FigureUse::Answer && page.task && page.task->conceals;
    options.marksHits = staging.shows(Part::Verdict);
    options.asked = askedOn(page);
    options.hidden = staging.rights.hidden;
    options.crowdParts = staging.crowdParts;
    options.annotations = {staging.drawings, spotlightOn(tableau.pointed, Glossary(scene), staging).callouts};
    if (scene.world) return worldHtml(page, tableau, use, options, images);

    if (use == FigureUse::Drawing) leaveToPencil(options.overlays, scene);
    const Viewport view = paperView(page, tableau, use);
    const bool asksForAField = options.conceal && options.asked &&
                               std::any_of(options.asked->values.begin(), options.asked->values.end(),
                                           [&](const std::string& name) { return isGiven(scene, name); });
    FigureWords words{page.title, asksForAField ? page.title : describeShapes(scene)};
    // Where the screen has no fields, a question may be about the very numbers that they would hold.
    const bool hasFields = use == FigureUse::Question && staging.shows(Part::ShapeNumbers) && !asksForAField;
    if (hasFields || use == FigureUse::Drawing) words.caption = shapeNumbersCaption(scene, staging);
    Shading shading;
    if (scene.hasPair() && !options.conceal && scene.compared()) {
        shading = shadeMistake(view, *scene.compared(), scene.shapeA(), scene.shapeB(), scene.rule());
        options.shading = &shading;
        words.description += " " + comparisonLegend(scene);
        if (use != FigureUse::Answer) words.caption += "\n" + comparisonLegend(scene);
    }
    if (scene.hasPair() && use == FigureUse::Answer && options.marksHits) {
        const VerdictText verdict = describeOutcome(scene, staging.checks);
        words.description += fmt::format(" {}: {}", verdict.headline, verdict.sentence);
    }
    return figureHtml(sceneFigure(scene, view, {}, options), view, use, words, images);
}

std::string gameHtml(const Game& game, const Staging& staging, FigureUse use, SvgImages& images) {
    const FactWriter facts(game.watch(), {}, false);
    FigureWords words{tr(game.kind().title)};
    words.description = tr("{}, at step {}", words.title, game.step());
    for (const Fact& fact : game.watch())
        words.description += "; " + tr("{} is {}", fact.name, facts.text({fact.name, Span::Style::Live}));
    const Viewport view = fitGame(game, paperSizeFor(use));
    return figureHtml(gameFigure(game, view, {}, {.annotations = {staging.drawings}}), view, use, words, images);
}

std::string sharedImagesHtml(const SvgImages& images) {
    const std::string definitions = images.definitions();
    if (definitions.empty()) return "";
    return "<svg class=\"images\" width=\"0\" height=\"0\" aria-hidden=\"true\">\n" + definitions + "</svg>\n";
}

}  // namespace hitbox
