#pragma once

#include "games/collector/collector.h"
#include "games/rule_comparison.h"

namespace hitbox::collector {

/// Replays a game's remembered paddle positions under both rules. An object counts once the game or both rules have
/// caught it, or it has fallen out of their reach.
const RuleComparison& bandAgainstNearest();

}  // namespace hitbox::collector
