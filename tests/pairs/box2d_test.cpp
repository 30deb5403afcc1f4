// A second opinion, from Box2D. It works in floats and by iteration, so only clear cases are compared.
#include <box2d/b2_distance.h>
#include <box2d/box2d.h>
#include <gtest/gtest.h>

#include "pairs/collide.h"
#include "pairs/trace.h"
#include "support/oracle.h"

namespace hitbox {
namespace {

constexpr double kFloatError = 2e-3;

b2Vec2 asFloats(Vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

/// A shape as Box2D's points, radius and transform. A rectangle is turned by Box2D itself.
struct Proxy {
    explicit Proxy(const Shape& shape) : radius(static_cast<float>(fieldOf(shape, "radius"))) {
        place.SetIdentity();
        std::vector<Vec2> corners = cornersOf(shape);
        if (const Rect* rect = std::get_if<Rect>(&shape)) {
            corners = cornersOf(Bounds::at({-rect->originX, -rect->originY}, {rect->width, rect->height}));
            place.Set(asFloats({rect->x, rect->y}), static_cast<float>(rect->angle) * b2_pi / 180);
        }
        if (const Ray* ray = std::get_if<Ray>(&shape)) corners.back() = ray->start + direction(ray->step) * 60;
        for (const Vec2 corner : corners) points.push_back(asFloats(corner));
    }

    void fill(b2DistanceProxy& proxy) const { proxy.Set(points.data(), static_cast<int32>(points.size()), radius); }

    std::vector<b2Vec2> points;
    float radius;
    b2Transform place;
};

double box2dDistance(const Shape& a, const Shape& b) {
    const Proxy first(a);
    const Proxy second(b);
    b2DistanceInput input{.transformA = first.place, .transformB = second.place, .useRadii = true};
    first.fill(input.proxyA);
    second.fill(input.proxyB);
    b2SimplexCache cache{};
    b2DistanceOutput output{};
    b2Distance(&output, &cache, &input);
    return output.distance;
}

Shape convexShapeLike(const Shape& form, Random& random) {
    Shape shape = randomShapeLike(form, random);
    while (isConcave(shape)) shape = randomShapeLike(form, random);
    if (isTurned(shape)) std::get<Rect>(shape).angle = random.between(1, 359);
    return moved(shape, Vec2{1.0 * random.between(-300, 300), 1.0 * random.between(-300, 300)} / 100);
}

TEST(Box2D, FindsTheSameGapsAndVerdicts) {
    Random random(31);
    int apart = 0;
    int deep = 0;
    for (const Shape& one : everyForm()) {
        for (const Shape& other : everyForm()) {
            // Box2D has no endless shape, and two rays can meet anywhere.
            for (int round = 0; round < 30 && !(isEndless(one) && isEndless(other)); ++round) {
                const Shape a = convexShapeLike(one, random);
                const Shape b = convexShapeLike(other, random);
                const double theirs = box2dDistance(a, b);
                ASSERT_NEAR(distanceBetween(a, b), theirs, kFloatError) << a << b;
                if (std::abs(pushOut(a, b).depth) < 2 * kFloatError) continue;
                ASSERT_EQ(traceCollision(a, b).hit, theirs < kFloatError) << a << b;
                ++(theirs < kFloatError ? deep : apart);
            }
        }
    }
    EXPECT_GT(apart, 500);
    EXPECT_GT(deep, 500);
}

TEST(Box2D, CastsRaysToTheSamePointsAndNormals) {
    Random random(32);
    int hits = 0;
    for (int round = 0; round < 1500; ++round) {
        const Shape ray = convexShapeLike(Ray{}, random);
        const Shape target =
            convexShapeLike(std::array<Shape, 3>{Rect{.angle = 1}, Polygon{}, Circle{}}[round % 3], random);
        const Proxy proxy(target);
        // Box2D ignores a ray that starts inside, and refuses a polygon of no area.
        if (collides(Point{position(ray).x, position(ray).y}, target) || std::abs(pushOut(ray, target).depth) < 0.05)
            continue;
        if (!collides(target, target, Touching::Miss)) continue;
        b2CircleShape circle;
        circle.m_p = proxy.points.front();
        circle.m_radius = proxy.radius;
        b2PolygonShape polygon;
        if (!isRound(target)) polygon.Set(proxy.points.data(), static_cast<int32>(proxy.points.size()));
        const Proxy line(ray);
        const b2RayCastInput input{line.points[0], line.points[1], 1};
        b2RayCastOutput output{};
        const bool hit = isRound(target) ? circle.RayCast(&output, input, proxy.place, 0)
                                         : polygon.RayCast(&output, input, proxy.place, 0);
        ASSERT_EQ(traceCollision(ray, target).hit, hit) << ray << target;
        if (!hit) continue;
        const RayHit ours = firstContactOfRay(ray, target);
        ASSERT_NEAR(ours.distance, output.fraction * 60, kFloatError) << ray << target;
        const std::vector<Vec2> corners = cornersOf(target);
        if (std::any_of(corners.begin(), corners.end(),
                        [&](Vec2 corner) { return length(corner - ours.point) < 0.01; }))
            continue;
        ASSERT_LT(length(ours.normal - Vec2{output.normal.x, output.normal.y}), kFloatError) << ray << target;
        ++hits;
    }
    EXPECT_GT(hits, 100);
}

}  // namespace
}  // namespace hitbox
