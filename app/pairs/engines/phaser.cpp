#include "pairs/engines/libraries.h"
#include "pairs/engines/library_geometry.h"

namespace hitbox::library {
namespace {

Bounds phaserBoxOf(const Circle& circle) {
    return Bounds::around(circle.position()).grown(circle.radius);
}

Finding phaserCircleHolds(const Circle& circle, Vec2 point) {
    if (circle.radius == 0)
        return {.hit = false, .sentence = tr("A circle of radius 0 contains nothing."), .ownRule = true};
    Finding finding = withinReach(Spot<double>(circle.position() - point), circle.radius);
    if (!finding.hit || phaserBoxOf(circle).contains(point)) return finding;
    return {.hit = false,
            .sentence = tr("The point ({}, {}) is outside the box around the circle.", shown(point.x), shown(point.y))};
}

Finding phaserLinesCross(const Segment& a, const Segment& b) {
    const Vec2 first = a.end - a.start;
    const Vec2 second = b.end - b.start;
    const double turn = cross(first, second);
    if (turn == 0) return neverIfParallel();
    return crossingAt(cross(second, a.start - b.start) / turn, cross(first, a.start - b.start) / turn);
}

/// Phaser's ray is a line through two points, that goes on past the second.
Finding phaserRayCrosses(const Ray& ray, const Segment& segment) {
    const Vec2 step = (ray.start + ray.step) - ray.start;
    const Vec2 edge = segment.end - segment.start;
    if (cross(step, edge) == 0) return neverIfParallel();
    const double share = cross(step, segment.start - ray.start) / cross(edge, step);
    const Vec2 toCrossing = segment.start + edge * share - ray.start;
    const double time = step.x != 0 ? toCrossing.x / step.x : toCrossing.y / step.y;
    return {.hit = time >= 0 && share >= 0 && share <= 1,
            .sentence = tr("The lines cross at t = {} on the ray, which must not be negative, and {} of the way along "
                           "the segment, which must be from 0 to 1.",
                           shown(time), shown(share))};
}

Finding phaserLineMeetsCircle(const Segment& line, const Circle& circle) {
    const Vec2 step = line.end - line.start;
    Finding atStart = phaserCircleHolds(circle, line.start);
    Finding atEnd = phaserCircleHolds(circle, line.end);
    if (atStart.hit || dot(step, step) == 0) return atStart;
    if (atEnd.hit) return atEnd;
    const Vec2 toFoot = step * (dot(circle.position() - line.start, step) / dot(step, step));
    if (dot(toFoot, step) < 0) return atStart;
    return dot(toFoot, toFoot) > dot(step, step) ? atEnd : phaserCircleHolds(circle, line.start + toFoot);
}

Finding phaserLineMeetsRect(const Segment& line, const Bounds& box) {
    if (box.contains(line.start) || box.contains(line.end))
        return {.hit = true, .sentence = tr("An end of the line is in the rectangle, whose edges count.")};
    const Vec2 from = line.start;
    const Vec2 to = line.end;
    const Vec2 step = to - from;
    const auto entersAt = [](Vec2 spot) {
        return Finding{.hit = true,
                       .sentence = tr("The line enters the rectangle at ({}, {}).", shown(spot.x), shown(spot.y))};
    };
    const bool fromLeft = from.x < box.left && to.x >= box.left;
    bool throughCorner = false;
    if (fromLeft || (from.x > box.right && to.x <= box.right)) {
        const double x = fromLeft ? box.left : box.right;
        const double y = from.y + step.y * (x - from.x) / step.x;
        throughCorner = fromLeft && y == box.top;
        if (y >= box.top && y <= box.bottom && !throughCorner) return entersAt({x, y});
    }
    const bool fromAbove = from.y < box.top && to.y >= box.top;
    if (fromAbove || (from.y > box.bottom && to.y <= box.bottom)) {
        const double y = fromAbove ? box.top : box.bottom;
        const double x = from.x + step.x * (y - from.y) / step.y;
        if (x >= box.left && x <= box.right) return entersAt({x, y});
    }
    if (throughCorner) {
        return {.hit = false,
                .sentence =
                    tr("The line comes from the left to the top-left corner, ({}, {}), which the left edge leaves out.",
                       shown(box.left), shown(box.top)),
                .ownRule = true};
    }
    return {.hit = false, .sentence = tr("Neither end is in the rectangle, and the line enters by no edge.")};
}

Finding phaserPointOnLine(Vec2 point, const Segment& line) {
    const Vec2 step = line.end - line.start;
    const double squared = dot(step, step);
    if (squared == 0) return {.hit = false, .sentence = tr("A line of no length hits nothing."), .ownRule = true};
    if (!Bounds::around(line.start).joined(Bounds::around(line.end)).contains(point))
        return {.hit = false, .sentence = tr("The point is outside the box around the line.")};
    // Within that box, the point is never past an end.
    const double distance = std::abs(cross(step, line.start - point) / squared) * std::sqrt(squared);
    return {.hit = distance <= 1,
            .sentence = tr("The point is {} from the line, and anything up to the line's thickness of 1 hits.",
                           shown(distance)),
            .ownRule = true};
}

std::vector<Segment> phaserEdgesOf(const std::vector<Vec2>& corners) {
    std::vector<Segment> edges;
    edges.reserve(corners.size());
    for (size_t index = 0; index < corners.size(); ++index)
        edges.push_back({corners[index], corners[(index + 1) % corners.size()]});
    return edges;
}

template <class Crosses>
Finding phaserOutlineIsCrossed(const Polygon& polygon, const Crosses& crosses) {
    const std::vector<Segment> edges = phaserEdgesOf(polygon.points);
    if (std::any_of(edges.begin(), edges.end(), [&](const Segment& edge) { return crosses(edge).hit; }))
        return {.hit = true, .sentence = tr("The line crosses an edge.")};
    return {.hit = false,
            .sentence = tr("The line crosses no edge. Lying inside the polygon, or along an edge, does not count."),
            .ownRule = true};
}

/// A Geom.Triangle, the only polygon that Phaser tests against other solid shapes.
class PhaserTriangle {
public:
    explicit PhaserTriangle(const Polygon& polygon) : corners(polygon.points), box(polygon.core()) {}

