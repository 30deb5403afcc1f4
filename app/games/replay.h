#pragma once

#include "games/game.h"

namespace hitbox {

/// An object that one rule catches and the other lets by.
struct RuleDifference {
    collector::Object object;
    CatchRule caughtBy = CatchRule::Band;
    int step = 0;
};

struct CatchCounts {
    int objects = 0;
    int band = 0;
    int nearest = 0;
};

struct RuleComparison {
    CatchCounts gems;
    CatchCounts hazards;
    std::vector<RuleDifference> differences;

    /// What moving from the band to the nearest point did to the player, from the counts.
    std::string gemFinding() const;
    std::string hazardFinding() const;
};

/// Replays a collector game's remembered paddle positions under both rules. An object counts once both rules have
/// caught it or it has fallen out of their reach.
RuleComparison compareRules(const Game& game);

}  // namespace hitbox
