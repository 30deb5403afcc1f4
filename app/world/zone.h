#pragma once

#include <array>
#include <optional>
#include <span>

#include "geometry/hull.h"

namespace hitbox {

/// How sure a normal is. At the seam between two flush shapes, a corner's normal is a lie that a face's corrects.
enum class Feature { Face, RoundCorner, SharpCorner };

struct Clearance {
    double gap = 0;  ///< Negative in an overlap.
    Vec2 normal;
    Feature feature = Feature::Face;
};

struct Arrival {
    double time = 0;  ///< In steps. It is exactly 0 for what touches already.
    Clearance at;
};

/// The contact zone of two hulls, with the tolerance that a world needs. A place is where the first hull is, from
/// the second. Upright hulls allocate nothing.
class Zone {
public:
    Zone(const Hull& a, const Hull& b, double padding);
    Zone(const Zone&) = delete;
    Zone& operator=(const Zone&) = delete;

    Clearance clearance(Vec2 place) const;

    /// When a steady velocity first presses into the zone. To graze it, slide along it or leave it is no arrival.
    std::optional<Arrival> arrival(Vec2 place, Vec2 velocity, double skin) const;

    /// How far it is from a place inside to the way out, along a unit vector.
    double wayOut(Vec2 place, Vec2 heading, double skin) const;

    /// The least and the most of the zone along a unit vector, measured from a place.
    std::pair<double, double> extent(Vec2 place, Vec2 axis) const;

private:
    struct Side {
        Vec2 from;
        Vec2 to;
        Vec2 normal;

        double heightOf(Vec2 place) const;
        bool faces(Vec2 place) const;
    };

    std::optional<Arrival> arrivalAtSharp(Vec2 place, Vec2 velocity, double skin) const;
    std::optional<Arrival> arrivalAtRounded(Vec2 place, Vec2 velocity, Vec2 heading, double skin) const;

    double radius_;
    bool isDisc_;
    std::array<Side, 4> uprightSides_;
    std::vector<Side> slantedSides_;
    std::span<const Side> sides_;  ///< A disc has one, of no length.
};

}  // namespace hitbox
