#include "checker/diagnosis.h"

namespace hitbox {
namespace {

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
    if (test.mayRoundAtCorners() && diagnosis.rule == CodeReport::Rule::Mixed)
        diagnosis.rule = CodeReport::Rule::Unknown;
    return diagnosis;
}

}  // namespace hitbox
