#include "pairs/all_tests.h"

#include "pairs/circle_circle/circle_circle.h"
#include "pairs/circle_rect/circle_rect.h"
#include "pairs/point_circle/point_circle.h"
#include "pairs/point_rect/point_rect.h"
#include "pairs/rect_rect/rect_rect.h"
#include "pairs/test_list.h"

namespace hitbox {
namespace {

/// The one list of the tests, in the order of menus.
using AllTests = TestList<RectRect, CircleRect, CircleCircle, PointRect, PointCircle>;
static_assert(AllTests::takesEachPairOnce(), "every two kinds of shape need exactly one test that takes them");

}  // namespace

std::span<const PairTest* const> allTests() {
    return AllTests::instances();
}

const PairTest& testFor(const Shape& a, const Shape& b) {
    return *AllTests::instances()[AllTests::kChoices[a.index()][b.index()].test];
}

bool takesSwapped(const Shape& a, const Shape& b) {
    return AllTests::kChoices[a.index()][b.index()].swapped;
}

}  // namespace hitbox
