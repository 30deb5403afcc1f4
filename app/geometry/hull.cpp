#include "geometry/hull.h"

#include <tuple>

namespace hitbox {
namespace {

Vec2 outwardOf(Vec2 along) {
    const Vec2 outward{along.y, -along.x};
    return along.x == 0 || along.y == 0 ? direction(outward) : outward;
}

/// Half of Andrew's monotone chain: appends the corners at which the points, taken in order, turn clockwise. The last
/// point is left for the other half.
void appendClockwiseChain(std::vector<Vec2>& corners, const std::vector<Vec2>& points) {
    const size_t start = corners.size();
    for (const Vec2 point : points) {
        while (corners.size() >= start + 2 &&
               cross(corners.back() - corners[corners.size() - 2], point - corners.back()) <= 0) {
            corners.pop_back();
        }
        corners.push_back(point);
    }
    corners.pop_back();
}

}  // namespace

Hull Hull::around(std::vector<Vec2> points, double radius) {
    std::sort(points.begin(), points.end(), [](Vec2 a, Vec2 b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); });
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() == 1) return disc(points.front(), radius);

    Hull hull(Form::Corners, Bounds::around(points.front()), radius);
    for (const Vec2 point : points) hull.core_ = hull.core_.joined(Bounds::around(point));
    appendClockwiseChain(hull.corners_, points);
    std::reverse(points.begin(), points.end());
    appendClockwiseChain(hull.corners_, points);
    return hull;
}

std::vector<Vec2> Hull::corners() const {
    if (isDisc()) return {core_.topLeft()};
    return isUpright() ? cornersOf(core_) : corners_;
}

std::vector<HullSide> Hull::sides() const {
    if (isUpright()) {
        const Vec2 topRight{core_.right, core_.top};
        const Vec2 bottomLeft{core_.left, core_.bottom};
        return {{core_.topLeft(), topRight, {0, -1}},
                {core_.bottomRight(), bottomLeft, {0, 1}},
                {bottomLeft, core_.topLeft(), {-1, 0}},
                {topRight, core_.bottomRight(), {1, 0}}};
    }
    std::vector<HullSide> sides;
    for (size_t index = 0; index < corners_.size(); ++index) {
        const Vec2 to = corners_[(index + 1) % corners_.size()];
        const HullSide side{corners_[index], to, outwardOf(to - corners_[index])};
        sides.push_back(side);
        // A segment's two sides leave its ends open.
        if (corners_.size() == 2) sides.push_back({to, to, side.along()});
    }
    const auto rank = [](const HullSide& side) {
        const Vec2 unit = side.outward / std::sqrt(dot(side.outward, side.outward));
        return std::tuple(-std::abs(unit.y), unit.y, unit.x);
    };
    std::stable_sort(sides.begin(), sides.end(),
                     [&](const HullSide& one, const HullSide& other) { return rank(one) < rank(other); });
    return sides;
}

Hull contactZone(const Hull& a, const Hull& b) {
    const double radius = a.radius() + b.radius();
    if (a.isUpright() && b.isUpright()) return Hull::box(contactZone(a.core(), b.core()), radius);
    const std::vector<Vec2> targets = b.corners();
    std::vector<Vec2> displacements;
    for (const Vec2 from : a.corners()) {
        for (const Vec2 to : targets) displacements.push_back(to - from);
    }
    return Hull::around(std::move(displacements), radius);
}

Hull withoutSliver(const Hull& zone) {
    if (zone.isUpright()) return zone;
    const std::vector<Vec2> corners = zone.corners();
    const Vec2 longest = zone.core().width() > zone.core().height() ? Vec2{1, 0} : Vec2{0, 1};
    const auto [first, last] = std::minmax_element(
        corners.begin(), corners.end(), [&](Vec2 one, Vec2 other) { return dot(one, longest) < dot(other, longest); });
    const Vec2 from = *first;
    const Vec2 along = direction(*last - from);
    const double dust = 1e-10 + 5e-16 * std::min(length(from), length(*last));
    const bool hasWidth = std::any_of(corners.begin(), corners.end(),
                                      [&](Vec2 corner) { return std::abs(cross(along, corner - from)) > dust; });
    return hasWidth ? zone : Hull::around({from, *last}, zone.radius());
}

}  // namespace hitbox
