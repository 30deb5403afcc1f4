#include "games/replay.h"

#include <fmt/core.h>

#include <map>

namespace hitbox {
namespace {

struct Fate {
    collector::Object object;
    std::optional<int> band;
    std::optional<int> nearest;
};

std::string finding(std::string_view kind, const CatchCounts& counts, bool catchingHelps) {
    if (counts.objects == 0) return fmt::format("No {} have reached the paddle yet.", kind);
    const std::string_view effect = counts.nearest == counts.band ? "no stricter and no more forgiving"
                                    : (counts.nearest > counts.band) == catchingHelps ? "more forgiving"
                                                                                      : "stricter";
    return fmt::format("Of {} {}, the band {} {} and the nearest point {}: the nearest point is {}.", counts.objects,
                       kind, catchingHelps ? "catches" : "is hit by", counts.band, counts.nearest, effect);
}

}  // namespace

std::string RuleComparison::gemFinding() const {
    return finding("gems", gems, true);
}
std::string RuleComparison::hazardFinding() const {
    return finding("hazards", hazards, false);
}

RuleComparison compareRules(const Game& game) {
    const GameSettings& settings = game.settings();
    const double reach = std::max<double>(settings[Setting::Allowance], collector::kHazardRadius);
    const Bounds zone = core(collector::drawnPaddle(0)).grown(reach);
    std::map<int, Fate> fates;
    for (const GameState& remembered : game.history()) {
        const auto& state = std::get<collector::State>(remembered);
        for (const collector::Object& object : collector::objectsAt(state.step, settings)) {
            const Shape shape = object.at(state.step);
            const bool seenFromTheStart = object.at(game.firstStep()).y < zone.top;
            if (shape.y < zone.top || !seenFromTheStart) continue;
            Fate& fate = fates.try_emplace(object.number, Fate{object}).first->second;
            if (!fate.band && collector::catches(shape, state.paddleX, CatchRule::Band, settings))
                fate.band = state.step;
            if (!fate.nearest && collector::catches(shape, state.paddleX, CatchRule::Nearest, settings))
                fate.nearest = state.step;
        }
    }
    RuleComparison comparison;
    for (const auto& [number, fate] : fates) {
        if (!(fate.band && fate.nearest) && fate.object.at(game.lastStep()).y <= zone.bottom) continue;
        CatchCounts& counts = fate.object.hazard ? comparison.hazards : comparison.gems;
        ++counts.objects;
        counts.band += fate.band ? 1 : 0;
        counts.nearest += fate.nearest ? 1 : 0;
        if (fate.band && !fate.nearest) comparison.differences.push_back({fate.object, CatchRule::Band, *fate.band});
        if (fate.nearest && !fate.band)
            comparison.differences.push_back({fate.object, CatchRule::Nearest, *fate.nearest});
    }
    return comparison;
}

}  // namespace hitbox
