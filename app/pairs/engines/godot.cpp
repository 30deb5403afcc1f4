#include "pairs/engines/libraries.h"
#include "pairs/engines/library_geometry.h"
#include "pairs/pairing.h"

namespace hitbox::library {
namespace {

using GodotVector = Spot<float>;

/// It sees the second line in a frame where the first runs from 0 to 1 along x.
Finding godotLinesCross(GodotVector from, GodotVector to, GodotVector otherFrom, GodotVector otherTo) {
    const GodotVector step = to - from;
    if (step.squared() <= 0) return neverIfParallel();
    const GodotVector axis = step / step.squared();
    const auto inFrame = [&](GodotVector point) {
        return GodotVector((point - from).dot(axis), axis.cross(point - from));
    };
    const GodotVector start = inFrame(otherFrom);
    const GodotVector end = inFrame(otherTo);
    if ((start.y < 0) == (end.y < 0)) {
        if (step.cross(otherTo - otherFrom) == 0) return neverIfParallel();
        if (start.y != 0 && end.y != 0)
            return {.hit = false, .sentence = tr("Both ends of the second segment are on one side of the first.")};
        return {.hit = false,
                .sentence = tr("An end of the second segment is on the first one's line, which counts as being on the "
                               "other end's side."),
                .ownRule = true};
    }
    const float share = end.x + (start.x - end.x) * end.y / (end.y - start.y);
    return {.hit = share >= 0 && share <= 1,
            .sentence = tr("The second segment crosses at {} of the way along the first, which must be from 0 to 1.",
                           shown(share))};
}

Finding godotLineMeetsRim(const Segment& segment, const Circle& circle) {
    const GodotVector step = GodotVector(segment.end) - GodotVector(segment.start);
    const GodotVector offset = GodotVector(segment.start) - GodotVector(circle.position());
    const auto radius = static_cast<float>(circle.radius);
    const float square = step.squared();
    if (square == 0) return {.hit = false, .sentence = tr("A line of no length hits nothing."), .ownRule = true};
    const float linear = 2 * offset.dot(step);
    const float discriminant = linear * linear - 4 * square * (offset.squared() - radius * radius);
    if (discriminant < 0)
        return {.hit = false,
                .sentence = tr("The line passes the circle by: the discriminant is {}.", shown(discriminant))};
    const float enters = (-linear - std::sqrt(discriminant)) / (2 * square);
    const float leaves = (-linear + std::sqrt(discriminant)) / (2 * square);
    if (enters < 0 && leaves > 1)
        return {.hit = false,
                .sentence = tr("The segment is wholly inside the circle, and only the rim counts."),
                .ownRule = true};
    return {.hit = (enters >= 0 && enters <= 1) || (leaves >= 0 && leaves <= 1),
            .sentence = tr("The line meets the rim at {} and {} of the way along, and one must be from 0 to 1.",
                           shown(enters), shown(leaves))};
}

/// Its ray goes to a spot beyond the polygon's corner, at a slope that is unlikely to meet a vertex.
Finding godotPolygonHolds(const Polygon& polygon, const Point& point) {
    const GodotVector corner(polygon.core().bottomRight());
    const GodotVector size = corner - GodotVector(polygon.core().topLeft());
    const GodotVector beyond = corner + GodotVector(size.x * 1.221313F, size.y * 1.512312F);
    size_t crossings = 0;
    GodotVector last(polygon.points.back());
    for (const Vec2 next : polygon.points) {
        if (godotLinesCross(last, GodotVector(next), GodotVector(point.position()), beyond).hit) ++crossings;
        last = GodotVector(next);
    }
    return byCrossings(crossings, polygon, point);
}

GodotVector godotUnit(GodotVector vector) {
    return vector.squared() == 0 ? vector : vector / std::sqrt(vector.squared());
}

/// A Shape2D, as the physics server's separating axes see it.
struct GodotBody {
    explicit GodotBody(const Circle& circle)
        : points{GodotVector(circle.position())}, radius(static_cast<float>(circle.radius)) {}

    /// A RectangleShape2D is placed by its centre.
    explicit GodotBody(const Rect& rect) : normals{{1, 0}, {0, 1}} {
        const GodotVector half = GodotVector(Vec2{rect.width, rect.height}) / 2;
        const GodotVector middle = GodotVector(rect.position()) + half;
        for (const float x : {-half.x, half.x}) {
            for (const float y : {-half.y, half.y}) points.push_back(middle + GodotVector(x, y));
        }
    }

    explicit GodotBody(const std::vector<Vec2>& outline) {
        for (const Vec2 corner : outline) points.emplace_back(corner);
        for (size_t index = 0; index < points.size(); ++index) {
            const GodotVector edge = godotUnit(points[(index + 1) % points.size()] - points[index]);
            normals.emplace_back(edge.y, -edge.x);
        }
    }

    std::pair<float, float> shadowOn(GodotVector axis) const {
        float low = axis.dot(points.front());
        float high = low;
        for (const GodotVector point : points) {
            low = std::min(low, axis.dot(point));
            high = std::max(high, axis.dot(point));
        }
        const float margin = radius * std::sqrt(axis.squared());
        return {low - margin, high + margin};
    }

