#pragma once

#include "base/toml_field.h"
#include "games/game.h"

namespace hitbox {

/// A page's `[game]` table.
struct GameSetup {
    const GameKind* kind = nullptr;
    GameSettings settings;
    std::vector<SettingInfo> controls;  ///< The switches that the learner is given.
    int startAt = 0;                    ///< Steps that are played, hands off, before the page opens.
    bool pauseOnContact = false;

    Game start() const;
};

/// One line of a stored solution: "respond = true", "right+jump 20", "wait 60" or "seek 300".
struct GameMove {
    std::optional<SettingId> setting;
    bool seeks = false;
    GameInput input;
    int value = 0;  ///< The setting's new value, the step to seek, or how many steps to play.
};

GameSetup readGameSetup(const TomlField& table);
std::vector<GameMove> readGameMoves(const TomlField& list, const GameSetup& setup);
void playMoves(Game& game, const std::vector<GameMove>& moves);

}  // namespace hitbox