    bool isNear(const Bounds& other) const {
        return box.left <= other.right && other.left <= box.right && box.top <= other.bottom && other.top <= box.bottom;
    }

    /// By the point's shares of the two sides from the first corner. With no area, both shares are taken to be 0.
    bool holds(Vec2 point) const {
        const Vec2 last = corners[2] - corners[0];
        const Vec2 next = corners[1] - corners[0];
        const Vec2 offset = point - corners[0];
        const double scale = isFlat() ? 0 : 1 / spread();
        const double ofLast = (dot(next, next) * dot(last, offset) - dot(last, next) * dot(next, offset)) * scale;
        const double ofNext = (dot(last, last) * dot(next, offset) - dot(last, next) * dot(last, offset)) * scale;
        return ofLast >= 0 && ofNext >= 0 && ofLast + ofNext < 1;
    }

    bool holdsAny(const std::vector<Vec2>& points) const {
        return std::any_of(points.begin(), points.end(), [&](Vec2 point) { return holds(point); });
    }

    bool crossesOutline(const std::vector<Vec2>& outline) const {
        for (const Segment& edge : phaserEdgesOf(corners)) {
            for (const Segment& other : phaserEdgesOf(outline)) {
                if (phaserLinesCross(edge, other).hit) return true;
            }
        }
        return false;
    }

    Finding finding(bool hit) const {
        if (hit && isFlat())
            return {
                .hit = true, .sentence = tr("A triangle of no area is taken to contain every point."), .ownRule = true};
        return {.hit = hit,
                .sentence = hit ? tr("Their outlines cross, or one has a point inside the other.")
                                : tr("Their outlines do not cross, and neither has a point inside the other.")};
    }

    const std::vector<Vec2>& corners;
    Bounds box;

private:
    double spread() const {
        const Vec2 last = corners[2] - corners[0];
        const Vec2 next = corners[1] - corners[0];
        return dot(last, last) * dot(next, next) - dot(last, next) * dot(last, next);
    }
    bool isFlat() const { return spread() == 0; }
};

struct PhaserFunctions {
    static bool isTriangle(const Polygon& polygon) { return polygon.points.size() == 3; }

