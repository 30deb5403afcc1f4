#include "pairs/common/four_checks.h"

#include "trace/expr_text.h"

namespace hitbox {

std::string Check::nameOfSide(size_t side) const {
    return spokenName(sides->operands[side]);
}

FourChecks checksIn(const Trace& trace) {
    FourChecks checks;
    for (const RunStep& step : trace.run().steps) {
        if (!step.statement->check) continue;
        checks.at(*step.statement->check) = {.left = step.operands.at(0).value.number,
                                             .right = step.operands.at(1).value.number,
                                             .rejects = step.result.flag,
                                             .reached = step.reached,
                                             .sides = &*step.statement->value};
    }
    return checks;
}

std::optional<size_t> decidingCheck(const FourChecks& checks) {
    for (size_t index = 0; index < checks.size(); ++index) {
        if (checks[index].rejects) return index;
    }
    return std::nullopt;
}

RoutineRef returnFourChecks(RoutineWriter& code, const EdgeExprs& a, const EdgeExprs& b) {
    code.check(clearOf(a.right, b.left), kCheckFocus[0]);
    code.check(clearOf(a.bottom, b.top), kCheckFocus[1]);
    code.check(clearOf(b.right, a.left), kCheckFocus[2]);
    code.check(clearOf(b.bottom, a.top), kCheckFocus[3]);
    return code.returns(true, kVerdictFocus);
}

FourChecksTest::FourChecksTest(std::string_view id, Message title, Touching usualTouching)
    : PairTest({.id = id,
                .title = title,
                .usualTouching = usualTouching,
                .measure = Measure::Gaps,
                .overlays = {Overlay::Guides, Overlay::Intervals}}) {}

size_t FourChecksTest::placeOfContact(const ShapePair& pair) const {
    // A box that is flush with two sides touches at the corner.
    return regionAround(core(pair.a), core(pair.b), Touching::Miss);
}

}  // namespace hitbox
