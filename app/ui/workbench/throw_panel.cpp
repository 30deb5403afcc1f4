#include "ui/workbench/throw_panel.h"

#include <fmt/core.h>

#include "base/number.h"
#include "figure/catch_plot.h"
#include "scene/outcome.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"
#include "ui/workbench/figure_painter.h"
#include "ui/workbench/verdict_card.h"

namespace hitbox {
namespace {

void drawOutcome(Column& column, const Scene& scene, const ThrowReport& report, bool withSafeStep) {
    const ThrowRun& run = report.run(scene.cure);
    const ThrowOutcome outcome = report.outcome(scene.cure);
    const Ink ink = inkOf(outcome);
    Card card(column, {ink, kTint}, {ink, 0.5F});
    card.text(throwHeadline(outcome), FontRole::Title, ink);
    valueRow(card, tr("Longest step"), roundedNumber(run.longestStep), Ink::A);
    if (withSafeStep)
        valueRow(card, tr("Largest safe step"), run.safeStep ? roundedNumber(*run.safeStep) : tr("any"), Ink::Accent);
}

bool drawControls(Column& column, Scene& scene) {
    Throw& motion = *scene.motion;
    // The path through B is the same at any speed but zero, so the slider's range is measured at a steady one.
    const Vec2 probe = direction(motion.velocity, {0, 1}) * length(extent(scene).size());
    const double safeStep = runThrow(scene.shapeA(), scene.shapeB(), scene.touching, {probe}).safeStep;
    // Always enough to tunnel with.
    const double topSpeed = 120 * std::max(1.0, std::ceil(safeStep / 50));
    double speed = length(motion.velocity);
    const bool faster =
        slider(column, "throw.speed", tr("Speed, units per 1/60 s"), speed, 1, std::max(topSpeed, speed));
    if (faster) {
        const Vec2 velocity = direction(motion.velocity, {0, 1}) * speed;
        motion.velocity = Bounds{}
                              .grown(kMaxCoordinate)
                              .nearestTo({std::round(velocity.x * 100) / 100, std::round(velocity.y * 100) / 100});
    }
    const bool rate = slider(column, "throw.fps", tr("Frames a second"), motion.framesPerSecond, kLowestFrameRate,
                             std::max(120.0, motion.framesPerSecond));
    column.gap(0.2);
    return checkBox(column, "throw.long_frame", tr("One long frame (100 ms)"), motion.longFrame) || faster || rate;
}

void drawCures(Column& column, const Bench& bench, const ThrowReport& report) {
    constexpr std::array kResults{msg("✓ caught"), msg("✗ false catch"), msg("✗ missed"), msg("✓ no contact")};
    const bool brief = column.ui.brief();
    if (!brief) column.heading(tr("The same throw, with each cure"));
    for (size_t index = 0; index < kCureNames.size(); ++index) {
        const auto cure = static_cast<Cure>(index);
        const bool right = report.run(cure).caught == report.contact.has_value();
        std::vector<TextRun> label{{cureTitle(cure) + "  ", FontRole::SmallBold},
                                   {tr(kResults[static_cast<size_t>(report.outcome(cure))]), FontRole::Small,
                                    right ? Ink::Text : Ink::Warning},
                                   {" · " + testsInWords(report.run(cure)), FontRole::Small, Ink::Muted}};
        if (column.ui.presenting) label.pop_back();
        if (!button(
                column, fmt::format("cure.{}", nameOf(cure)), label,
                {.selected = bench.scene().cure == cure, .wide = !column.ui.presenting, .role = ControlRole::Choice}))
            continue;
        bench.scene().cure = cure;
        bench.history.commit();
    }
}

}  // namespace

bool showsThrowOutcome(const Bench& bench) {
    return bench.exploring || bench.staging.shows(Part::Throw) || bench.staging.shows(Part::Cures);
}

bool drawThrowControls(Column& column, const Bench& bench) {
    if (!bench.staging.shows(Part::Cures) || bench.concealed)
        return bench.staging.shows(Part::Throw) && drawControls(column, bench.scene());
    drawCures(column, bench, runThrow(bench.scene()));
    return false;
}

bool drawThrowPanel(Column& column, const Bench& bench) {
    Ui& ui = column.ui;
    Scene& scene = bench.scene();
    const auto shows = [&](Part part) { return bench.exploring || bench.staging.shows(part); };
    const ThrowReport report = runThrow(scene);
    if (!bench.concealed && showsThrowOutcome(bench))
        drawOutcome(column, scene, report, shows(Part::Plot) || shows(Part::Cures));
    if (bench.concealed && ui.askingClass) drawRiddle(column, tr(kIsItCaught));
    column.gap(0.5);
    // Where the pane is short, the cures come first: they are what such a page asks about.
    const bool cures = shows(Part::Cures) && !bench.concealed;
    const bool curesFirst = ui.brief() && !bench.exploring;
    if (cures && curesFirst) drawCures(column, bench, report);
    bool changed = false;
    if (shows(Part::Throw) && bench.frozen) {
        valueRow(column, tr("Speed, units per 1/60 s"),
                 bench.secrets().shown("speed", roundedNumber(length(scene.motion->velocity))));
        valueRow(column, tr("Frames a second"),
                 bench.secrets().shown("fps", roundedNumber(scene.motion->framesPerSecond)));
    } else if (shows(Part::Throw)) {
        changed = drawControls(column, scene);
    }
    if (bench.concealed) return changed;
    if (const std::string note = shapesInTheWayNote(scene, report.run(scene.cure).samples.back()); !note.empty()) {
        column.gap(0.3);
        column.text(note, FontRole::Small, Ink::Warning);
    }
    if (cures && !curesFirst) drawCures(column, bench, report);
    if (shows(Part::Plot) && report.contact) {
        column.heading(tr("Catch rate without a cure, over 100 staggered throws"));
        const Bounds box = column.take(ui.em(8));
        paintFigure(ui, catchPlot(scene, report, box.size(), ui.labelMetrics()), box.topLeft(), Ink::Panel);
    }
    column.gap(0.6);
    return changed;
}

}  // namespace hitbox
