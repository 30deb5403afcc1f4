#include "geometry/zone_set.h"

#include <bit>

namespace hitbox {
namespace {

constexpr size_t kZoneBands = 32;
constexpr size_t kZonesInAWord = 64;

size_t zoneBandAt(double place) {
    return static_cast<size_t>(std::clamp(static_cast<int>(place), 0, static_cast<int>(kZoneBands) - 1));
}

}  // namespace

ZoneSet::ZoneSet(std::span<const Hull> hulls) : words_((hulls.size() + kZonesInAWord - 1) / kZonesInAWord) {
    for (const Hull& hull : hulls) {
        const std::vector<Vec2> corners = hull.corners();
        const Bounds box = hull.bounds();
        bounds_ = zones_.empty() ? box : bounds_.joined(box);
        zones_.push_back({box, hull.radius(), edges_.size(), corners.size()});
        for (size_t index = 0; index < corners.size(); ++index)
            edges_.push_back({corners[index], corners[(index + 1) % corners.size()] - corners[index]});
    }
    const auto perUnit = [](double extent) { return kZoneBands / std::max(extent, 1e-9); };
    bandsPerUnit_ = {perUnit(bounds_.width()), perUnit(bounds_.height())};
    columns_.resize(kZoneBands * words_);
    rows_.resize(kZoneBands * words_);
    for (size_t index = 0; index < zones_.size(); ++index) {
        const auto mark = [&](std::vector<uint64_t>& bands, size_t first, size_t last) {
            for (size_t band = first; band <= last; ++band)
                bands[band * words_ + index / kZonesInAWord] |= uint64_t{1} << index % kZonesInAWord;
        };
        const Bounds& box = zones_[index].bounds;
        mark(columns_, columnOf(box.left), columnOf(box.right));
        mark(rows_, rowOf(box.top), rowOf(box.bottom));
    }
}

size_t ZoneSet::columnOf(double x) const {
    return zoneBandAt((x - bounds_.left) * bandsPerUnit_.x);
}

size_t ZoneSet::rowOf(double y) const {
    return zoneBandAt((y - bounds_.top) * bandsPerUnit_.y);
}

bool ZoneSet::holds(Vec2 point) const {
    if (!bounds_.contains(point)) return false;
    const size_t column = columnOf(point.x) * words_;
    const size_t row = rowOf(point.y) * words_;
    for (size_t word = 0; word < words_; ++word) {
        for (uint64_t near = columns_[column + word] & rows_[row + word]; near != 0; near &= near - 1) {
            if (holds(zones_[word * kZonesInAWord + static_cast<size_t>(std::countr_zero(near))], point)) return true;
        }
    }
    return false;
}

bool ZoneSet::holds(const Zone& zone, Vec2 point) const {
    if (!zone.bounds.contains(point)) return false;
    const double radiusSquared = zone.radius * zone.radius;
    bool inCore = true;
    for (const Edge& edge : std::span(edges_).subspan(zone.firstEdge, zone.edgeCount)) {
        const Vec2 offset = point - edge.from;
        const double depth = cross(edge.along, offset);
        if (depth > 0) continue;
        const double lengthSquared = dot(edge.along, edge.along);
        if (depth * depth > radiusSquared * lengthSquared) return false;
        const double share = lengthSquared > 0 ? std::clamp(dot(offset, edge.along) / lengthSquared, 0.0, 1.0) : 0;
        const Vec2 away = offset - edge.along * share;
        if (dot(away, away) <= radiusSquared) return true;
        inCore = false;
    }
    return inCore;
}

}  // namespace hitbox
