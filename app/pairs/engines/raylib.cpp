#include "pairs/engines/libraries.h"
#include "pairs/engines/library_geometry.h"

#include <limits>

namespace hitbox::library {
namespace {

constexpr float kRaylibEpsilon = std::numeric_limits<float>::epsilon();

struct RaylibFunctions {
    using Floats = Spot<float>;

    static Ruling rule(const Rect& a, const Rect& b) {
        return {"CheckCollisionRecs", rectsMeet<float>(a, b, Touching::Miss)};
    }
    static Ruling rule(const Point& point, const Rect& rect) {
        return {"CheckCollisionPointRec", rectHolds<float>(rect, point, FarEdges::Outside)};
    }
    static Ruling rule(const Point& point, const Circle& circle) {
        return {"CheckCollisionPointCircle",
                withinReach(Floats(point.position()) - Floats(circle.position()), static_cast<float>(circle.radius))};
    }
    static Ruling rule(const Circle& a, const Circle& b) {
        const float reach = static_cast<float>(a.radius) + static_cast<float>(b.radius);
        return {"CheckCollisionCircles", withinReach(Floats(b.position()) - Floats(a.position()), reach)};
    }
    static Ruling rule(const Circle& circle, const Rect& rect) {
        const Floats middle = Floats(rect.position()) + Floats(Vec2{rect.width, rect.height}) / 2;
        return {"CheckCollisionCircleRec",
                circleMeetsRect(Floats(circle.position()) - middle, static_cast<float>(circle.radius), rect)};
    }
    static Ruling rule(const Point& point, const Polygon& polygon) {
        return {"CheckCollisionPointPoly", polygonHolds<float>(polygon, point)};
    }

    static Ruling rule(const Segment& a, const Segment& b) {
        constexpr std::string_view kFunction = "CheckCollisionLines";
        const Floats first = Floats(a.end) - Floats(a.start);
        const Floats second = Floats(b.end) - Floats(b.start);
        const Floats between = Floats(b.start) - Floats(a.start);
        const float turn = first.cross(second);
        if (std::abs(turn) < kRaylibEpsilon) return {kFunction, neverIfParallel()};
        return {kFunction, crossingAt(between.cross(second) / turn, between.cross(first) / turn)};
    }

    static Ruling rule(const Circle& circle, const Segment& segment) {
        const Floats start(segment.start);
        const Floats middle(circle.position());
        const Floats step = Floats(segment.end) - start;
        const bool isPoint = std::abs(step.x) + std::abs(step.y) <= kRaylibEpsilon;
        const float share = isPoint ? 0 : std::clamp((middle - start).dot(step) / step.squared(), 0.0F, 1.0F);
        return {"CheckCollisionCircleLine",
                withinReach(start + step * share - middle, static_cast<float>(circle.radius))};
    }

    /// With a threshold of 1, the least that can hit.
    static Ruling rule(const Point& point, const Segment& segment) {
        const Floats spot(point.position());
        const Floats start(segment.start);
        const Floats end(segment.end);
        const Floats step = end - start;
        const bool level = std::abs(step.x) >= std::abs(step.y);
        const float run = std::abs(level ? step.x : step.y);
        const float offLine = std::abs((spot - start).cross(step));
        const auto isBetween = [](float at, float one, float other) {
            return at >= std::min(one, other) && at <= std::max(one, other);
        };
        Finding finding{.ownRule = true};
        if (run == 0) {
            finding.sentence = tr("A line of no length hits nothing.");
        } else if (!(level ? isBetween(spot.x, start.x, end.x) : isBetween(spot.y, start.y, end.y))) {
            finding.sentence = tr("Along {}, the point is past an end of the line.", level ? 'x' : 'y');
        } else {
            finding.hit = offLine < run;
            finding.sentence = tr("Along {}, the point is {} off the line, and anything under the threshold of 1 hits.",
                                  level ? 'y' : 'x', shown(offLine / run));
        }
        return {"CheckCollisionPointLine", finding};
    }
};

}  // namespace

const Engine& raylib() {
    static constexpr Engine kEngine{.id = "raylib",
                                    .title = "raylib",
                                    .version = "commit 01b1c1c",
                                    .numbers = Engine::Numbers::Single,
                                    .evidence = Engine::Evidence::ReadFromSource,
                                    .otherwise = msg("raylib has no function for a {} and a {}."),
                                    .rule = ruleWith<RaylibFunctions>};
    return kEngine;
}

}  // namespace hitbox::library
