#include "ui/workbench/throw_panel.h"

#include <fmt/core.h>

#include "base/number.h"
#include "base/text.h"
#include "figure/catch_plot.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"
#include "ui/workbench/figure_painter.h"
#include "ui/workbench/verdict_card.h"

namespace hitbox {
namespace {

void drawOutcome(Column& column, const ThrowReport& report, Cure cure, bool withSafeStep) {
    const bool caught = report.run(cure).caught;
    const Ink ink = caught ? Ink::Hit : report.contact ? Ink::Warning : Ink::Miss;
    Card card(column, {ink, kTint}, {ink, 0.5F});
    card.text(caught           ? (report.contact ? "CAUGHT" : "FALSE CATCH")
              : report.contact ? "TUNNELLED"
                               : "NO CONTACT",
              FontRole::Title, ink);
    valueRow(card, "Longest step", roundedNumber(report.longestStep), Ink::A);
    if (withSafeStep)
        valueRow(card, "Largest safe step", report.contact ? roundedNumber(report.safeStep) : "any", Ink::Accent);
}

bool drawControls(Column& column, Throw& motion, double safeStep) {
    // Always enough to tunnel with.
    const double topSpeed = 120 * std::max(1.0, std::ceil(safeStep / 50));
    double speed = length(motion.velocity);
    const bool faster = slider(column, "throw.speed", "Speed, units per 1/60 s", speed, 1, std::max(topSpeed, speed));
    if (faster) {
        const Vec2 velocity = direction(motion.velocity, {0, 1}) * speed;
        motion.velocity = Bounds{}
                              .grown(kMaxCoordinate)
                              .nearestTo({std::round(velocity.x * 100) / 100, std::round(velocity.y * 100) / 100});
    }
    const bool rate = slider(column, "throw.fps", "Frames a second", motion.framesPerSecond, kLowestFrameRate,
                             std::max(120.0, motion.framesPerSecond));
    column.gap(0.2);
    return checkBox(column, "throw.long_frame", "One long frame (100 ms)", motion.longFrame) || faster || rate;
}

void drawCures(Column& column, const ThrowReport& report, Cure& chosen) {
    constexpr std::array<std::string_view, kCureNames.size()> kTitles{"No cure", "Bound the step", "Thicken",
                                                                      "Four substeps", "Sweep"};
    column.heading("The same throw, with each cure");
    for (size_t index = 0; index < kTitles.size(); ++index) {
        const ThrowRun& run = report.runs[index];
        const bool right = run.caught == report.contact.has_value();
        const std::string_view result = run.caught ? (right ? "caught" : "false catch")
                                        : right    ? "no contact"
                                                   : "missed";
        const std::vector<TextRun> label{
            {fmt::format("{}  ", kTitles[index]), FontRole::SmallBold},
            {fmt::format("{} {}", right ? "✓" : "✗", result), FontRole::Small, right ? Ink::Text : Ink::Warning},
            {" · " + counted(run.samples.size(), "test"), FontRole::Small, Ink::Muted}};
        if (button(column, fmt::format("cure.{}", kCureNames[index]), label,
                   {.selected = chosen == static_cast<Cure>(index), .wide = true}))
            chosen = static_cast<Cure>(index);
    }
}

}  // namespace

bool drawThrowPanel(Column& column, const Bench& bench) {
    Ui& ui = column.ui;
    Scene& scene = bench.scene();
    Staging& staging = bench.staging;
    const auto shows = [&](Part part) { return bench.exploring || staging.shows(part); };
    const ThrowReport report = runThrow(scene.shapeA(), scene.shapeB(), scene.touching, *scene.motion);
    if (!bench.concealed && (shows(Part::Throw) || shows(Part::Cures)))
        drawOutcome(column, report, staging.cure, shows(Part::Plot) || shows(Part::Cures));
    if (bench.concealed && ui.askingClass) drawRiddle(column, "Is it caught?");
    column.gap(0.5);
    bool changed = false;
    if (shows(Part::Throw) && bench.frozen) {
        valueRow(column, "Speed, units per 1/60 s", roundedNumber(length(scene.motion->velocity)));
        valueRow(column, "Frames a second", roundedNumber(scene.motion->framesPerSecond));
    } else if (shows(Part::Throw)) {
        // The path through B is the same at any speed but zero, so the slider's range is measured at a steady one.
        const Vec2 probe = direction(scene.motion->velocity, {0, 1}) * length(extent(scene).size());
        changed = drawControls(column, *scene.motion,
                               runThrow(scene.shapeA(), scene.shapeB(), scene.touching, {probe}).safeStep);
    }
    if (bench.concealed) return changed;
    if (shows(Part::Cures)) drawCures(column, report, staging.cure);
    if (shows(Part::Plot) && report.contact) {
        column.heading("Catch rate without a cure, over 100 staggered throws");
        const Bounds box = column.take(ui.em(8));
        paintFigure(ui, catchPlot(scene, report, box.size(), ui.labelMetrics()), box.topLeft(), Ink::Panel);
    }
    column.gap(0.6);
    return changed;
}

}  // namespace hitbox
