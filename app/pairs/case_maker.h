#pragma once

#include "base/random.h"
#include "pairs/shape_pair.h"

namespace hitbox {

/// Every number in a checker's case is a multiple of this, so that sums and squares are exact in doubles.
inline constexpr double kFinestStep = 1.0 / 256;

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
