#include "scene/snapping.h"

#include <numeric>

#include "geometry/touching_spots.h"
#include "scene/editing.h"
#include "shapes/contact.h"
#include "shapes/knobs.h"

namespace hitbox {
namespace {

constexpr double kHoldPixels = 4;
constexpr double kCatchUpPixels = 20;

/// Maps the pointer's distance from a detent to the shape's: zero while it holds, then slowly, then catching up.
double pastDetent(double distance, double pixelsPerUnit) {
    const double pixels = distance * pixelsPerUnit;
    if (pixels >= kCatchUpPixels) return distance;
    const double beyond = std::max(0.0, pixels - kHoldPixels);
    // Zoomed far out, a pixel is several units; the first pixels past the hold are then worth one.
    if (pixelsPerUnit < 1 && beyond > 0 && beyond <= 2) return 1;
    const double progress = beyond / (kCatchUpPixels - kHoldPixels);
    return (beyond + kHoldPixels * progress * progress) / pixelsPerUnit;
}

/// A place for a shape's x, y at which it may touch the obstacle.
struct Tangent {
    Vec2 spot;
    const Shape* obstacle = nullptr;
};

/// Where two parts of concave shapes touch, two others most often overlap. This is far cheaper to ask than paper is.
bool isWellInsideAny(std::span<const Hull> zones, Vec2 spot) {
    constexpr double kWellInside = 1e-4;
    return std::any_of(zones.begin(), zones.end(), [&](const Hull& zone) {
        if (!zone.core().contains(spot)) return false;
        const std::vector<Vec2> corners = zone.corners();
        Vec2 from = corners.back();
        for (const Vec2 to : corners) {
            if (cross(to - from, spot - from) <= kWellInside * length(to - from)) return false;
            from = to;
        }
        return true;
    });
}

/// Doubles may put the pair a hair apart there; the verdict then gives both answers.
std::optional<Vec2> nearestOnPaper(std::vector<Tangent> tangents, const Shape& shape, const SpotSearch& search) {
    const auto distance = [&](const Tangent& tangent) { return length(tangent.spot - search.wanted); };
    std::erase_if(tangents, [&](const Tangent& tangent) { return distance(tangent) >= search.range; });
    std::stable_sort(tangents.begin(), tangents.end(),
                     [&](const Tangent& one, const Tangent& other) { return distance(one) < distance(other); });
    for (const Tangent& tangent : tangents) {
        if (touchOnPaper(placedAt(shape, tangent.spot), *tangent.obstacle)) return tangent.spot;
    }
    return std::nullopt;
}

}  // namespace

double Snapping::round(double value) const {
    const double perUnit = wholeNumbers ? 1 : std::pow(10, std::clamp(std::ceil(std::log10(pixelsPerUnit)), 1.0, 6.0));
    return std::round(value * perUnit) / perUnit + 0.0;
}

double Snapping::snap(double value, const std::vector<double>& targets) const {
    if (!toTouching || targets.empty()) return round(value);
    const double target = *std::min_element(targets.begin(), targets.end(), [&](double one, double other) {
        return std::abs(one - value) < std::abs(other - value);
    });
    const double distance = pastDetent(std::abs(value - target), pixelsPerUnit);
    return distance == 0 ? tidy(target) : round(target + std::copysign(distance, value - target));
}

namespace {

/// `shape` stands for all or a part of shape `index`.
Vec2 snapAmongOthers(const Scene& scene, size_t index, const Shape& shape, Vec2 wanted, const Snapping& snapping) {
    const SpotSearch search{.wanted = wanted,
                            .slack = kHoldPixels / snapping.pixelsPerUnit,
                            .range = kCatchUpPixels / snapping.pixelsPerUnit,
                            .wholeNumbers = snapping.wholeNumbers};
    // With the shape at (0, 0), a zone's displacements are positions.
    const Shape atZero = placedAt(shape, {});
    const Bounds nearby = reachOf(placedAt(shape, wanted)).grown(2 * search.range);
    std::vector<double> flushX;
    std::vector<double> flushY;
    std::vector<Tangent> tangents;
    for (size_t other = 0; snapping.toTouching && other < scene.shapes.size(); ++other) {
        if (other == index) continue;
        const Shape& obstacle = scene.shapes[other].shape;
        if (!boxesMeet(nearby, reachOf(obstacle))) continue;
        const std::vector<Hull> zones = contactZones(atZero, obstacle);
        for (const Hull& zone : zones) {
            const TouchingSpots spots = touchingSpots(zone, search);
            flushX.insert(flushX.end(), spots.flushX.begin(), spots.flushX.end());
            flushY.insert(flushY.end(), spots.flushY.begin(), spots.flushY.end());
            for (const Vec2 spot : spots.points) {
                if (length(spot - wanted) > 2 * search.range || !isWellInsideAny(zones, spot))
                    tangents.push_back({{tidy(spot.x), tidy(spot.y)}, &obstacle});
            }
        }
    }
    if (const auto tangent = nearestOnPaper(std::move(tangents), shape, search)) {
        const double distance = pastDetent(length(wanted - *tangent), snapping.pixelsPerUnit);
        if (distance == 0) return *tangent;
        wanted = *tangent + direction(wanted - *tangent) * distance;
    }
    return {snapping.snap(wanted.x, flushX), snapping.snap(wanted.y, flushY)};
}

/// The multiple of `exact` that is nearest in length to `wanted` and has numbers no worse than its own.
Vec2 stepAlong(Vec2 exact, Vec2 wanted) {
    if (exact.x == std::round(exact.x) && exact.y == std::round(exact.y))
        exact = exact / static_cast<double>(std::gcd(std::llround(exact.x), std::llround(exact.y)));
    return exact * std::max(1.0, std::round(length(wanted) / length(exact)));
}

}  // namespace

Vec2 snapPosition(const Scene& scene, size_t index, Vec2 wanted, const Snapping& snapping) {
    return snapAmongOthers(scene, index, scene.shapes[index].shape, wanted, snapping);
}

Vec2 snapCorner(const Scene& scene, size_t index, Vec2 wanted, const Snapping& snapping) {
    const double radius = index < scene.shapes.size() ? radiusOf(scene.shapes[index].shape) : 0;
    return snapAmongOthers(scene, index, radius > 0 ? makeCircle(0, 0, radius) : makePoint(0, 0), wanted, snapping);
}

Vec2 snapAim(const Scene& scene, size_t index, Vec2 wanted, const Snapping& snapping) {
    const Shape& ray = scene.shapes[index].shape;
    const Vec2 heading = direction(wanted);
    std::optional<Vec2> grazing;
    double least = kHoldPixels / snapping.pixelsPerUnit;
    for (size_t other = 0; snapping.toTouching && other < scene.shapes.size(); ++other) {
        const Shape& obstacle = scene.shapes[other].shape;
        if (other == index || radiusOf(obstacle) > 0) continue;
        for (const Vec2 corner : cornersOf(obstacle)) {
            const Vec2 way{tidy(corner.x - position(ray).x), tidy(corner.y - position(ray).y)};
            const double aside = std::abs(cross(heading, way));
            if (dot(heading, way) <= 0 || aside >= least) continue;
            const Vec2 step = stepAlong(way, wanted);
            if (!touchOnPaper(limited(withCornerAt(ray, 1, position(ray) + step)), obstacle)) continue;
            least = aside;
            grazing = step;
        }
    }
    const Vec2 step = grazing.value_or(Vec2{snapping.snap(wanted.x, {0}), snapping.snap(wanted.y, {0})});
    return step == Vec2{} ? Vec2{std::round(heading.x), std::round(heading.y)} : step;
}

}  // namespace hitbox
