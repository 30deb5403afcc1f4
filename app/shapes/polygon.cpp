#include "shapes/polygon.h"

#include "geometry/outline.h"
#include "geometry/turn.h"

namespace hitbox {
namespace {

/// A corner that bends outwards is cut off square, so that a sharp one does not grow a spike.
std::vector<Vec2> grownOutline(const std::vector<Vec2>& clockwise, double margin) {
    std::vector<Vec2> grown;
    for (size_t index = 0; index < clockwise.size(); ++index) {
        const Vec2 corner = clockwise[index];
        const Vec2 in = direction(corner - clockwise[(index + clockwise.size() - 1) % clockwise.size()]);
        const Vec2 out = direction(clockwise[(index + 1) % clockwise.size()] - corner, -in);
        if (dot(in, out) >= 0 || cross(in, out) < 0) {
            grown.push_back(corner - quarterTurned(in + out) * (margin / (1 + dot(in, out))));
        } else {
            grown.push_back(corner + (in - quarterTurned(in)) * margin);
            grown.push_back(corner - (out + quarterTurned(out)) * margin);
        }
    }
    return grown;
}

}  // namespace

Polygon Polygon::sample(Vec2 middle, double unit) {
    Polygon polygon{{{-2, 0}, {0, -2}, {2, -1}, {2, 1}, {-1, 2}}};
    for (Vec2& corner : polygon.points) corner = middle + corner * unit;
    return polygon;
}

std::span<const ShapeField> Polygon::fields() const {
    // Thickening may double the corners.
    constexpr size_t kMostNumbers = 4 * kMostCorners;
    static const std::array<std::string, kMostNumbers> kKeys = [] {
        std::array<std::string, kMostNumbers> keys;
        for (size_t index = 0; index < keys.size(); ++index)
            keys[index] = fmt::format("{}{}", "xy"[index % 2], index / 2 + 1);
        return keys;
    }();
    static const std::array<ShapeField, kMostNumbers> kFields = [] {
        std::array<ShapeField, kMostNumbers> all;
        for (size_t index = 0; index < all.size(); ++index) all[index] = {index, kKeys[index]};
        return all;
    }();
    return std::span(kFields).first(std::min(2 * points.size(), kMostNumbers));
}

std::string Polygon::fault() const {
    const std::optional<EdgeClash> clash = findClash(points);
    if (!clash) return "";
    const auto next = [&](size_t corner) { return (corner + 1) % points.size() + 1; };
    return tr(clash->crosses
                  ? msg("a polygon's edges must not cross, but the edge from corner {} to {} crosses the one "
                        "from {} to {}; list the corners in order round the outline")
                  : msg("a polygon's edges must not cross or touch, but the edge from corner {} to {} "
                        "touches the one from {} to {}"),
              clash->first + 1, next(clash->first), clash->second + 1, next(clash->second));
}

void Polygon::placeAt(Vec2 where) {
    const Vec2 first = points.front();
    for (Vec2& corner : points) corner = corner == first ? where : corner + (where - first);
}

void Polygon::grow(Vec2 change) {
    const Bounds box = core();
    const auto stretched = [](double value, double low, double size, double more) {
        constexpr double kPlaces = 1000;
        if (size <= 0 || size + more <= 0) return value;
        return value + std::round((value - low) / size * more * kPlaces) / kPlaces;
    };
    for (Vec2& corner : points) {
        corner = {stretched(corner.x, box.left, box.width(), change.x),
                  stretched(corner.y, box.top, box.height(), change.y)};
    }
}

Bounds Polygon::core() const {
    Bounds box = Bounds::around(points.front());
    for (const Vec2 corner : points) box = box.joined(Bounds::around(corner));
    return box;
}

std::vector<std::vector<Vec2>> Polygon::parts() const {
    std::vector<std::vector<Vec2>> all;
    for (const std::vector<size_t>& places : cutIntoConvexParts(points).parts) {
        std::vector<Vec2>& part = all.emplace_back();
        for (const size_t place : places) part.push_back(points[place]);
    }
    return all;
}

std::vector<Hull> Polygon::hulls() const {
    if (isConvex(points)) return {Hull::around(points)};
    std::vector<Hull> all;
    for (std::vector<Vec2>& part : parts()) all.push_back(Hull::around(std::move(part)));
    return all;
}

Polygon Polygon::thickened(double margin) const {
    const Hull whole = Hull::around(points);
    if (whole.isDisc()) return {cornersOf(whole.core().grown(margin))};
    if (!isConvex(points)) {
        Polygon grown{grownOutline(clockwiseCorners(points), margin)};
        if (!findClash(grown.points)) return grown;
    }
    return {grownOutline(whole.corners(), margin)};
}

}  // namespace hitbox
