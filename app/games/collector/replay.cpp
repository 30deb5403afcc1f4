#include "games/collector/replay.h"

#include "games/collector/figure.h"

namespace hitbox::collector {
namespace {

/// The steps at which the two rules first catch an object.
struct Fate {
    Object object;
    std::optional<int> band;
    std::optional<int> nearest;

    bool caughtByBoth() const { return band && nearest; }

    void test(int step, double paddleX, const GameSettings& settings) {
        if (!band && catches(object.at(step), paddleX, CatchRule::Band, settings)) band = step;
        if (!nearest && catches(object.at(step), paddleX, CatchRule::Nearest, settings)) nearest = step;
    }
};

struct CatchCounts {
    size_t objects = 0;
    int band = 0;
    int nearest = 0;
};

/// What moving from the band to the nearest point did to the player.
std::string gemFinding(const CatchCounts& gems) {
    if (gems.objects == 0) return tr("No gems have reached the paddle yet.");
    if (gems.nearest > gems.band) {
        return trn("Of {} gem, the band catches {} and the nearest point {}: the nearest point is more forgiving.",
                   "Of {} gems, the band catches {} and the nearest point {}: the nearest point is more forgiving.",
                   gems.objects, gems.band, gems.nearest);
    }
    if (gems.nearest < gems.band) {
        return trn("Of {} gem, the band catches {} and the nearest point {}: the nearest point is stricter.",
                   "Of {} gems, the band catches {} and the nearest point {}: the nearest point is stricter.",
                   gems.objects, gems.band, gems.nearest);
    }
    return trn(
        "Of {} gem, the band catches {} and the nearest point {}: the nearest point is no stricter and no more "
        "forgiving.",
        "Of {} gems, the band catches {} and the nearest point {}: the nearest point is no stricter and no more "
        "forgiving.",
        gems.objects, gems.band, gems.nearest);
}

std::string hazardFinding(const CatchCounts& hazards) {
    if (hazards.objects == 0) return tr("No hazards have reached the paddle yet.");
    if (hazards.nearest < hazards.band) {
        return trn(
            "Of {} hazard, the band is hit by {} and the nearest point {}: the nearest point is more forgiving.",
            "Of {} hazards, the band is hit by {} and the nearest point {}: the nearest point is more forgiving.",
            hazards.objects, hazards.band, hazards.nearest);
    }
    if (hazards.nearest > hazards.band) {
        return trn("Of {} hazard, the band is hit by {} and the nearest point {}: the nearest point is stricter.",
                   "Of {} hazards, the band is hit by {} and the nearest point {}: the nearest point is stricter.",
                   hazards.objects, hazards.band, hazards.nearest);
    }
    return trn(
        "Of {} hazard, the band is hit by {} and the nearest point {}: the nearest point is no stricter and no more "
        "forgiving.",
        "Of {} hazards, the band is hit by {} and the nearest point {}: the nearest point is no stricter and no more "
        "forgiving.",
        hazards.objects, hazards.band, hazards.nearest);
}

/// The heights at which either rule can catch a centre.
Bounds reachOfRules(const GameSettings& settings) {
    return bounds(drawnPaddle(0)).grown(std::max<double>(settings[Setting::Allowance], kHazardRadius));
}

/// By number, the objects that came within reach during the remembered steps.
std::map<int, Fate> replayed(const Game& game) {
    const Bounds reach = reachOfRules(game.settings());
    std::map<int, Fate> fates;
    for (const auto& remembered : game.history()) {
        const auto& state = dynamic_cast<const State&>(*remembered);
        for (const Object& object : objectsAt(state.step, game.settings())) {
            const bool seenFromTheStart = object.at(game.firstStep()).middle.y < reach.top;
            if (object.at(state.step).middle.y < reach.top || !seenFromTheStart) continue;
            fates.try_emplace(object.number, Fate{object})
                .first->second.test(state.step, state.paddleX, game.settings());
        }
    }
    return fates;
}

class BandAgainstNearest final : public RuleComparison {
public:
    Legend legend() const override {
        return {tr("Where the rules disagree, by centre"),
                {tr("Gem, r {}", kGemRadius), tr("Hazard, r {}", kHazardRadius)},
                tr("Only the band (dashed)"),
                tr("only the nearest point (solid)")};
    }

    Figure picture(size_t index, const GameSettings& settings, Vec2 size, LabelMetrics metrics) const override {
        return ruleFigure(settings, index == 0 ? kGemRadius : kHazardRadius, size, metrics);
    }

    RuleFindings findings(const Game& game) const override;

    Game demonstration(GameSettings settings) const override {
        settings[Setting::Autopilot] = 1;
        settings[Setting::Setup] = static_cast<int>(Setup::Endless);
        Game game(kind(), std::move(settings));
        while (game.step() < 60 * kTicksPerSecond) game.advance({});
        return game;
    }
};

RuleFindings BandAgainstNearest::findings(const Game& game) const {
    const auto& last = dynamic_cast<const State&>(*game.history().back());
    const double lowest = reachOfRules(game.settings()).bottom;
    RuleFindings found;
    if (game.firstStep() > 0) {
        found.caveats.push_back(tr("Only the last two minutes are remembered, so this covers steps {} to {}.",
                                   game.firstStep(), game.lastStep()));
    }
    CatchCounts gems;
    CatchCounts hazards;
    for (auto& entry : replayed(game)) {
        Fate& fate = entry.second;
        const Object& object = fate.object;
        if (!fate.caughtByBoth() && object.at(last.step).middle.y <= lowest) {
            if (!last.touched[State::mark(object.number)]) continue;
            // It is in the score, so it must count, although the other rule has not had its whole chance.
            for (int step = last.step + 1; object.at(step).middle.y <= lowest; ++step)
                fate.test(step, last.paddleX, game.settings());
            found.caveats.push_back(
                tr("To judge {} by both rules, the paddle is left where it stopped.", object.name()));
        }
        CatchCounts& counts = object.hazard ? hazards : gems;
        ++counts.objects;
        counts.band += fate.band ? 1 : 0;
        counts.nearest += fate.nearest ? 1 : 0;
        if (fate.band && !fate.nearest)
            found.differences.push_back({object.number, tr("{}: only the band", object.name()), *fate.band});
        if (fate.nearest && !fate.band)
            found.differences.push_back(
                {object.number, tr("{}: only the nearest point", object.name()), *fate.nearest});
    }
    found.sentences = {gemFinding(gems), hazardFinding(hazards)};
    return found;
}

}  // namespace

const RuleComparison& bandAgainstNearest() {
    static const BandAgainstNearest kComparison;
    return kComparison;
}

}  // namespace hitbox::collector
