#include "pairs/common/four_checks.h"
#include "pairs/common/slips.h"

namespace hitbox {
namespace {

template <size_t... Checks>
bool onlyChecks(const Shape& first, const Shape& second, Touching touching) {
    const auto passed = slips::checksPassed(core(first), core(second), touching);
    return (passed[Checks] && ...);
}

bool anyCheck(const Shape& first, const Shape& second, Touching touching) {
    const auto passed = slips::checksPassed(core(first), core(second), touching);
    return passed[0] || passed[1] || passed[2] || passed[3];
}

/// Expects each top to be greater than its bottom, so it never finds a hit.
bool comparedUpwards(const Shape& first, const Shape& second, Touching touching) {
    const Bounds a = core(first);
    const Bounds b = core(second);
    return slips::boxesMeet({a.left, a.bottom, a.right, a.top}, {b.left, b.bottom, b.right, b.top}, touching);
}

bool checkedAgainstSizes(const Shape& first, const Shape& second, Touching touching) {
    return slips::boxesMeet(slips::sizesAsEdges(first), slips::sizesAsEdges(second), touching);
}

}  // namespace

std::vector<MistakeForms> FourChecksTest::slipsOfChecks() {
    using namespace slips;
    return joined({
        ofAnyTest(),
        {{"one-axis", {eitherOf<onlyChecks<0, 2>, onlyChecks<1, 3>>, onlyChecks<0, 2>, onlyChecks<1, 3>, anyCheck}},
         {"missing-check", {onlyChecks<0, 1, 3>, onlyChecks<0, 1, 2>, onlyChecks<1, 2, 3>, onlyChecks<0, 2, 3>}},
         {"y-flipped", {comparedUpwards, misread<extendedUpwards>}},
         {"size-as-edge", {checkedAgainstSizes}}},
    });
}

}  // namespace hitbox
