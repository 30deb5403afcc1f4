#include "checker/diagnosis.h"

namespace hitbox {
namespace {

/// A root or a sine draws a mistaken border in a slightly different place each way that it is worked out.
bool isWithinRoundingOf(bool answer, MistakenTest form, const ShapePair& pair) {
    constexpr double kHair = 1e-7;
    constexpr std::array<Vec2, 4> kNudges{{{kHair, 0}, {-kHair, 0}, {0, kHair}, {0, -kHair}}};
    return std::any_of(kNudges.begin(), kNudges.end(),
                       [&](Vec2 nudge) { return form(moved(pair.a, nudge), pair.b, Touching::Hit) == answer; });
}

/// The rule under which the form gives these answers, or nothing if it cannot give them.
std::optional<CodeReport::Rule> ruleThatFits(MistakenTest form, std::span<const ShapePair> pairs,
                                             std::span<const Outcome> outcomes) {
    bool hitsOnBorder = false;
    bool missesOnBorder = false;
    for (size_t index = 0; index < pairs.size(); ++index) {
        const ShapePair& pair = pairs[index];
        const bool got = saysHit(outcomes[index]);
        const bool generous = form(pair.a, pair.b, Touching::Hit);
        if (generous != form(pair.a, pair.b, Touching::Miss)) {
            (got ? hitsOnBorder : missesOnBorder) = true;
        } else if (got != generous) {
            if (hasRadius(pair.a) && !isUprightKind(pair.b) && isWithinRoundingOf(got, form, pair)) continue;
            return std::nullopt;
        }
    }
    if (hitsOnBorder && missesOnBorder) return CodeReport::Rule::Mixed;
    if (hitsOnBorder) return CodeReport::Rule::Hit;
    return missesOnBorder ? CodeReport::Rule::Miss : CodeReport::Rule::Unknown;
}

}  // namespace

Diagnosis diagnose(const PairTest& test, std::span<const ShapePair> pairs, std::span<const Outcome> outcomes) {
    Diagnosis diagnosis;
    for (const Mistake& mistake : allMistakes()) {
        for (const MistakenTest form : mistake.forms(test)) {
            const auto rule = ruleThatFits(form, pairs, outcomes);
            if (!rule) continue;
            if (diagnosis.mistake != nullptr) return {};
            diagnosis = {&mistake, *rule};
            break;
        }
    }
    // Where distances are measured, rounding can pass for a mixture.
    if ((test.mayRoundAtCorners() || !test.contactPlaces().empty()) && diagnosis.rule == CodeReport::Rule::Mixed)
        diagnosis.rule = CodeReport::Rule::Unknown;
    return diagnosis;
}

std::optional<TouchingSlip> findTouchingSlip(const PairTest& test, const CaseSet& cases,
                                             std::span<const Outcome> outcomes) {
    const std::span<const ContactPlace> places = test.contactPlaces();
    if (places.empty()) return std::nullopt;
    // The exact touches come first, by their places: they tell most forms apart at once.
    std::vector<std::pair<size_t, size_t>> order;
    for (size_t index = 0; index < outcomes.size(); ++index) {
        const bool touches = cases.contacts[index] == Contact::Touching;
        const size_t place = touches ? test.placeOfContact(cases.pairs[index]) : places.size();
        if (!touches || !places[place].mayRound) order.emplace_back(place, index);
    }
    std::sort(order.begin(), order.end());
    const auto missed =
        std::find_if(order.begin(), order.end(), [&](const auto& entry) { return !saysHit(outcomes[entry.second]); });
    if (missed == order.end() || missed->first == places.size()) return std::nullopt;
    for (const Mistake& mistake : allMistakes()) {
        for (const MistakenTest form : mistake.forms(test)) {
            const auto agrees = [&](const auto& entry) {
                const ShapePair& pair = cases.pairs[entry.second];
                return form(pair.a, pair.b, Touching::Hit) == saysHit(outcomes[entry.second]);
            };
            if (std::all_of(order.begin(), order.end(), agrees)) return TouchingSlip{&mistake, missed->second};
        }
    }
    return std::nullopt;
}

}  // namespace hitbox
