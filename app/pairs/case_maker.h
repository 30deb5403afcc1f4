#pragma once

#include "base/random.h"
#include "pairs/shape_pair.h"

namespace hitbox {

/// Every number in a checker's case is a multiple of this, so that sums and squares are exact in doubles.
inline constexpr double kFinestStep = 1.0 / 256;

/// Wider than any rounding error, and than the tolerances that people add against it.
inline constexpr double kNarrowestFairGap = 0.002;

/// The range that a case's numbers are drawn from.
struct CaseScale {
    double step;  ///< Every number is a multiple of this.
    int lowest;   ///< Of the second shape's position, in steps.
    int highest;
    int largestSize;  ///< In steps.
    int share;        ///< How many pairs are drawn, before repeats are dropped.
};

/// The dice with which a test makes up pairs for the code checker.
class CaseMaker {
public:
    /// `kinds` are the task's example.
    CaseMaker(const ShapePair& kinds, const CaseScale& scale, Random& random)
        : kinds_(kinds), scale_(scale), random_(random) {}

    const CaseScale& scale() const { return scale_; }
    Random& random() { return random_; }

    double steps(int low, int high) { return random_.between(low, high) * scale_.step; }
    double anywhere(double low, double high);

    /// Nothing, a step or a hair, to either side.
    double nudge();

    /// Such a nudge along x or along y.
    Vec2 nudgeAside();

    /// Somewhere in range.
    Vec2 spot() { return {steps(scale_.lowest, scale_.highest), steps(scale_.lowest, scale_.highest)}; }
    Vec2 spotIn(const Bounds& box) { return {anywhere(box.left, box.right), anywhere(box.top, box.bottom)}; }

    /// Exactly on a line, and often at one of its ends.
    Vec2 spotBetween(Vec2 from, Vec2 to);
    Vec2 spotOnOutline(const std::vector<Vec2>& corners);

    /// Never zero, and often level, upright or diagonal.
    Vec2 anyStep();

    /// Down and to the right, along the long side of a right triangle whose sides are all whole steps.
    Vec2 stepOfWholeLength();

    /// The step after any quarter turn or mirroring.
    Vec2 inAnyDirection(Vec2 step);

    /// Somewhere in range, in either winding and from any corner.
    Polygon convexPolygon();

    /// Likewise, and more often than not with dents.
    Polygon anyPolygon();

    /// The task's kinds with random sizes: the second somewhere in range, and the first at (0, 0).
    ShapePair sizedPair();

    /// Moves the first shape from (0, 0) to where, on each axis, their edges often meet.
    void placeByEdges(ShapePair& pair);

    /// Keeps the shape where it is.
    void giveOrigin(Shape& shape);

private:
    Shape sized(const Shape& kind);
    double along(double ownLow, double ownHigh, double low, double high);

    const ShapePair& kinds_;
    const CaseScale& scale_;
    Random& random_;
};

/// Gives a rectangle negative sizes, by chance.
void turnInsideOut(Shape& shape, Random& random);

}  // namespace hitbox
