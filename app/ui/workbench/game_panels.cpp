// GameStage's side panels.
#include <fmt/core.h>

#include "course/facts.h"
#include "sketch/shading.h"
#include "ui/toolkit/widgets.h"
#include "ui/workbench/figure_painter.h"
#include "ui/workbench/game_stage.h"
#include "ui/workbench/verdict_card.h"

namespace hitbox {
namespace {

bool isPointedAt(std::string_view variable, const GameCues& cues) {
    const std::vector<std::string>& pointed = cues.spotlight.variables;
    return std::find(pointed.begin(), pointed.end(), variable) != pointed.end();
}

/// Rings what has been laid out since `top`, if the lesson points at that variable.
void ringIfPointed(Column& column, double top, std::string_view variable, const GameCues& cues) {
    if (!isPointedAt(variable, cues)) return;
    Ui& ui = column.ui;
    const Bounds row = Bounds{column.left(), top, column.right(), column.bottom()}.grown(ui.em(0.25), 0);
    ui.outline(row, Ink::Accent, ui.em(0.3), 2);
}

void drawRulePictures(Column& column, const RuleComparison& comparison, const GameSettings& settings) {
    Ui& ui = column.ui;
    const RuleComparison::Legend legend = comparison.legend();
    column.heading(legend.heading);
    const auto count = static_cast<double>(legend.captions.size());
    const double width = std::floor((column.width() - (count - 1) * ui.em(0.5)) / count);
    const double pitch = (column.width() - width) / std::max(1.0, count - 1);
    const Bounds captions = column.take(ui.em(1.4));
    const Bounds row = column.take(std::min(width, ui.em(7.5)));
    for (size_t index = 0; index < legend.captions.size(); ++index) {
        const Bounds box = Bounds::at({row.left + pitch * static_cast<double>(index), row.top}, {width, row.height()});
        ui.write(ui.fitted(legend.captions[index], FontRole::Small, width), {box.left, captions.centre().y},
                 FontRole::Small, Ink::Text);
        ui.fill(box, Ink::Canvas);
        paintFigure(ui, comparison.picture(index, settings, box.size(), ui.labelMetrics()), box.topLeft());
        ui.outline(box, Ink::Border);
    }
    column.gap(0.2);
    column.rich({{legend.falseHits, FontRole::Small, kFalseHitInk},
                 {" · ", FontRole::Small, Ink::Muted},
                 {legend.falseMisses, FontRole::Small, kFalseMissInk}});
}

}  // namespace

void drawWatch(Column& column, const Game& game, const GameCues& cues) {
    const Facts facts = game.watch();
    FactWriter writer(facts, {}, false);
    writer.translatesValues = false;
    Card card(column, Ink::Canvas, Ink::Border);
    column.ui.outliner.rankNext(Outliner::Rank::Subheading);
    card.text(tr("Watch"), FontRole::SmallBold, Ink::Muted);
    for (const Fact& fact : facts) {
        const bool* flag = std::get_if<bool>(&fact.value);
        const bool hidden = column.ui.askingClass || cues.secrets.hides(fact.name);
        const double top = card.y();
        valueRow(card, fact.name, hidden ? "?" : writer.text({fact.name, Span::Style::Live}),
                 flag && *flag && !hidden ? Ink::Accent : Ink::Text, FontRole::Mono);
        ringIfPointed(card, top, fact.name, cues);
    }
}

void drawPointedValues(Column& column, const Game& game, const GameCues& cues) {
    const Facts facts = game.watch();
    FactWriter writer(facts, {}, false);
    writer.translatesValues = false;
    std::vector<TextRun> runs;
    const auto add = [&](const Fact& fact) {
        const bool hidden = column.ui.askingClass || cues.secrets.hides(fact.name);
        runs.push_back({fact.name + "\u00a0", FontRole::Mono, Ink::Muted});
        runs.push_back({(hidden ? "?" : writer.text({fact.name, Span::Style::Live})) + "   ", FontRole::Bold});
    };
    for (const Fact& fact : facts) {
        if (isPointedAt(fact.name, cues)) add(fact);
    }
    if (runs.empty() && !facts.empty()) add(facts.front());
    column.rich(runs);
}

void GameStage::drawSettings(Column& column, Game& game, const std::vector<SettingInfo>& settings) {
    for (const SettingInfo& info : settings) {
        const std::string id = fmt::format("setting.{}", info.key);
        int value = game.settings()[info.setting];
        const double top = column.y();
        if (info.kind == SettingInfo::Kind::Flag) {
            bool on = value != 0;
            checkBox(column, id, tr(info.label), on);
            value = on ? 1 : 0;
        } else if (info.kind == SettingInfo::Kind::Choice) {
            column.caption(tr(info.label));
            choiceOf(column, id, info.choices, value);
        } else {
            double number = value;
            slider(column, id, tr(info.label), number, 0, info.highest);
            value = static_cast<int>(number);
            column.gap(0.2);
        }
        ringIfPointed(column, top, info.key, cues_);
        column.endRow();
        if (info.restarts && value != game.settings()[info.setting]) reset(pauseOnContact_);
        game.set(info.setting, value);
    }
}

void GameStage::drawLiveCode(Panel& panel, const Game& game) {
    const Scene pair = game.testedPair();
    if (!pair.hasPair()) return panel.note(tr("Nothing is near enough to test."));
    const bool concealed = panel.ui.askingClass;
    panel.caption(tr("{} and {}", pair.nameOf(0), pair.nameOf(1)), Ink::Muted, FontRole::SmallBold);
    if (button(panel, "game.sandbox", tr("Open in the sandbox"), {.quiet = true, .atRight = true})) {
        playing_ = false;
        shell_.openInSandbox(pair);
    }
    drawVerdict(panel, pair, {}, concealed);
    panel.gap(0.4);
    code_.draw(panel, shell_, pair.trace(), kAllChecks, concealed,
               cues_.spotlight.topics.empty() ? Focus{} : cues_.spotlight.topics.front());
}

void GameStage::drawReplay(Column& column, Game& game) {
    if (column.ui.askingClass) {
        column.gap(0.4);
        return column.note(tr("The comparison is hidden while the class is asked."));
    }
    const RuleComparison& comparison = *game.kind().comparison;
    drawRulePictures(column, comparison, game.settings());
    column.heading(tr("This game, replayed under both rules"));
    if (playing_) return column.note(tr("Pause to compare."));
    const std::pair now{game.history().back(), game.settings()};
    if (now != std::exchange(comparedGame_, now)) findings_ = comparison.findings(game);
    for (const std::string& sentence : findings_.sentences) {
        column.text(sentence, FontRole::Small);
        column.gap(0.3);
    }
    for (const std::string& caveat : findings_.caveats) {
        column.note(caveat);
        column.gap(0.3);
    }
    column.gap(0.1);
    for (const RuleDifference& difference : findings_.differences) {
        if (button(column, fmt::format("replay.{}", difference.id), difference.label,
                   {.selected = game.step() == difference.step}))
            game.seek(difference.step);
    }
}

}  // namespace hitbox
