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

/// As JavaScript's ^, which cuts both sides to 32 bits.
double xorOf(double one, double other) {
    const auto bits = [](double value) { return static_cast<int32_t>(static_cast<int64_t>(value)); };
    return bits(one) ^ bits(other);
}

/// What the sum of the "squares" is compared with: r ^ 2, r * r, or r after a square root.
enum class XorLimit { Xor, Product, Root };

/// `(dx ^ 2) + (dy ^ 2)`; without its brackets, + goes first. `Sign` is 1 when dx is measured from the first shape.
template <int Sign, bool Bracketed, XorLimit Limit>
bool xorSquares(const Shape& first, const Shape& second, Touching touching) {
    const Vec2 d = slips::offsetFromCore(first, second) * -Sign;
    const double reach = radiusOf(first) + radiusOf(second);
    const double sum = Bracketed ? xorOf(d.x, 2) + xorOf(d.y, 2) : xorOf(xorOf(d.x, 2 + d.y), 2);
    if (Limit == XorLimit::Root) return sum >= 0 && isWithin(std::sqrt(sum), reach, touching);
    return isWithin(sum, Limit == XorLimit::Xor ? xorOf(reach, 2) : reach * reach, touching);
}

/// `dx ^ 2 + dy ^ 2 <= r ^ 2` in one line, where even the comparison goes before ^.
template <int Sign, XorLimit Limit>
bool xorInOneLine(const Shape& first, const Shape& second, Touching touching) {
    const Vec2 d = slips::offsetFromCore(first, second) * -Sign;
    const double reach = radiusOf(first) + radiusOf(second);
    const double compared = isWithin(2, Limit == XorLimit::Xor ? reach : reach * reach, touching) ? 1 : 0;
    return xorOf(xorOf(d.x, 2 + d.y), compared) != (Limit == XorLimit::Xor ? 2 : 0);
}

template <int... Signs>
std::vector<MistakenTest> xorForms() {
    return {xorSquares<Signs, true, XorLimit::Xor>...,      xorSquares<Signs, true, XorLimit::Product>...,
            xorSquares<Signs, true, XorLimit::Root>...,     xorSquares<Signs, false, XorLimit::Xor>...,
            xorSquares<Signs, false, XorLimit::Product>..., xorSquares<Signs, false, XorLimit::Root>...,
            xorInOneLine<Signs, XorLimit::Xor>...,          xorInOneLine<Signs, XorLimit::Product>...};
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
         {"diameter-as-radius", {misread<radiusDoubled>, misread<radiusHalved>}},
         {"xor-for-square", xorForms<1, -1>()}},
    });
}

}  // namespace hitbox
