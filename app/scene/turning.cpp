#include "scene/turning.h"

#include "shapes/contact.h"

namespace hitbox {
namespace {

constexpr double kHoldDegrees = 3;
constexpr double kSameAngle = 1e-9;

}  // namespace

double withinHalfTurn(double degrees) {
    const double rest = std::remainder(degrees, 360);
    return rest == -180 ? 180 : rest + 0.0;
}

AngleStops::AngleStops(const std::vector<double>& exact) {
    for (const double degrees : exact) {
        const bool whole = std::abs(degrees - std::round(degrees)) < kSameAngle;
        stops_.push_back(withinHalfTurn(whole ? std::round(degrees) : degrees));
    }
    for (int step = 0; step * kDegreesBetweenStops < 360; ++step) {
        const double regular = withinHalfTurn(step * kDegreesBetweenStops);
        const auto crowds = [&](double other) { return std::abs(withinHalfTurn(other - regular)) < kHoldDegrees; };
        if (std::none_of(exact.begin(), exact.end(), crowds)) stops_.push_back(regular);
    }
    std::sort(stops_.begin(), stops_.end());
    const auto same = [](double low, double high) { return high - low < kSameAngle; };
    stops_.erase(std::unique(stops_.begin(), stops_.end(), same), stops_.end());
    const double lowest = stops_.front();
    stops_.insert(stops_.begin(), stops_.back() - 360);
    stops_.push_back(lowest + 360);
}

double AngleStops::snap(double degrees) const {
    const double wanted = withinHalfTurn(degrees);
    const auto above = std::upper_bound(stops_.begin(), stops_.end(), wanted);
    const double low = *(above - 1);
    const double high = *above;
    const double hold = std::min(kHoldDegrees, (high - low) / 3);
    if (wanted <= low + hold) return withinHalfTurn(low);
    if (wanted >= high - hold) return withinHalfTurn(high);
    const double share = (wanted - low - hold) / (high - low - 2 * hold);
    return withinHalfTurn(std::clamp(std::round(low + share * (high - low)), low, high));
}

double AngleStops::next(double degrees, int way) const {
    const double from = withinHalfTurn(withinHalfTurn(degrees) + way * kSameAngle);
    const auto above = std::upper_bound(stops_.begin(), stops_.end(), from);
    return withinHalfTurn(way > 0 ? *above : *(above - 1));
}

double AngleStops::nudged(double degrees, int way) const {
    const double whole = way > 0 ? std::floor(degrees) + 1 : std::ceil(degrees) - 1;
    const double stop = next(degrees, way);
    return std::abs(withinHalfTurn(stop - degrees)) < std::abs(whole - degrees) ? stop : withinHalfTurn(whole);
}

AngleStops swingStops(const Scene& scene) {
    std::vector<double> exact;
    const auto add = [&](Vec2 axis) {
        if (axis != Vec2{}) exact.insert(exact.end(), {degreesOf(axis), degreesOf(-axis)});
    };
    for (const Shape* shape : {&scene.shapeA(), &scene.shapeB()}) {
        // No axis can look into a dent, so a concave shape's shadow is that of its hull.
        const std::vector<Vec2> corners = Hull::around(cornersOf(*shape)).corners();
        for (size_t index = 0; index < corners.size(); ++index)
            add(quarterTurned(corners[(index + 1) % corners.size()] - corners[index]));
    }
    // A round side has no normal of its own.
    const auto isAngular = [](const Shape& shape) { return radiusOf(shape) == 0 && !isRound(shape); };
    if (!isAngular(scene.shapeA()) || !isAngular(scene.shapeB())) {
        const Bridge bridge = shortestBridge(scene.shapeA(), scene.shapeB());
        add(bridge.to - bridge.from);
    }
    return AngleStops(exact);
}

}  // namespace hitbox
