#include "sketch/clipping.h"

#include <array>

namespace hitbox {
namespace {

/// How far a point is inside each of the window's four sides.
std::array<double, 4> depths(Vec2 point, const Bounds& window) {
    return {point.x - window.left, window.right - point.x, point.y - window.top, window.bottom - point.y};
}

}  // namespace

std::optional<std::pair<Vec2, Vec2>> clipSegment(Vec2 from, Vec2 to, const Bounds& window) {
    for (size_t side = 0; side < 4; ++side) {
        const double start = depths(from, window)[side];
        const double end = depths(to, window)[side];
        if (start < 0 && end < 0) return std::nullopt;
        if (start < 0 || end < 0) (start < 0 ? from : to) = from + (to - from) * (start / (start - end));
    }
    return std::pair{from, to};
}

std::vector<Vec2> clipPolygon(std::vector<Vec2> points, const Bounds& window) {
    for (size_t side = 0; side < 4; ++side) {
        std::vector<Vec2> kept;
        for (size_t index = 0; index < points.size(); ++index) {
            const Vec2 from = points[index];
            const Vec2 to = points[(index + 1) % points.size()];
            const double start = depths(from, window)[side];
            const double end = depths(to, window)[side];
            if (start >= 0) kept.push_back(from);
            if ((start < 0) != (end < 0)) kept.push_back(from + (to - from) * (start / (start - end)));
        }
        points = std::move(kept);
    }
    return points;
}

void appendArc(std::vector<Vec2>& points, Vec2 middle, double radius, double fromAngle, double toAngle,
               const Bounds& window) {
    const auto at = [&](double angle) { return middle + Vec2{std::cos(angle), std::sin(angle)} * radius; };
    const Vec2 from = at(fromAngle);
    const Vec2 to = at(toAngle);
    const double bulge = radius * (1 - std::cos((toAngle - fromAngle) / 2));
    constexpr double kFlatPixels = 0.15;
    if (bulge > kFlatPixels && Bounds::around(from).joined(Bounds::around(to)).grown(bulge).overlaps(window)) {
        appendArc(points, middle, radius, fromAngle, (fromAngle + toAngle) / 2, window);
        appendArc(points, middle, radius, (fromAngle + toAngle) / 2, toAngle, window);
        return;
    }
    for (const Vec2 point : {from, to}) {
        if (points.empty() || length(points.back() - point) > kFlatPixels) points.push_back(point);
    }
}

}  // namespace hitbox
