#include "pairs/engines/libraries.h"
#include "pairs/engines/library_geometry.h"

namespace hitbox::library {
namespace {

/// A round body is placed by its corner, and finds its centre with a radius that is rounded down.
struct ArcadeDisc {
    explicit ArcadeDisc(const Circle& circle)
        : radius(circle.radius),
          wholeRadius(std::floor(radius)),
          box{circle.x - radius, circle.y - radius, 2 * radius, 2 * radius},
          middle(box.position() + Vec2{wholeRadius, wholeRadius}) {}

    /// The finding, after what was done to the circle.
    Finding before(Finding finding) const {
        if (radius == wholeRadius && radius > 0) return finding;
        const std::string change =
            radius == 0
                ? tr("A radius of 0 leaves the body a rectangle.")
                : tr("Arcade rounds half the body's width from {} down to {}, which moves its centre to ({}, {}).",
                     shown(radius), shown(wholeRadius), roundedNumber(middle.x, 6), roundedNumber(middle.y, 6));
        if (!finding.sentence.starts_with(change)) finding.sentence = change + " " + finding.sentence;
        finding.ownRule = true;
        return finding;
    }

    double radius;
    double wholeRadius;
    Rect box;
    Vec2 middle;
};

struct ArcadeFunctions {
    static constexpr std::string_view kIntersects = "World.intersects";
    static constexpr std::string_view kHitTest = "Body.hitTest";

    static Ruling rule(const Rect& a, const Rect& b) { return {kIntersects, rectsMeet<double>(a, b, Touching::Miss)}; }
    static Ruling rule(const Circle& circle, const Rect& rect) {
        const ArcadeDisc disc(circle);
        if (disc.radius == 0) return {kIntersects, disc.before(rule(disc.box, rect).finding)};
        const Spot<double> offset(disc.middle - rect.edges().nearestTo(disc.middle));
        return {kIntersects, disc.before(withinReach(offset, disc.wholeRadius))};
    }
    static Ruling rule(const Circle& a, const Circle& b) {
        const ArcadeDisc first(a);
        const ArcadeDisc second(b);
        if (first.radius == 0) return {kIntersects, first.before(rule(b, first.box).finding)};
        if (second.radius == 0) return {kIntersects, second.before(rule(a, second.box).finding)};
        const Finding finding = withinReachByRoot(first.middle - second.middle, first.wholeRadius + second.wholeRadius);
        return {kIntersects, first.before(second.before(finding))};
    }
    static Ruling rule(const Rect& rect, const Point& point) {
        return {kHitTest, ifEmpty(rect).value_or(rectHolds<double>(rect, point, FarEdges::Inside))};
    }
    static Ruling rule(const Circle& circle, const Point& point) {
        const ArcadeDisc disc(circle);
        const Finding inBox = rule(disc.box, point).finding;
        if (!inBox.hit) return {kHitTest, disc.radius == 0 ? disc.before(inBox) : inBox};
        return {kHitTest, disc.before(withinReach(Spot<double>(disc.middle - point.position()), disc.radius))};
    }
};

}  // namespace

const Engine& phaserArcade() {
    static constexpr Engine kEngine{.id = "phaser-arcade",
                                    .title = "Phaser Arcade",
                                    .version = "3.90.0",
                                    .numbers = Engine::Numbers::Double,
                                    .evidence = Engine::Evidence::Tested,
                                    .otherwise = msg("Phaser Arcade has no function for a {} and a {}."),
                                    .rule = ruleWith<ArcadeFunctions>};
    return kEngine;
}

}  // namespace hitbox::library
