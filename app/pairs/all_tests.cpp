#include "pairs/all_tests.h"

#include "pairs/along_segment/along_segment.h"
#include "pairs/box_frame/box_frame.h"
#include "pairs/circle_circle/circle_circle.h"
#include "pairs/circle_rect/circle_rect.h"
#include "pairs/crossings/crossings.h"
#include "pairs/point_circle/point_circle.h"
#include "pairs/point_rect/point_rect.h"
#include "pairs/reach/reach.h"
#include "pairs/rect_rect/rect_rect.h"
#include "pairs/separating_axes/separating_axes.h"
#include "pairs/sides/sides.h"
#include "pairs/slabs/slabs.h"
#include "pairs/test_list.h"

namespace hitbox {
namespace {

/// The one list of the tests, in the order of menus.
using AllTests = TestList<RectRect, CircleRect, CircleCircle, PointRect, PointCircle, AlongSegment, Sides, Slabs,
                          BoxFrame, SeparatingAxes, Crossings, Reach>;
static_assert(AllTests::takesEachPairOnce(), "every two forms of shape need exactly one test that takes them");

/// The five first tests take a circle of no radius as a circle.
ShapeForm testedForm(const Shape& shape, const Shape& other) {
    if (std::holds_alternative<Circle>(shape) && isUprightKind(other)) return ShapeForm::Circle;
    return plainestForm(shape);
}

const AllTests::Choice& choiceFor(const Shape& a, const Shape& b) {
    return AllTests::kChoices[static_cast<size_t>(testedForm(a, b))][static_cast<size_t>(testedForm(b, a))];
}

}  // namespace

std::span<const PairTest* const> allTests() {
    return AllTests::instances();
}

const PairTest& testFor(const Shape& a, const Shape& b) {
    return *AllTests::instances()[choiceFor(a, b).test];
}

bool takesSwapped(const Shape& a, const Shape& b) {
    return choiceFor(a, b).swapped;
}

ShapePair asTested(const Shape& a, const Shape& b) {
    ShapePair pair = isUprightKind(a) && isUprightKind(b) ? ShapePair{a, b} : ShapePair{plainest(a), plainest(b)};
    if (takesSwapped(a, b)) std::swap(pair.a, pair.b);
    return pair;
}

}  // namespace hitbox
