#pragma once

#include <cstdint>
#include <span>

#include "geometry/hull.h"

namespace hitbox {

/// Some hulls, made ready to be asked about thousands of points without allocating. It is for pictures: a point that
/// lies exactly on an outline may go either way.
class ZoneSet {
public:
    explicit ZoneSet(std::span<const Hull> hulls);

    /// Whether any of them holds it.
    bool holds(Vec2 point) const;

private:
    struct Edge {
        Vec2 from;
        Vec2 along;
    };
    struct Zone {
        Bounds bounds;
        double radius = 0;
        size_t firstEdge = 0;
        size_t edgeCount = 0;
    };

    bool holds(const Zone& zone, Vec2 point) const;
    size_t columnOf(double x) const;
    size_t rowOf(double y) const;

    std::vector<Edge> edges_;
    std::vector<Zone> zones_;
    Bounds bounds_;
    Vec2 bandsPerUnit_;

    /// For each band of the bounds, `words_` words with a bit for each zone that reaches into it.
    std::vector<uint64_t> columns_;
    std::vector<uint64_t> rows_;
    size_t words_ = 0;
};

}  // namespace hitbox
