#pragma once

#include "support/oracle.h"

// Any two shapes in whole numbers, in integers throughout. It uses no hulls, axes, slabs or convex parts: edges are
// solved for where they meet, the inside is found by winding, and touching by really making the small move.

namespace hitbox::oracle {

__extension__ using Wide = __int128;

/// A small move is one of these parts of a unit.
inline constexpr Wide kFineness = 1'000'000;

struct Spot {
    Wide x = 0;
    Wide y = 0;

    Spot operator-(Spot other) const { return {x - other.x, y - other.y}; }
    Wide dot(Spot other) const { return x * other.x + y * other.y; }
    Wide wedge(Spot other) const { return x * other.y - y * other.x; }
};

struct Body {
    std::vector<Spot> loop;
    Wide radius = 0;

    Spot after(size_t index) const { return loop[(index + 1) % loop.size()]; }
};

inline Body bodyOf(const Shape& shape) {
    constexpr Wide kRayLength = 1000;  // Small whole rays meet within a few hundred steps, or never.
    const auto number = [&](const std::string& key) { return std::lround(fieldOf(shape, key)) * kFineness; };
    const std::string_view kind = namesOf(shape).id;
    const Spot at{number("x"), number("y")};
    Body body{{}, number("radius")};
    if (kind == "ray") {
        body.loop = {at, {at.x + kRayLength * number("dx"), at.y + kRayLength * number("dy")}};
    } else if (fieldsOf(shape).front().key == "x1") {
        for (size_t corner = 1; corner <= fieldsOf(shape).size() / 2; ++corner)
            body.loop.push_back({number("x" + std::to_string(corner)), number("y" + std::to_string(corner))});
    } else {
        const Wide width = number("width");
        const Wide height = number("height");
        for (Spot corner : {Spot{}, Spot{width, 0}, Spot{width, height}, Spot{0, height}}) {
            corner = corner - Spot{number("origin_x"), number("origin_y")};
            for (long turns = std::lround(fieldOf(shape, "angle") / 90) & 3; turns > 0; --turns)
                corner = {-corner.y, corner.x};
            body.loop.push_back({at.x + corner.x, at.y + corner.y});
        }
    }
    return body;
}

inline bool isNearEdge(Spot spot, Spot from, Spot to, Wide reach) {
    const Spot edge = to - from;
    const Wide area = edge.wedge(spot - from);
    const bool isBeside = edge.dot(spot - from) > 0 && edge.dot(spot - to) < 0;
    if (isBeside) return reach == 0 ? area == 0 : area * area <= reach * reach * edge.dot(edge);
    return std::min((spot - from).dot(spot - from), (spot - to).dot(spot - to)) <= reach * reach;
}

/// Solves p + s * (q - p) = u + t * (v - u) by Cramer's rule.
inline bool edgesCross(Spot p, Spot q, Spot u, Spot v) {
    const Wide divisor = (q - p).wedge(v - u);
    const auto isShare = [&](Wide part) {
        return divisor > 0 ? part >= 0 && part <= divisor : part <= 0 && part >= divisor;
    };
    return divisor != 0 && isShare((u - p).wedge(v - u)) && isShare((u - p).wedge(q - p));
}

/// Adds up the quarter turns that the outline makes round a spot that is not on it.
inline bool windsRound(const Body& body, Spot spot) {
    const auto quadrant = [](Spot arm) { return arm.y >= 0 ? int{arm.x < 0} : 2 + int{arm.x >= 0}; };
    int quarters = 0;
    for (size_t index = 0; index < body.loop.size(); ++index) {
        const Spot from = body.loop[index] - spot;
        const Spot to = body.after(index) - spot;
        const int change = (quadrant(to) - quadrant(from)) & 3;
        quarters += change == 3 || (change == 2 && from.wedge(to) < 0) ? change - 4 : change;
    }
    return quarters != 0;
}

inline bool bodiesMeet(const Body& a, const Body& b) {
    const Wide reach = a.radius + b.radius;
    for (size_t one = 0; one < a.loop.size(); ++one) {
        for (size_t other = 0; other < b.loop.size(); ++other) {
            if (isNearEdge(a.loop[one], b.loop[other], b.after(other), reach) ||
                isNearEdge(b.loop[other], a.loop[one], a.after(one), reach) ||
                edgesCross(a.loop[one], a.after(one), b.loop[other], b.after(other)))
                return true;
        }
    }
    return windsRound(a, b.loop[0]) || windsRound(b, a.loop[0]);
}

inline bool meets(const Shape& a, const Shape& b) {
    return bodiesMeet(bodyOf(a), bodyOf(b));
}

/// They still meet after a small move in any of these directions.
inline bool staysMet(const Shape& a, const Shape& b) {
    const Body fixed = bodyOf(b);
    for (const Spot move : {Spot{}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        Body shifted = bodyOf(a);
        for (Spot& corner : shifted.loop) corner = corner - move;
        if (!bodiesMeet(shifted, fixed)) return false;
    }
    return true;
}

/// Whether some point of one's outline, at each 1/500 of an edge or of a ray's step, is strictly inside the
/// other.
inline bool outlineEnters(const Shape& shape, const Shape& area) {
    const Body from = bodyOf(shape);
    const Body into = bodyOf(area);
    const bool isRay = namesOf(shape).id == "ray";
    for (size_t edge = 0; edge < (isRay ? 1 : from.loop.size()); ++edge) {
        const Spot whole = from.after(edge) - from.loop[edge];
        const Wide parts = isRay ? 500'000 : 500;
        for (Wide part = 0; part <= (isRay ? 25'000 : parts); ++part) {
            const Spot spot{from.loop[edge].x + whole.x * part / parts, from.loop[edge].y + whole.y * part / parts};
            bool isOnOutline = false;
            for (size_t side = 0; side < into.loop.size(); ++side)
                isOnOutline = isOnOutline || isNearEdge(spot, into.loop[side], into.after(side), 0);
            if (!isOnOutline && windsRound(into, spot)) return true;
        }
    }
    return false;
}

}  // namespace hitbox::oracle
