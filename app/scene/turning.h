#pragma once

#include "scene/scene.h"

// How the pointer and the keys give angles, to a box and to the axis that is swung by hand. All are in degrees.

namespace hitbox {

inline constexpr double kDegreesBetweenStops = 15;

/// The same direction, above -180 and up to 180.
double withinHalfTurn(double degrees);

/// The angles at which a turn holds.
class AngleStops {
public:
    /// Every 15 degrees, and at each of `exact`, which take the place of those that they are close to.
    explicit AngleStops(const std::vector<double>& exact = {});

    /// A stop, or a whole number. The holds push the angles between them together, so that none is lost.
    double snap(double degrees) const;

    /// The next stop clockwise, or for a negative `way` anticlockwise.
    double next(double degrees, int way) const;

    /// The next whole number or stop, whichever comes first.
    double nudged(double degrees, int way) const;

private:
    std::vector<double> stops_;  ///< Rising, with one more beyond the half turn at each end.
};

/// With every direction in which the pair's shadows could part: the edges' normals, and the shortest way between them.
AngleStops swingStops(const Scene& scene);

}  // namespace hitbox
