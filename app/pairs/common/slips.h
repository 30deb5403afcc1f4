#pragma once

#include "pairs/mistake.h"

// The parts from which several tests put their mistakes together.

namespace hitbox::slips {

bool rightVerdict(const Shape& first, const Shape& second, Touching touching);
bool oppositeVerdict(const Shape& first, const Shape& second, Touching touching);

// Many mistakes are the right test on shapes that were misread.

using Misreading = void (*)(Shape&);

inline void asGiven(Shape& /*shape*/) {}

template <Misreading First, Misreading Second = First>
bool misread(const Shape& first, const Shape& second, Touching touching) {
    Shape a = first;
    Shape b = second;
    First(a);
    Second(b);
    return rightVerdict(a, b, touching);
}

// These change only a rectangle.
void centredOnCorner(Shape& shape);
void extendedUpwards(Shape& shape);
void widthTwice(Shape& shape);
void heightTwice(Shape& shape);
void sizesExchanged(Shape& shape);

/// A shape's core, but a rectangle's right and bottom edges are its width and height.
Bounds sizesAsEdges(const Shape& shape);

template <MistakenTest Test>
bool otherWayRound(const Shape& first, const Shape& second, Touching touching) {
    return Test(second, first, touching);
}

template <MistakenTest One, MistakenTest Other = otherWayRound<One>>
bool eitherOf(const Shape& first, const Shape& second, Touching touching) {
    return One(first, second, touching) || Other(first, second, touching);
}

/// The four checks in their order, each true when it does not reject.
std::array<bool, 4> checksPassed(const Bounds& a, const Bounds& b, Touching touching);
bool boxesMeet(const Bounds& a, const Bounds& b, Touching touching);

/// From the nearest point of the second shape's core to the first one's centre.
Vec2 offsetFromCore(const Shape& first, const Shape& second);
bool isInReach(Vec2 offset, double reach, Touching touching);

/// Whether a corner of the first shape's box, or its centre, lies in the second shape.
bool anyCornerInside(const Shape& first, const Shape& second, Touching touching);
bool centreInside(const Shape& first, const Shape& second, Touching touching);

/// The mistakes of any test: origins, an inverted answer, and whole numbers. `ownCuts` are more forms of the last.
std::vector<MistakeForms> ofAnyTest(const std::vector<MistakenTest>& ownCuts = {});

/// Of a test whose second shape alone is a rectangle.
std::vector<MistakeForms> ofOneRectangle();

/// Containment is missed: between two areas, and for a point.
MistakeForms ofOutlinesOnly();
MistakeForms ofPointOnOutlineOnly();

inline std::vector<MistakeForms> joined(std::initializer_list<std::vector<MistakeForms>> lists) {
    std::vector<MistakeForms> all;
    for (const std::vector<MistakeForms>& list : lists) all.insert(all.end(), list.begin(), list.end());
    return all;
}

using Rounding = double (*)(double);

inline double downwards(double value) {
    return std::floor(value);
}

/// As JavaScript's Math.round, which takes halves upwards.
inline double toNearestWhole(double value) {
    return std::floor(value + 0.5);
}

}  // namespace hitbox::slips
