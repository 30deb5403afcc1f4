#include "pairs/trace.h"

#include <utility>
#include "base/number.h"
#include "pairs/all_tests.h"
#include "pairs/collide.h"
#include "shapes/contact.h"

namespace hitbox {
namespace {

/// The shape so many times as large, if that makes all its numbers whole, and small enough for exact cross products.
std::optional<Shape> inWholeNumbers(Shape shape, double scale) {
    constexpr double kLargest = 0x1p23;
    for (const ShapeField& field : fieldsOf(shape)) {
        double& number = numberIn(shape, field);
        const double whole = std::round(number * scale);
        if (whole / scale != number || std::abs(whole) > kLargest) return std::nullopt;
        number = whole;
    }
    return shape;
}

struct PaperVerdict {
    bool hitIfTouchingHits;
    bool hitIfTouchingMisses;

    bool touches() const { return hitIfTouchingHits != hitIfTouchingMisses; }
};

/// A polygon's listing is far too slow in fractions for every frame of a drag. But short decimals can be made whole,
/// and in whole numbers the plain geometry is exact.
std::optional<PaperVerdict> quicklyOnPaper(const Shape& a, const Shape& b) {
    const auto isStraight = [](const Shape& shape) {
        return !hasRadius(shape) && !isTurned(shape) && !isEndless(shape);
    };
    if ((!takesCorners(a) && !takesCorners(b)) || !isStraight(a) || !isStraight(b)) return std::nullopt;
    for (const double scale : {1, 10, 100, 1000, 10000}) {
        const std::optional<Shape> first = inWholeNumbers(a, scale);
        const std::optional<Shape> second = inWholeNumbers(b, scale);
        if (first && second)
            return PaperVerdict{collides(*first, *second, Touching::Hit), collides(*first, *second, Touching::Miss)};
    }
    return std::nullopt;
}

}  // namespace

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
    if (takesCorners(first) && takesCorners(second)) return test->definition();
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
    if (std::exchange(worked_->triedOnPaper, true) || !isWorthDoingOnPaper(run())) return worked_->onPaper;
    const std::optional<PaperVerdict> paper = quicklyOnPaper(first, second);
    const bool agrees =
        paper && paper->touches() == exactlyTouching && (exactlyTouching || paper->hitIfTouchingHits == hit);
    if (!agrees) worked_->onPaper = differsOnPaper(run(), worked_->deepInside && exactlyTouching);
    return worked_->onPaper;
}

Trace traceCollision(const Shape& a, const Shape& b, std::optional<Touching> touching) {
    const ShapePair pair = asTested(a, b);
    return {testFor(a, b), pair.a, pair.b, touching, takesSwapped(a, b)};
}

bool touchOnPaper(const Shape& a, const Shape& b) {
    if (const std::optional<PaperVerdict> paper = quicklyOnPaper(a, b)) return paper->touches();
    const PairTest& test = testFor(a, b);
    const ShapePair pair = asTested(a, b);
    const std::vector<Value> arguments = test.arguments(pair.a, pair.b);
    const Run run = runInDoubles(test.definition().main(), arguments, Touching::Hit);
    return isWorthDoingOnPaper(run) ? runExactly(*run.routine, arguments, Touching::Hit).ruleDecides : run.ruleDecides;
}

}  // namespace hitbox
