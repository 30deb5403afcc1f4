#pragma once

#include "ui/views/view.h"
#include "ui/workbench/game_stage.h"

namespace hitbox {

/// The games, with every switch. Each waits where it was left while another is on show.
class GamesView final : public View {
public:
    /// Without `first`, it opens on the first of the list.
    GamesView(Shell& shell, const GameKind* first);

    void draw(Ui& ui, Panes& panes, const Bounds& area) override;
    ViewSummary summary() const override { return {.game = demonstration_ ? &*demonstration_ : &games_[chosen_]}; }

private:
    Game& game() { return demonstration_ ? *demonstration_ : games_[chosen_]; }
    void show(std::optional<Game> demonstration);
    void drawWayBack(Ui& ui, Bounds& area);
    void drawChoices(Ui& ui, const Bounds& area);
    void drawInsides(Ui& ui, const Bounds& area);

    GameStage stage_;
    std::vector<Game> games_;
    size_t chosen_ = 0;
    std::optional<Game> demonstration_;  ///< The autopilot's game, on show instead of the learner's.
    bool comparing_ = false;
};

}  // namespace hitbox
