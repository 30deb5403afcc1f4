#include "pairs/common/distance_test.h"
#include "pairs/common/slips.h"

namespace hitbox {
namespace {

/// `Times` is 2 for the slip dx * dx + dx * dx.
template <double Vec2::*Along, int Times = 1>
bool distanceAlong(const Shape& first, const Shape& second, Touching touching) {
    const double gap = slips::offsetFromCore(first, second).*Along;
    const double reach = radiusOf(first) + radiusOf(second);
    return isWithin(Times * gap * gap, reach * reach, touching);
}

bool asSquares(const Shape& first, const Shape& second, Touching touching) {
    return slips::boxesMeet(bounds(first), bounds(second), touching);
}

/// `Limit` gives what the squared distance is compared with, from the sum of the radii.
template <double (*Limit)(double)>
bool comparedWith(const Shape& first, const Shape& second, Touching touching) {
    const Vec2 offset = slips::offsetFromCore(first, second);
    return isWithin(dot(offset, offset), Limit(radiusOf(first) + radiusOf(second)), touching);
}

double reachUnsquared(double reach) {
    return reach;
}
double reachTimesTwo(double reach) {
    return reach * 2;
}
/// The distance itself against the squared radius.
double reachSquaredTwice(double reach) {
    return (reach * reach) * (reach * reach);
}

void radiusDoubled(Shape& shape) {
    if (Circle* circle = std::get_if<Circle>(&shape)) circle->radius *= 2;
}
void radiusHalved(Shape& shape) {
    if (Circle* circle = std::get_if<Circle>(&shape)) circle->radius /= 2;
}

template <slips::Rounding Cut>
bool distanceCut(const Shape& first, const Shape& second, Touching touching) {
    const Vec2 offset = slips::offsetFromCore(first, second);
    return isWithin(Cut(std::sqrt(dot(offset, offset))), radiusOf(first) + radiusOf(second), touching);
}

}  // namespace

std::vector<MistakeForms> DistanceTest::slipsOfDistance() {
    using namespace slips;
    return joined({
        ofAnyTest({distanceCut<downwards>, distanceCut<toNearestWhole>}),
        {{"one-axis",
          {eitherOf<distanceAlong<&Vec2::x>, distanceAlong<&Vec2::y>>, distanceAlong<&Vec2::x>, distanceAlong<&Vec2::y>,
           distanceAlong<&Vec2::x, 2>, distanceAlong<&Vec2::y, 2>}},
         {"circle-as-square", {asSquares}},
         {"radius-not-squared",
          {comparedWith<reachUnsquared>, comparedWith<reachTimesTwo>, comparedWith<reachSquaredTwice>}},
         {"diameter-as-radius", {misread<radiusDoubled>, misread<radiusHalved>}}},
    });
}

}  // namespace hitbox
