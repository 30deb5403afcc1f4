#include "pairs/verdict.h"

#include "pairs/pair_test.h"

namespace hitbox {

VerdictText describeVerdict(const Trace& trace, const PairNames& names, CheckSet shown) {
    return trace.test->describe(trace, names, shown);
}

VerdictText decidedVerdict(bool hit, std::string summary, std::string sentence) {
    if (hit) return {VerdictText::Kind::Hit, tr("HIT"), std::move(summary), std::move(sentence)};
    return {VerdictText::Kind::Miss, tr("MISS"), std::move(summary), std::move(sentence)};
}

std::string withTouchingRule(const std::string& sentence, const Trace& trace) {
    if (!trace.ruleOperator().starts_with('<'))
        return sentence + " " +
               (trace.touching == Touching::Hit ? tr("Touching is a hit.") : tr("Touching is a miss."));
    return sentence + " " +
           (trace.touching == Touching::Hit ? tr("With {}, touching is a hit.", trace.ruleOperator())
                                            : tr("With {}, touching is a miss.", trace.ruleOperator()));
}

}  // namespace hitbox
