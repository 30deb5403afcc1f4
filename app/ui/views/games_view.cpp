#include "ui/views/games_view.h"

#include "ui/toolkit/widgets.h"

namespace hitbox {

void GamesView::drawChoices(Ui& ui, const Bounds& area) {
    constexpr std::array<std::string_view, 3> kAims{
        "Catch 20 gems before three hazards catch you.",
        "Walk to the goal, and watch game_over. With gravity on, ↑ jumps.",
        "The ball reverses whenever the test hits. It starts too deep for that to work."};
    Panel panel(ui, "games", area);
    GameKind kind = game_.kind();
    if (choiceOf(panel, "game", kGameTitles, kind)) {
        game_ = Game(kind, game_.settings());
        stage_.reset();
    }
    panel.note(kAims[static_cast<size_t>(kind)]);
    panel.gap(0.5);
    drawWatch(panel, game_);
    panel.gap(0.6);
    std::vector<Setting> settings;
    for (const SettingInfo& info : allSettings()) {
        if (info.game == kind) settings.push_back(info.setting);
    }
    stage_.drawSettings(panel, game_, settings);
}

void GamesView::drawInsides(Ui& ui, const Bounds& area) {
    Panel panel(ui, "insides", area, {0.9, 0.8}, 34);
    panel.scrollWithPageKeys(kAlt);
    const bool collector = game_.kind() == GameKind::Collector;
    constexpr std::array<std::string_view, 2> kTabs{"Live code", "Compare the rules"};
    if (collector) choiceOf(panel, "insides", kTabs, comparing_);
    panel.endRow();
    if (!collector || !comparing_) return stage_.drawLiveCode(panel, game_);
    stage_.drawReplay(panel, game_);
    panel.gap(0.3);
    if (!button(panel, "replay.autopilot", "Let the autopilot play a minute")) return;
    GameSetup demonstration{GameKind::Collector, game_.settings(), {}, 60 * 60};
    demonstration.settings[Setting::Autopilot] = 1;
    demonstration.settings[Setting::Setup] = static_cast<int>(CollectorSetup::Endless);
    game_ = demonstration.start();
    stage_.reset();
}

void GamesView::draw(Ui& ui, Panes& panes, const Bounds& area) {
    const PaneAreas areas = panes.arrange(ui, area, {"Settings", "Game", "Working"});
    stage_.run(ui, game_);
    if (areas.left) drawChoices(ui, *areas.left);
    if (areas.middle) stage_.drawField(ui, *areas.middle, game_);
    if (areas.right) drawInsides(ui, *areas.right);
    if (ui.shortcut(Key::Space) || ui.shortcut(Key::PageDown)) stage_.togglePlay(game_);
}

}  // namespace hitbox
