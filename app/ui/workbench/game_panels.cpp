// GameStage's side panels.
#include <fmt/core.h>

#include "course/facts.h"
#include "figure/game_figure.h"
#include "figure/shading.h"
#include "ui/toolkit/widgets.h"
#include "ui/workbench/figure_painter.h"
#include "ui/workbench/game_stage.h"
#include "ui/workbench/verdict_card.h"

namespace hitbox {
namespace {

void drawRulePictures(Column& column, const GameSettings& settings) {
    Ui& ui = column.ui;
    column.heading("Where the rules disagree, by centre");
    const double half = std::floor((column.width() - ui.em(0.5)) / 2);
    const Bounds captions = column.take(ui.em(1.4));
    const Bounds row = column.take(std::min(half, ui.em(7.5)));
    for (const bool hazard : {false, true}) {
        const double radius = hazard ? collector::kHazardRadius : collector::kGemRadius;
        const Bounds box = Bounds::at({hazard ? row.right - half : row.left, row.top}, {half, row.height()});
        ui.write(ui.fitted(fmt::format("{}, r {}", hazard ? "Hazard" : "Gem", radius), FontRole::Small, half),
                 {box.left, captions.centre().y}, FontRole::Small, Ink::Text);
        ui.fill(box, Ink::Canvas);
        paintFigure(ui, ruleFigure(settings, radius, box.size(), ui.labelMetrics()), box.topLeft());
        ui.outline(box, Ink::Border);
    }
    column.gap(0.2);
    column.rich({{"Only the band (dashed)", FontRole::Small, kFalseHitInk},
                 {" · ", FontRole::Small, Ink::Muted},
                 {"only the nearest point (solid)", FontRole::Small, kFalseMissInk}});
}

}  // namespace

void drawWatch(Column& column, const Game& game) {
    const Facts facts = game.watch();
    const FactWriter writer(facts, {}, false);
    Card card(column, Ink::Canvas, Ink::Border);
    card.text("Watch", FontRole::SmallBold, Ink::Muted);
    for (const Fact& fact : facts) {
        const bool* flag = std::get_if<bool>(&fact.value);
        const bool hidden = column.ui.askingClass;
        valueRow(card, fact.name, hidden ? "?" : writer.text({fact.name, Span::Style::Live}),
                 flag && *flag && !hidden ? Ink::Accent : Ink::Text, FontRole::Mono);
    }
}

void GameStage::drawSettings(Column& column, Game& game, const std::vector<Setting>& settings) {
    for (const Setting setting : settings) {
        const SettingInfo& info = allSettings()[static_cast<size_t>(setting)];
        const std::string id = fmt::format("setting.{}", info.key);
        int value = game.settings()[setting];
        if (info.kind == SettingInfo::Kind::Flag) {
            bool on = value != 0;
            checkBox(column, id, info.label, on);
            value = on ? 1 : 0;
        } else if (info.kind == SettingInfo::Kind::Choice) {
            column.caption(info.label);
            choiceOf(column, id, info.choices, value);
        } else {
            double number = value;
            slider(column, id, info.label, number, 0, info.highest);
            value = static_cast<int>(number);
            column.gap(0.2);
        }
        column.endRow();
        game.set(setting, value);
    }
}

void GameStage::drawLiveCode(Panel& panel, const Game& game) {
    const Scene pair = game.testedPair();
    if (!pair.hasPair()) return panel.note("Nothing is near enough to test.");
    const bool concealed = panel.ui.askingClass;
    panel.caption(fmt::format("{} and {}", pair.nameOf(0), pair.nameOf(1)), Ink::Muted, FontRole::SmallBold);
    if (button(panel, "game.sandbox", "Open in the sandbox", {.quiet = true, .atRight = true})) {
        playing_ = false;
        shell_.openInSandbox(pair);
    }
    drawVerdict(panel, pair, {}, concealed);
    panel.gap(0.4);
    code_.draw(panel, shell_, pair.trace(), kAllChecks, concealed, Focus::None);
}

void GameStage::drawReplay(Column& column, Game& game) {
    drawRulePictures(column, game.settings());
    column.heading("This game, replayed under both rules");
    if (playing_) return column.note("Pause to compare.");
    const std::pair now{game.lastStep(), game.settings()};
    if (now != std::exchange(comparedGame_, now) || !comparison_) comparison_ = compareRules(game);
    column.text(comparison_->gemFinding(), FontRole::Small);
    column.gap(0.3);
    column.text(comparison_->hazardFinding(), FontRole::Small);
    column.gap(0.4);
    for (const RuleDifference& difference : comparison_->differences) {
        const std::string label = fmt::format("{}: only the {}", difference.object.name(),
                                              difference.caughtBy == CatchRule::Band ? "band" : "nearest point");
        if (button(column, fmt::format("replay.{}", difference.object.number), label,
                   {.selected = game.step() == difference.step}))
            game.seek(difference.step);
    }
}

}  // namespace hitbox
