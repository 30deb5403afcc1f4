#include "ui/workbench/crowd_panel.h"

#include <fmt/core.h>

#include "base/number.h"
#include "crowd/grid.h"
#include "figure/crowd_figure.h"
#include "scene/census.h"
#include "scene/crowd_words.h"
#include "scene/editing.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"
#include "ui/workbench/figure_painter.h"
#include "ui/workbench/verdict_card.h"

namespace hitbox {
namespace {

bool showsCrowdPart(const Bench& bench, CrowdPart part) {
    return bench.exploring || bench.staging.crowdParts.has(part);
}

/// The round numbers from `low` to `high`, and `also`.
std::vector<double> roundSteps(double low, double high, double also) {
    std::vector<double> steps;
    for (double power = kSmallestCell; power <= high; power = tidy(power * 10)) {
        for (const double multiple : {1, 2, 3, 4, 5, 6, 8}) {
            if (const double step = tidy(power * multiple); step >= low && step <= high) steps.push_back(step);
        }
    }
    const auto place = std::lower_bound(steps.begin(), steps.end(), also);
    if (place == steps.end() || *place != also) steps.insert(place, also);
    return steps;
}

std::vector<BroadPhase> methodsOnOffer(const Bench& bench) {
    const BroadPhase chosen = bench.scene().crowd->search.method;
    std::vector<BroadPhase> methods{BroadPhase::All};
    if (showsCrowdPart(bench, CrowdPart::Methods)) methods = bench.staging.methods;
    for (const BroadPhase method : {chosen, bench.exploring ? BroadPhase::CentreGrid : chosen}) {
        if (std::count(methods.begin(), methods.end(), method) == 0) methods.push_back(method);
    }
    return methods;
}

/// The steps come from the scene as it was before the slide, or they would shift under the pointer.
void drawSliders(Column& column, const Bench& bench, CrowdSettings& settings) {
    const Scene& scene = bench.scene();
    const Scene& before = bench.history.committed();
    if (settings.search.usesCells() && showsCrowdPart(bench, CrowdPart::Cell)) {
        const std::shared_ptr<const Census> census = censusOf(scene);
        const double usual = cellFor(census->boxes, {});
        const double start = before.crowd ? before.crowd->search.cell.value_or(usual) : usual;
        double cell = census->cell;
        if (steppedSlider(column, "crowd.cell", tr("Cell size"), cell,
                          roundSteps(usual / 25, std::min(usual * 50, kLargestCell), start)))
            settings.search.cell = cell;
        if (!bench.concealed) valueRow(column, tr("Entries in cells"), groupedNumber(census->entries));
        column.gap(0.4);
    }
    if (settings.search.method == BroadPhase::Sweep && showsCrowdPart(bench, CrowdPart::Axis)) {
        constexpr std::array kAxes{msg("x"), msg("y")};
        column.caption(tr("Sort along"));
        choiceOf(column, "crowd.axis", kAxes, settings.search.axis);
        column.endRow();
    }
    if (auto count = static_cast<double>(settings.count); showsCrowdPart(bench, CrowdPart::Count)) {
        const auto fewest = static_cast<double>(std::max<size_t>(2, fewestInCrowd(before)));
        if (steppedSlider(column, "crowd.count", tr("Shapes"), count,
                          roundSteps(fewest, kMaxShapes, static_cast<double>(before.shapes.size()))))
            settings.count = static_cast<size_t>(count);
    }
}

void drawGenerator(Column& column, const Bench& bench, CrowdRecipe& recipe) {
    constexpr std::array kArrangements{msg("Spread out"), msg("One huge shape"), msg("Column"), msg("Heap")};
    constexpr std::array kKinds{msg("Circles"), msg("Rectangles"), msg("Mixed")};
    column.heading(tr("Make a crowd"));
    choiceOf(column, "crowd.arrangement", kArrangements, recipe.arrangement);
    column.endRow();
    choiceOf(column, "crowd.kinds", kKinds, recipe.kinds);
    if (button(column, "crowd.shuffle", tr("Shuffle"), {.quiet = true}))
        recipe.seed = recipe.seed % kHighestCrowdSeed + 1;
    column.caption(tr("seed {}", recipe.seed));
    column.heading(tr(msg("heading", "Show")));
    for (const CrowdPart part : {CrowdPart::Structure, CrowdPart::Candidates}) {
        bool on = bench.staging.crowdParts.has(part);
        const std::string title = part == CrowdPart::Structure ? tr("The structure") : tr("One shape's candidates");
        if (checkBox(column, fmt::format("crowd.{}", kCrowdPartNames[static_cast<size_t>(part)]), title, on))
            bench.staging.crowdParts.set(part, on);
    }
    column.endRow();
}

}  // namespace

void drawCrowdCard(Column& column, const Bench& bench, std::optional<size_t> selected) {
    const Scene& scene = bench.scene();
    const bool usualRiddle = bench.riddle == kHitOrMiss;
    if (bench.concealed) return drawRiddle(column, tr(usualRiddle ? kHowManyTests : bench.riddle));
    const std::shared_ptr<const Census> census = censusOf(scene);
    const VerdictText text = describeCrowd(scene);
    const bool drops = census->pairs.dropped > 0;
    const Ink ink = drops ? kDroppedInk : Ink::Accent;
    Card card(column, {ink, kTint}, {ink, 0.5F});
    card.rich({{unbroken(text.headline) + "  ", FontRole::Title, ink},
               {unbroken(text.summary), FontRole::Bold, drops ? kDroppedInk : Ink::Hit}});
    std::vector<TextRun> runs{{text.sentence + " ", FontRole::Small}};
    if (const size_t lit = selected.value_or(scene.a);
        bench.staging.crowdParts.has(CrowdPart::Candidates) && lit < scene.shapes.size()) {
        const std::string candidates = groupedNumber(static_cast<double>(candidatesOf(scene, lit).size()));
        runs.push_back(
            {tr("Candidates for {}: {}.", scene.nameOf(lit), candidates) + " ", FontRole::SmallBold, kCandidateInk});
    }
    runs.push_back({crowdWarning(scene), FontRole::SmallBold, Ink::Warning});
    // Room for more than it usually says, so that the controls below stay under the pointer.
    const double top = card.y();
    card.rich(runs);
    const double line = TextLayout(column.ui, {{"x", FontRole::Small}}, card.width()).size().y;
    const double lines = card.width() < column.ui.em(24) ? 3 : 2;
    card.take(std::max(0.0, top + lines * line - card.y()));
}

bool CrowdPanel::hasAnything(const Bench& bench) {
    constexpr std::array kParts{CrowdPart::Methods, CrowdPart::Cell, CrowdPart::Axis, CrowdPart::Count,
                                CrowdPart::Plot};
    return std::any_of(kParts.begin(), kParts.end(), [&](CrowdPart part) { return showsCrowdPart(bench, part); });
}

void CrowdPanel::measure(const Scene& scene, std::span<const BroadPhase> methods) {
    const std::shared_ptr<const Census> census = censusOf(scene);
    const PairSearch wanted{.cell = census->cell, .axis = scene.crowd->search.axis};
    if (census->boxes != measuredBoxes_) curves_.clear();
    measuredBoxes_ = census->boxes;
    std::vector<GrowthCurve> curves;
    for (const BroadPhase method : methods) {
        const PairSearch search{method, wanted.cell, wanted.axis};
        const bool stale = (search.usesCells() && wanted.cell != measuredSearch_.cell) ||
                           (method == BroadPhase::Sweep && wanted.axis != measuredSearch_.axis);
        const auto known =
            std::find_if(curves_.begin(), curves_.end(), [&](const GrowthCurve& old) { return old.method == method; });
        curves.push_back(stale || known == curves_.end() ? measureGrowth(measuredBoxes_, search) : *known);
    }
    curves_ = std::move(curves);
    measuredSearch_ = wanted;
}

void CrowdPanel::drawMethods(Column& column, const Bench& bench, PairSearch& search) const {
    const BroadPhase chosen = search.method;
    const bool brief = column.ui.brief();
    for (const GrowthCurve& curve : curves_) {
        std::vector<TextRun> label{{methodTitle(curve.method), FontRole::SmallBold, inkOf(curve.method)}};
        const size_t tests =
            curve.method == chosen ? censusOf(bench.scene())->tests : static_cast<size_t>(curve.points.back().y);
        if (!bench.concealed && !brief) label.push_back({"  " + testsInWords(tests), FontRole::Small, Ink::Muted});
        if (!brief && curve.method == BroadPhase::CentreGrid && bench.exploring)
            label.push_back({" · " + tr("a mistake"), FontRole::Small, Ink::Muted});
        if (button(column, fmt::format("crowd.method.{}", nameOf(curve.method)), label,
                   {.selected = curve.method == chosen,
                    .enabled = !bench.frozen,
                    .wide = !brief,
                    .role = ControlRole::Choice}))
            search.method = curve.method;
    }
    column.gap(0.3);
}

void CrowdPanel::drawPlot(Column& column, const Bench& bench) const {
    Ui& ui = column.ui;
    const BroadPhase chosen = bench.scene().crowd->search.method;
    std::vector<GrowthCurve> curves = curves_;
    // The mistake's tests are few because it leaves pairs out.
    if (chosen != BroadPhase::CentreGrid)
        std::erase_if(curves, [](const GrowthCurve& curve) { return curve.method == BroadPhase::CentreGrid; });
    column.heading(tr("Tests against the number of shapes"));
    if (!showsCrowdPart(bench, CrowdPart::Methods) && curves.size() > 1) {
        for (const GrowthCurve& curve : curves)
            column.caption(methodTitle(curve.method), inkOf(curve.method), FontRole::SmallBold);
    }
    const Bounds box = column.take(ui.em(bench.exploring || ui.brief() ? 8 : 12));
    paintFigure(ui, growthPlot(curves, chosen, box.size(), ui.labelMetrics()), box.topLeft(), Ink::Panel);
}

void CrowdPanel::change(Ui& ui, const Bench& bench, const CrowdSettings& settings) {
    if (settings == crowdSettingsOf(bench.scene())) return;
    // Sliding down and up again brings back the shapes that were placed by hand.
    if (changing_ && bench.history.committed().crowd) bench.history.cancel();
    applyCrowdSettings(bench.scene(), settings);
    changing_ = true;
    ui.animating = true;
}

void CrowdPanel::drawControls(Column& column, const Bench& bench, const SceneCanvas& canvas) {
    const Scene& scene = bench.scene();
    // Among many, the other methods are counted again when the drag is over.
    if (!canvas.dragging() || scene.shapes.size() <= kManyShapes || curves_.empty())
        measure(scene, methodsOnOffer(bench));
    CrowdSettings settings = crowdSettingsOf(scene);
    if (showsCrowdPart(bench, CrowdPart::Methods)) drawMethods(column, bench, settings.search);
    if (!bench.frozen) drawSliders(column, bench, settings);
    change(column.ui, bench, settings);
}

void CrowdPanel::draw(Column& column, const Bench& bench, const SceneCanvas& canvas) {
    drawControls(column, bench, canvas);
    if (showsCrowdPart(bench, CrowdPart::Plot) && !bench.concealed) drawPlot(column, bench);
    if (!bench.exploring) return;
    CrowdSettings settings = crowdSettingsOf(bench.scene());
    drawGenerator(column, bench, settings.recipe);
    change(column.ui, bench, settings);
}

void CrowdPanel::follow(const Ui& ui, const Bench& bench, SceneCanvas& canvas) {
    if (!ui.pointerDown() && std::exchange(changing_, false)) bench.history.commit();
    const Scene& scene = bench.scene();
    const std::optional<CrowdSettings> now = scene.crowd ? std::optional(crowdSettingsOf(scene)) : std::nullopt;
    const std::optional<CrowdSettings> before = std::exchange(followed_, now);
    if (!now || !before) return;
    if (now->recipe != before->recipe) {
        canvas.fit();
    } else if (now->count != before->count) {
        canvas.reframe();
    }
}

}  // namespace hitbox