    std::vector<GodotVector> points;
    std::vector<GodotVector> normals;
    float radius = 0;
};

/// Besides the shapes' normals, it tries the way from a circle's centre to each of `targets`.
Ruling godotCollide(const GodotBody& a, const GodotBody& b, const std::vector<GodotVector>& targets = {}) {
    constexpr std::string_view kFunction = "Shape2D.collide";
    std::vector<GodotVector> axes = a.normals;
    axes.insert(axes.end(), b.normals.begin(), b.normals.end());
    for (const GodotVector target : targets) axes.push_back(godotUnit(a.points.front() - target));
    for (GodotVector axis : axes) {
        if (axis.squared() == 0) axis = {0, 1};
        const auto [lowA, highA] = a.shadowOn(axis);
        const auto [lowB, highB] = b.shadowOn(axis);
        const float half = (highA - lowA) / 2;
        const float middle = (lowA + highA) / 2;
        const float gap = std::max((lowB - half) - middle, middle - (highB + half));
        if (gap > 0) {
            return {kFunction,
                    {.hit = false,
                     .sentence = tr("Along ({}, {}) there is a gap of {}.", roundedNumber(axis.x, 3),
                                    roundedNumber(axis.y, 3), shown(gap))}};
        }
    }
    return {kFunction, {.hit = true, .sentence = tr("No axis shows a gap, and touching counts as a hit.")}};
}

struct GodotFunctions {
    /// A ConvexPolygonShape2D must be convex, and have an area.
    static bool isSolid(const Polygon& polygon) { return plainestForm(polygon) == ShapeForm::Convex; }

    static Ruling rule(const Rect& a, const Rect& b) {
        return {"Rect2.intersects", rectsMeet<float>(a, b, Touching::Miss)};
    }
    static Ruling rule(const Rect& rect, const Point& point) {
        return {"Rect2.has_point", rectHolds<float>(rect, point, FarEdges::Outside)};
    }
    static Ruling rule(const Point& point, const Circle& circle) {
        return {"Geometry.is_point_in_circle",
                withinReach(GodotVector(point.position()) - GodotVector(circle.position()),
                            static_cast<float>(circle.radius))};
    }
    static Ruling rule(const Point& point, const Polygon& polygon) {
        return {"Geometry.is_point_in_polygon", godotPolygonHolds(polygon, point)};
    }
    static Ruling rule(const Segment& a, const Segment& b) {
        return {"Geometry.segment_intersects_segment_2d",
                godotLinesCross(GodotVector(a.start), GodotVector(a.end), GodotVector(b.start), GodotVector(b.end))};
    }
    static Ruling rule(const Segment& segment, const Circle& circle) {
        return {"Geometry.segment_intersects_circle", godotLineMeetsRim(segment, circle)};
    }

    static Ruling rule(const Circle& a, const Circle& b) {
        return godotCollide(GodotBody(a), GodotBody(b), {GodotVector(b.position())});
    }
    static Ruling rule(const Circle& circle, const Rect& rect) {
        const GodotBody box(rect);
        const GodotVector middle = GodotVector(rect.position()) + GodotVector(Vec2{rect.width, rect.height}) / 2;
        const size_t nearestCorner = (circle.x < middle.x ? 0U : 2U) + (circle.y < middle.y ? 0U : 1U);
        return godotCollide(GodotBody(circle), box, {box.points[nearestCorner]});
    }
    static Ruling rule(const Segment& segment, const Rect& rect) {
        return godotCollide(GodotBody(std::vector{segment.start, segment.end}), GodotBody(rect));
    }
    static std::optional<Ruling> rule(const Circle& circle, const Polygon& polygon) {
        if (!isSolid(polygon)) return std::nullopt;
        const GodotBody solid(polygon.points);
        return godotCollide(GodotBody(circle), solid, solid.points);
    }
    static std::optional<Ruling> rule(const Rect& rect, const Polygon& polygon) {
        if (!isSolid(polygon)) return std::nullopt;
        return godotCollide(GodotBody(rect), GodotBody(polygon.points));
    }
    static std::optional<Ruling> rule(const Segment& segment, const Polygon& polygon) {
        if (!isSolid(polygon)) return std::nullopt;
        return godotCollide(GodotBody(std::vector{segment.start, segment.end}), GodotBody(polygon.points));
    }
    static std::optional<Ruling> rule(const Polygon& a, const Polygon& b) {
        if (!isSolid(a) || !isSolid(b)) return std::nullopt;
        return godotCollide(GodotBody(a.points), GodotBody(b.points));
    }
};

}  // namespace

const Engine& godot() {
    static constexpr Engine kEngine{
        .id = "godot",
        .title = "Godot",
        .version = "3.2.3",
        .numbers = Engine::Numbers::Single,
        .evidence = Engine::Evidence::Tested,
        .otherwise = msg("Godot's Rect2 and Geometry have no function for a {} and a {} like these, and Hitbox does "
                         "not model how its physics would take them."),
        .rule = ruleWith<GodotFunctions>};
    return kEngine;
}

}  // namespace hitbox::library
