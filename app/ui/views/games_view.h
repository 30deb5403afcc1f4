#pragma once

#include "ui/views/view.h"
#include "ui/workbench/game_stage.h"

namespace hitbox {

/// The three games, with every switch.
class GamesView final : public View {
public:
    GamesView(Shell& shell, GameKind first) : stage_(shell), game_(first) {}

    void draw(Ui& ui, Panes& panes, const Bounds& area) override;
    ViewSummary summary() const override { return {.game = &game_}; }

private:
    void drawChoices(Ui& ui, const Bounds& area);
    void drawInsides(Ui& ui, const Bounds& area);

    GameStage stage_;
    Game game_;
    bool comparing_ = false;
};

}  // namespace hitbox
