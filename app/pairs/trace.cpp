#include "pairs/trace.h"

#include "base/number.h"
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
    worked_->deepInside =
        isUprightKind(first) && isUprightKind(second) && meet(first, second, {Touching::Miss, Measure::Gaps});
    hit = run().hit;
    exactlyTouching = run().ruleDecides;
    touches = exactlyTouching && !worked_->deepInside;
}

Trace::ComparedNumbers Trace::compared(double left, double right) const {
    if (exactlyTouching) return {number(right), "=", number(right)};
    const std::string_view sign = hit ? "<" : ">";
    if (number(left) != number(right)) return {number(left), sign, number(right)};
    return {exactNumber(left), (left < right) == hit && left != right ? sign : "≈", exactNumber(right)};
}

const Definition& Trace::listed(ListOrigins origins) const {
    const bool set = origin(first) != Vec2{} || origin(second) != Vec2{};
    return set || origins == ListOrigins::Always ? test->definition() : test->definitionWithoutOrigins();
}

LiveCode Trace::liveCode(Language language, CheckSet shown, ListOrigins origins) const {
    const Definition& definition = listed(origins);
    if (&definition == &test->definition()) return {definition, run(), numberStyle(), language, shown};
    std::optional<Run>& plain = worked_->runWithoutOrigins;
    if (!plain) plain = runInDoubles(definition.main(), test->argumentsWithoutOrigins(first, second), touching);
    return {definition, *plain, numberStyle(), language, shown};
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
    const ShapePair pair = asTested(a, b);
    return {testFor(a, b), pair.a, pair.b, touching, takesSwapped(a, b)};
}

bool touchOnPaper(const Shape& a, const Shape& b) {
    const PairTest& test = testFor(a, b);
    const ShapePair pair = asTested(a, b);
    const std::vector<Value> arguments = test.arguments(pair.a, pair.b);
    const Run run = runInDoubles(test.definition().main(), arguments, Touching::Hit);
    return isWorthDoingOnPaper(run) ? runExactly(*run.routine, arguments, Touching::Hit).ruleDecides : run.ruleDecides;
}

}  // namespace hitbox