    static Ruling rule(const Rect& a, const Rect& b) {
        return {"Intersects.RectangleToRectangle",
                ifEmpty(a).value_or(ifEmpty(b).value_or(rectsMeet<double>(a, b, Touching::Hit)))};
    }
    static Ruling rule(const Rect& rect, const Point& point) {
        return {"Rectangle.Contains", ifEmpty(rect).value_or(rectHolds<double>(rect, point, FarEdges::Inside))};
    }
    static Ruling rule(const Circle& circle, const Point& point) {
        return {"Circle.Contains", phaserCircleHolds(circle, point.position())};
    }
    static Ruling rule(const Circle& a, const Circle& b) {
        return {"Intersects.CircleToCircle", withinReachByRoot(a.position() - b.position(), a.radius + b.radius)};
    }
    static Ruling rule(const Circle& circle, const Rect& rect) {
        const Spot<double> offset(circle.position() - rect.position() - Vec2{rect.width, rect.height} / 2);
        return {"Intersects.CircleToRectangle", circleMeetsRect(offset, circle.radius, rect)};
    }
    static Ruling rule(const Point& point, const Segment& line) {
        return {"Intersects.PointToLineSegment", phaserPointOnLine(point.position(), line)};
    }
    static Ruling rule(const Segment& a, const Segment& b) { return {"Intersects.LineToLine", phaserLinesCross(a, b)}; }
    static Ruling rule(const Segment& line, const Circle& circle) {
        return {"Intersects.LineToCircle", phaserLineMeetsCircle(line, circle)};
    }
    static Ruling rule(const Segment& line, const Rect& rect) {
        return {"Intersects.LineToRectangle", phaserLineMeetsRect(line, rect.edges())};
    }
    static Ruling rule(const Ray& ray, const Segment& line) {
        return {"Intersects.GetLineToLine", phaserRayCrosses(ray, line)};
    }
    static Ruling rule(const Polygon& polygon, const Point& point) {
        return {"Polygon.Contains", polygonHolds<double>(polygon, point)};
    }
    static Ruling rule(const Segment& line, const Polygon& polygon) {
        return {"Intersects.GetLineToPolygon",
                phaserOutlineIsCrossed(polygon, [&](const Segment& edge) { return phaserLinesCross(line, edge); })};
    }
    static Ruling rule(const Ray& ray, const Polygon& polygon) {
        return {"Intersects.GetLineToPolygon",
                phaserOutlineIsCrossed(polygon, [&](const Segment& edge) { return phaserRayCrosses(ray, edge); })};
    }

    static std::optional<Ruling> rule(const Polygon& polygon, const Circle& circle) {
        if (!isTriangle(polygon)) return std::nullopt;
        const PhaserTriangle triangle(polygon);
        bool hit = triangle.holds(circle.position());
        for (const Segment& edge : phaserEdgesOf(polygon.points)) hit = hit || phaserLineMeetsCircle(edge, circle).hit;
        return Ruling{"Intersects.TriangleToCircle", triangle.finding(hit && triangle.isNear(phaserBoxOf(circle)))};
    }
    static std::optional<Ruling> rule(const Rect& rect, const Polygon& polygon) {
        if (!isTriangle(polygon)) return std::nullopt;
        const PhaserTriangle triangle(polygon);
        bool hit = triangle.crossesOutline(rect.corners()) || triangle.holdsAny(rect.corners());
        for (const Vec2 corner : polygon.points) hit = hit || (!ifEmpty(rect) && rect.edges().contains(corner));
        return Ruling{"Intersects.RectangleToTriangle", triangle.finding(hit && triangle.isNear(rect.edges()))};
    }
    static std::optional<Ruling> rule(const Polygon& a, const Polygon& b) {
        if (!isTriangle(a) || !isTriangle(b)) return std::nullopt;
        const PhaserTriangle first(a);
        const PhaserTriangle second(b);
        const bool near = first.isNear(second.box);
        const bool inSecond = near && second.holdsAny(a.points);
        return Ruling{"Intersects.TriangleToTriangle",
                      inSecond ? second.finding(true)
                               : first.finding(near && (first.crossesOutline(b.points) || first.holdsAny(b.points)))};
    }
};

}  // namespace

const Engine& phaser() {
    static constexpr Engine kEngine{.id = "phaser",
                                    .title = "Phaser Geom",
                                    .version = "3.90.0",
                                    .numbers = Engine::Numbers::Double,
                                    .evidence = Engine::Evidence::Tested,
                                    .otherwise = msg("Phaser Geom has no function for a {} and a {} like these."),
                                    .rule = ruleWith<PhaserFunctions>};
    return kEngine;
}

}  // namespace hitbox::library
