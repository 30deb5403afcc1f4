#include "scene/snapping.h"

#include "explain/on_paper.h"
#include "geometry/collide.h"
#include "geometry/contact_zone.h"
#include "scene/editing.h"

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

std::optional<double> wholeLeg(double hypotenuse, double otherLeg) {
    const double leg = std::round(std::sqrt(hypotenuse * hypotenuse - otherLeg * otherLeg));
    return otherLeg > 0 && leg > 0 && leg * leg + otherLeg * otherLeg == hypotenuse * hypotenuse ? std::optional(leg)
                                                                                                 : std::nullopt;
}

/// True for 5, 13 and 25, say, but not for 12. Beyond the search, a whole number is as near as the eye can tell.
bool hasWholeTangent(double radius) {
    constexpr int kSearch = 1000;
    for (int leg = 1; leg < radius; ++leg) {
        if (leg > kSearch || wholeLeg(radius, leg)) return true;
    }
    return false;
}

/// Offsets of exactly `radius` near `offset`, in numbers that can be checked by hand.
std::vector<Vec2> exactOffsets(Vec2 offset, double radius, const Snapping& snapping) {
    const Vec2 sign{std::copysign(1.0, offset.x), std::copysign(1.0, offset.y)};
    std::vector<Vec2> found;
    const auto add = [&](double x, double y) { found.push_back({sign.x * x, sign.y * y}); };
    constexpr double kWidestSearch = 200;
    const int span = static_cast<int>(std::min(kWidestSearch, kCatchUpPixels / snapping.pixelsPerUnit + 1));
    for (int step = -span; step <= span; ++step) {
        const double x = std::round(std::abs(offset.x)) + step;
        if (const auto y = wholeLeg(radius, x)) add(x, *y);
    }
    if (!snapping.wholeNumbers || !hasWholeTangent(radius)) {
        // The right triangles whose sides are short decimals for any radius.
        for (const Vec2 unit : {Vec2{0.6, 0.8}, Vec2{0.8, 0.6}, Vec2{0.28, 0.96}, Vec2{0.96, 0.28}})
            add(unit.x * radius, unit.y * radius);
    }
    return found;
}

/// Doubles may put such a pair a hair apart; the verdict then gives both answers.
bool touchOnPaper(const Shape& a, const Shape& b) {
    const Trace trace = traceCollision(a, b);
    const auto paper = differsOnPaper(trace);
    return paper ? paper->exactlyTouching : trace.exactlyTouching;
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

Vec2 snapPosition(const Scene& scene, size_t index, Vec2 wanted, const Snapping& snapping) {
    const Shape& shape = scene.shapes[index].shape;
    const double slack = kHoldPixels / snapping.pixelsPerUnit;
    std::vector<double> flushX;
    std::vector<double> flushY;
    std::optional<Vec2> tangent;
    for (size_t other = 0; snapping.toTouching && other < scene.shapes.size(); ++other) {
        if (other == index) continue;
        // With the shape at (0, 0), the zone's displacements are positions.
        const Shape& obstacle = scene.shapes[other].shape;
        const ContactZone zone(placedAt(shape, {}), obstacle);
        const Bounds outer = zone.box.grown(zone.radius);
        if (!outer.grown(kCatchUpPixels / snapping.pixelsPerUnit).contains(wanted)) continue;
        const Vec2 nearest = zone.box.nearestTo(wanted);
        const Vec2 offset = wanted - nearest;
        const bool besideX = std::abs(offset.y) <= slack;
        const bool besideY = std::abs(offset.x) <= slack;
        if (besideX) flushX.insert(flushX.end(), {outer.left, outer.right});
        if (besideY) flushY.insert(flushY.end(), {outer.top, outer.bottom});
        // Two round shapes are tangent on an axis only when they are level on the other.
        if (besideX && zone.box.height() == 0 && std::abs(std::abs(offset.x) - zone.radius) <= slack)
            flushY.push_back(nearest.y);
        if (besideY && zone.box.width() == 0 && std::abs(std::abs(offset.y) - zone.radius) <= slack)
            flushX.push_back(nearest.x);
        if (besideX || besideY) continue;
        for (const Vec2 exact : exactOffsets(offset, zone.radius, snapping)) {
            const Vec2 spot{tidy(nearest.x + exact.x), tidy(nearest.y + exact.y)};
            const bool closer =
                length(spot - wanted) < (tangent ? length(*tangent - wanted) : kCatchUpPixels / snapping.pixelsPerUnit);
            if (closer && touchOnPaper(placedAt(shape, spot), obstacle)) tangent = spot;
        }
    }
    if (tangent) {
        const double distance = pastDetent(length(wanted - *tangent), snapping.pixelsPerUnit);
        if (distance == 0) return *tangent;
        wanted = *tangent + direction(wanted - *tangent) * distance;
    }
    return {snapping.snap(wanted.x, flushX), snapping.snap(wanted.y, flushY)};
}

}  // namespace hitbox
