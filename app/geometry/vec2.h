#pragma once

#include <algorithm>
#include <cmath>

namespace hitbox {

/// A position or a displacement. x grows to the right and y grows down.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend bool operator==(Vec2, Vec2) = default;
    friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
    friend Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
};

inline double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
inline double length(Vec2 a) {
    return std::hypot(a.x, a.y);
}

/// The unit vector along `a`, or `fallback` when `a` has no direction.
inline Vec2 direction(Vec2 a, Vec2 fallback = {0, -1}) {
    const double size = length(a);
    return size > 0 ? a / size : fallback;
}

/// An axis-aligned box, by its edges.
struct Bounds {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    static Bounds at(Vec2 corner, Vec2 size) { return {corner.x, corner.y, corner.x + size.x, corner.y + size.y}; }
    static Bounds around(Vec2 point) { return {point.x, point.y, point.x, point.y}; }

    double width() const { return right - left; }
    double height() const { return bottom - top; }
    Vec2 size() const { return {width(), height()}; }
    Vec2 topLeft() const { return {left, top}; }
    Vec2 bottomRight() const { return {right, bottom}; }
    Vec2 centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
    Vec2 nearestTo(Vec2 p) const {
        return {std::max(left, std::min(p.x, right)), std::max(top, std::min(p.y, bottom))};
    }
    bool contains(Vec2 p) const { return p.x >= left && p.x <= right && p.y >= top && p.y <= bottom; }
    bool encloses(const Bounds& o) const { return contains(o.topLeft()) && contains(o.bottomRight()); }
    bool overlaps(const Bounds& o) const {
        return left < o.right && o.left < right && top < o.bottom && o.top < bottom;
    }
    Bounds grown(double x, double y) const { return {left - x, top - y, right + x, bottom + y}; }
    Bounds grown(double margin) const { return grown(margin, margin); }
    Bounds joined(const Bounds& o) const {
        return {std::min(left, o.left), std::min(top, o.top), std::max(right, o.right), std::max(bottom, o.bottom)};
    }

    friend bool operator==(const Bounds&, const Bounds&) = default;
};

}  // namespace hitbox
