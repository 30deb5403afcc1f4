#include "geometry/touching_spots.h"

#include <optional>

#include "geometry/distance.h"

namespace hitbox {
namespace {

std::optional<double> wholeLeg(double hypotenuse, double otherLeg) {
    const double leg = std::round(std::sqrt(hypotenuse * hypotenuse - otherLeg * otherLeg));
    if (otherLeg > 0 && leg > 0 && leg * leg + otherLeg * otherLeg == hypotenuse * hypotenuse) return leg;
    return std::nullopt;
}

/// True for 5, 13 and 25, say, but not for 12. Beyond the search, a whole number is as near as the eye can tell.
bool hasWholeTangent(double radius) {
    constexpr int kSearch = 1000;
    for (int leg = 1; leg < radius; ++leg) {
        if (leg > kSearch || wholeLeg(radius, leg)) return true;
    }
    return false;
}

/// How many whole numbers to try on either side.
int stepsToTry(const SpotSearch& search) {
    constexpr double kWidestSearch = 200;
    return static_cast<int>(std::min(kWidestSearch, search.range + 1));
}

void addCornerSpots(std::vector<Vec2>& points, Vec2 corner, double radius, const SpotSearch& search) {
    const Vec2 offset = search.wanted - corner;
    const auto add = [&](double x, double y) {
        points.push_back(corner + Vec2{std::copysign(x, offset.x), std::copysign(y, offset.y)});
    };
    for (int step = -stepsToTry(search); step <= stepsToTry(search); ++step) {
        const double x = std::round(std::abs(offset.x)) + step;
        if (const auto y = wholeLeg(radius, x)) add(x, *y);
    }
    if (search.wholeNumbers && hasWholeTangent(radius)) return;
    // The right triangles whose sides are short decimals for any radius.
    for (const Vec2 unit : {Vec2{0.6, 0.8}, Vec2{0.8, 0.6}, Vec2{0.28, 0.96}, Vec2{0.96, 0.28}})
        add(unit.x * radius, unit.y * radius);
}

/// Those with a whole x, and a y of two decimals at most; of a whole y only, if that is wanted and within reach.
void addSlantedSpots(std::vector<Vec2>& points, const HullSide& side, double radius, const SpotSearch& search) {
    constexpr double kDust = 1e-7;
    const Vec2 start = side.from + direction(side.outward) * radius;
    std::vector<Vec2> found;
    for (int step = -stepsToTry(search); step <= stepsToTry(search); ++step) {
        const double x = std::round(search.wanted.x) + step;
        const Vec2 spot{x, start.y + (x - start.x) * side.along().y / side.along().x};
        if (side.faces(spot) && std::abs(std::remainder(spot.y * 100, 1)) < kDust) found.push_back(spot);
    }
    const auto isWhole = [](Vec2 spot) { return std::abs(std::remainder(spot.y, 1)) < kDust; };
    const auto holds = [&](Vec2 spot) { return isWhole(spot) && length(spot - search.wanted) <= search.slack; };
    const bool onlyWhole = search.wholeNumbers && std::any_of(found.begin(), found.end(), holds);
    for (const Vec2 spot : found) {
        if (!onlyWhole || isWhole(spot)) points.push_back(spot);
    }
}

/// From the nearest point of a level or upright side.
Vec2 offsetFromSide(const HullSide& side, Vec2 point) {
    return point - Bounds::around(side.from).joined(Bounds::around(side.to)).nearestTo(point);
}

}  // namespace

TouchingSpots touchingSpots(const Hull& zone, const SpotSearch& search) {
    if (!zone.bounds().grown(search.range).contains(search.wanted)) return {};
    TouchingSpots spots;
    TouchingSpots level;
    for (const HullSide& side : zone.sides()) {
        if (side.isSlanted()) {
            addSlantedSpots(spots.points, side, zone.radius(), search);
            continue;
        }
        const Vec2 offset = offsetFromSide(side, search.wanted);
        if (std::abs(dot(offset, side.along())) > search.slack) continue;
        const Vec2 flush = side.from + side.outward * zone.radius();
        // Two round shapes are tangent on an axis only when they are level on the other.
        const bool needsLevel =
            side.from == side.to && std::abs(dot(offset, side.outward) - zone.radius()) <= search.slack;
        if (side.outward.y == 0) {
            spots.flushX.push_back(flush.x);
            if (needsLevel) level.flushY.push_back(flush.y);
        } else {
            spots.flushY.push_back(flush.y);
            if (needsLevel) level.flushX.push_back(flush.x);
        }
    }
    spots.flushX.insert(spots.flushX.end(), level.flushX.begin(), level.flushX.end());
    spots.flushY.insert(spots.flushY.end(), level.flushY.begin(), level.flushY.end());

    const Vec2 nearest = nearestPoint(zone, search.wanted);
    const std::vector<Vec2> corners = zone.corners();
    const bool offACorner = std::find(corners.begin(), corners.end(), nearest) != corners.end();
    if (offACorner && spots.flushX.empty() && spots.flushY.empty())
        addCornerSpots(spots.points, nearest, zone.radius(), search);
    return spots;
}

}  // namespace hitbox
