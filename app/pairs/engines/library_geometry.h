#pragma once

#include "base/number.h"
#include "pairs/engine.h"

// The methods that several libraries share, worked in a library's own type of number: float, or double, which also
// holds whole numbers. The order of the operations is the library's, since it decides how they round.

namespace hitbox::library {

/// With enough digits to show that it is not the decimal that was written.
std::string shown(float number);
inline std::string shown(double number) {
    return exactNumber(number);
}

template <class Number>
struct Spot {
    Number x;
    Number y;

    Spot(Number across, Number down) : x(across), y(down) {}
    explicit Spot(Vec2 point) : x(static_cast<Number>(point.x)), y(static_cast<Number>(point.y)) {}

    Spot operator+(Spot other) const { return {x + other.x, y + other.y}; }
    Spot operator-(Spot other) const { return {x - other.x, y - other.y}; }
    Spot operator*(Number factor) const { return {x * factor, y * factor}; }
    Spot operator/(Number divisor) const { return {x / divisor, y / divisor}; }
    Number dot(Spot other) const { return x * other.x + y * other.y; }
    Number cross(Spot other) const { return x * other.y - y * other.x; }
    Number squared() const { return dot(*this); }
};

/// A rule for rectangles of no width or height, if this is one.
std::optional<Finding> ifEmpty(const Rect& rect);

/// Whether a point on the right or the bottom edge is inside. One on the left or the top always is.
enum class FarEdges { Outside, Inside };

template <class Number>
Finding rectsMeet(const Rect& a, const Rect& b, Touching touching);

template <class Number>
Finding rectHolds(const Rect& rect, const Point& point, FarEdges farEdges);

/// Compares a squared distance with a squared reach.
template <class Number>
Finding withinReach(Spot<Number> offset, Number reach);

/// The same through a square root.
Finding withinReachByRoot(Vec2 offset, double reach);

/// From how far the circle's centre is from the rectangle's, along each axis.
template <class Number>
Finding circleMeetsRect(Spot<Number> offset, Number radius, const Rect& rect);

/// Where two lines cross, as a share of the way along each.
template <class Number>
Finding crossingAt(Number alongFirst, Number alongSecond);

Finding neverIfParallel();

/// By counting the edges to the right of the point.
template <class Number>
Finding polygonHolds(const Polygon& polygon, const Point& point);

/// The verdict of a count of the edges that a ray from the point crosses.
Finding byCrossings(size_t crossings, const Polygon& polygon, const Point& point);

}  // namespace hitbox::library
