#include "pairs/trace.h"

#include "pairs/all_tests.h"
#include "shapes/contact.h"

namespace hitbox {

Trace::Trace(const PairTest& pairTest, const Shape& firstShape, const Shape& secondShape, std::optional<Touching> rule,
             bool isSwapped)
    : test(&pairTest),
      touching(pairTest.rule(rule).touching),
      swapped(isSwapped),
      first(firstShape),
      second(secondShape),
      worked_(
          std::make_shared<Worked>(runInDoubles(test->definition().main(), test->arguments(first, second), touching))) {
    worked_->deepInside = meet(first, second, {Touching::Miss, Measure::Gaps});
    hit = run().hit;
    exactlyTouching = run().ruleDecides;
    touches = exactlyTouching && !worked_->deepInside;
}

LiveCode Trace::liveCode(Language language, CheckSet shown) const {
    return {test->definition(), run(), numberStyle(), language, shown};
}

std::string_view Trace::ruleOperator() const {
    return test->definition().ruleOperator(touching);
}

const std::optional<OnPaper>& Trace::onPaper() const {
    if (!worked_->triedOnPaper) worked_->onPaper = differsOnPaper(run(), worked_->deepInside && exactlyTouching);
    worked_->triedOnPaper = true;
    return worked_->onPaper;
}

Trace traceCollision(const Shape& a, const Shape& b, std::optional<Touching> touching) {
    const bool swapped = takesSwapped(a, b);
    return {testFor(a, b), swapped ? b : a, swapped ? a : b, touching, swapped};
}

bool touchOnPaper(const Shape& a, const Shape& b) {
    const PairTest& test = testFor(a, b);
    const std::vector<Value> arguments = takesSwapped(a, b) ? test.arguments(b, a) : test.arguments(a, b);
    const Run run = runInDoubles(test.definition().main(), arguments, Touching::Hit);
    return run.neverRounded ? run.ruleDecides : runExactly(*run.routine, arguments, Touching::Hit).ruleDecides;
}

}  // namespace hitbox
