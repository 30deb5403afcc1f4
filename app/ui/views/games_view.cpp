#include "ui/views/games_view.h"

#include "games/all_games.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {

GamesView::GamesView(Shell& shell, const GameKind* first) : stage_(shell) {
    for (const GameKind* kind : allGames()) {
        if (kind == first) chosen_ = games_.size();
        games_.emplace_back(*kind);
    }
}

void GamesView::show(std::optional<Game> demonstration) {
    demonstration_ = std::move(demonstration);
    stage_.reset(stage_.pausesOnContact());
}

void GamesView::drawWayBack(Ui& ui, Bounds& area) {
    const Bounds strip = cutTop(ui, area, "demonstration", 0.3);
    // The scroll bar of the strip's first, cramped frame needs one more to go away.
    if (strip.height() != std::exchange(ui.remembered("demonstration.shown"), strip.height())) ui.animating = true;
    ui.fill(strip, {Ink::Accent, kTint});
    Panel panel(ui, "demonstration", strip, {0.7, 0.35});
    panel.caption(tr("The autopilot's game"), Ink::Text, FontRole::SmallBold);
    if (button(panel, "replay.leave", tr("Back to my game"), {.atRight = true})) show(std::nullopt);
}

void GamesView::drawChoices(Ui& ui, const Bounds& area) {
    Panel panel(ui, "games", area);
    std::vector<Message> titles;
    for (const GameKind* kind : allGames()) titles.push_back(kind->title);
    if (choiceOf(panel, "game", titles, chosen_)) show(std::nullopt);
    panel.note(tr(game().kind().aim));
    panel.gap(0.5);
    drawWatch(panel, game());
    panel.gap(0.6);
    stage_.drawSettings(panel, game(), game().kind().settings);
}

void GamesView::drawInsides(Ui& ui, const Bounds& area) {
    Panel panel(ui, "insides", area, {0.9, 0.8}, 34);
    panel.scrollWithPageKeys(kAlt);
    const RuleComparison* comparison = game().kind().comparison;
    constexpr std::array kTabs{msg("Live code"), msg("Compare the rules")};
    if (comparison) choiceOf(panel, "insides", kTabs, comparing_);
    panel.endRow();
    if (!comparison || !comparing_) return stage_.drawLiveCode(panel, game());
    stage_.drawReplay(panel, game());
    panel.gap(0.3);
    if (button(panel, "replay.autopilot", tr("Let the autopilot play a minute")))
        show(comparison->demonstration(game().settings()));
}

void GamesView::draw(Ui& ui, Panes& panes, const Bounds& area) {
    PaneAreas areas =
        panes.arrange(ui, area, {.names = {msg("Settings"), msg("Game"), msg("Working")}, .tallPicture = true});
    stage_.run(ui, game());
    if (areas.left) drawChoices(ui, *areas.left);
    if (areas.middle && demonstration_) drawWayBack(ui, *areas.middle);
    if (areas.middle) stage_.drawField(ui, *areas.middle, game());
    if (areas.right) drawInsides(ui, *areas.right);
    if (ui.shortcut(Key::Space) || ui.shortcut(Key::PageDown)) stage_.togglePlay(game());
}

}  // namespace hitbox
