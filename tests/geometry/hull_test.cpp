#include "geometry/hull.h"

#include <gmock/gmock.h>

#include "base/random.h"
#include "geometry/distance.h"
#include "geometry/push_out.h"
#include "geometry/sweep.h"
#include "geometry/touching_spots.h"

namespace hitbox {
namespace {

/// One to five points in small whole numbers, so that segments, repeats and points in a line are all common.
struct Cloud {
    std::vector<Vec2> points;
    double radius = 0;

    Hull hull() const { return Hull::around(points, radius); }

    Cloud moved(Vec2 by) const {
        Cloud cloud = *this;
        for (Vec2& point : cloud.points) point = point + by;
        return cloud;
    }

    friend std::ostream& operator<<(std::ostream& out, const Cloud& cloud) {
        for (const Vec2 point : cloud.points) out << point.x << "," << point.y << " ";
        return out << "radius " << cloud.radius << "; ";
    }
};

Vec2 randomPoint(Random& random, int limit) {
    return {1.0 * random.between(-limit, limit), 1.0 * random.between(-limit, limit)};
}

Cloud randomCloud(Random& random, Measure measure) {
    Cloud cloud{.radius = measure == Measure::Gaps ? 0.0 : random.between(0, 2)};
    const Vec2 middle = randomPoint(random, 3);
    for (int count = random.between(1, 5); count > 0; --count) cloud.points.push_back(middle + randomPoint(random, 3));
    return cloud;
}

// The oracle builds no hull. It tries every line through two of the points, in arithmetic that stays whole.

bool isGapAlong(Vec2 axis, const Cloud& a, const Cloud& b, Touching touching) {
    for (const Vec2 one : a.points) {
        for (const Vec2 other : b.points) {
            if (isWithin(dot(other, axis), dot(one, axis), touching)) return false;
        }
    }
    return true;
}

bool coresMeet(const Cloud& a, const Cloud& b, Touching touching) {
    std::vector<Vec2> all = a.points;
    all.insert(all.end(), b.points.begin(), b.points.end());
    if (isGapAlong({1, 0}, a, b, touching)) return false;
    for (const Vec2 from : all) {
        for (const Vec2 to : all) {
            const Vec2 line = to - from;
            if (line != Vec2{} && (isGapAlong(line, a, b, touching) || isGapAlong({line.y, -line.x}, a, b, touching)))
                return false;
        }
    }
    return true;
}

bool anyPointInReach(const Cloud& points, const Cloud& lines, Touching touching) {
    const double reachSquared = (points.radius + lines.radius) * (points.radius + lines.radius);
    for (const Vec2 point : points.points) {
        for (const Vec2 from : lines.points) {
            if (isWithin(dot(point - from, point - from), reachSquared, touching)) return true;
            for (const Vec2 to : lines.points) {
                const double side = cross(to - from, point - from);
                const bool between = dot(point - from, to - from) > 0 && dot(point - to, from - to) > 0;
                if (between && isWithin(side * side, reachSquared * dot(to - from, to - from), touching)) return true;
            }
        }
    }
    return false;
}

bool oracleMeet(const Cloud& a, const Cloud& b, ContactRule rule) {
    if (rule.measure == Measure::Gaps) return coresMeet(a, b, rule.touching);
    if (coresMeet(a, b, Touching::Hit)) return isWithin(0, a.radius + b.radius, rule.touching);
    return anyPointInReach(a, b, rule.touching) || anyPointInReach(b, a, rule.touching);
}

ContactRule ruleOfRound(int round) {
    return {round % 2 == 0 ? Touching::Hit : Touching::Miss, round / 2 % 2 == 0 ? Measure::Gaps : Measure::Distance};
}

TEST(Hulls, KeepOnlyTheirOuterCornersClockwise) {
    const Hull hull = Hull::around({{2, 2}, {4, 4}, {0, 4}, {2, 0}, {4, 0}, {0, 0}, {4, 4}});
    EXPECT_EQ(hull.corners(), (std::vector<Vec2>{{0, 0}, {4, 0}, {4, 4}, {0, 4}}));
    EXPECT_EQ(Hull::around({{0, 0}, {3, 3}, {1, 1}}).corners().size(), 2);
    EXPECT_TRUE(Hull::around({{1, 1}, {1, 1}}, 2).isDisc());
}

TEST(Hulls, MeetAsTheOracleSaysInEitherOrder) {
    Random random(1);
    int touching = 0;
    for (int round = 0; round < 6000; ++round) {
        const ContactRule rule = ruleOfRound(round);
        const Cloud a = randomCloud(random, rule.measure);
        const Cloud b = randomCloud(random, rule.measure);
        const bool expected = oracleMeet(a, b, rule);
        ASSERT_EQ(meet(a.hull(), b.hull(), rule), expected) << a << b << round;
        ASSERT_EQ(meet(b.hull(), a.hull(), rule), expected) << a << b << round;
        touching += meet(a.hull(), b.hull(), {opposite(rule.touching), rule.measure}) != expected ? 1 : 0;
    }
    EXPECT_GT(touching, 300);
}

TEST(Hulls, TheShortcutsForBoxesChangeNothing) {
    Random random(2);
    for (int round = 0; round < 2000; ++round) {
        const ContactRule rule = ruleOfRound(round);
        const Cloud one = randomCloud(random, rule.measure);
        const Cloud other = randomCloud(random, rule.measure);
        const Hull a = Hull::box(one.hull().core(), one.radius);
        const Hull b = Hull::box(other.hull().core(), other.radius);
        const Hull general = Hull::around(a.corners(), a.radius());
        ASSERT_EQ(meet(general, b, rule), meet(a, b, rule)) << one << other;
        ASSERT_EQ(pushOut(general, b).move(), pushOut(a, b).move()) << one << other;
    }
}

TEST(Hulls, APushOutEndsInTouchingAndNoShorterMoveParts) {
    Random random(3);
    for (int round = 0; round < 600; ++round) {
        const Cloud a = randomCloud(random, Measure::Distance);
        const Cloud b = randomCloud(random, Measure::Distance);
        const PushOut push = pushOut(a.hull(), b.hull());
        ASSERT_NEAR(length(push.normal), 1, 1e-12) << a << b;
        ASSERT_FALSE(oracleMeet(a.moved(push.normal * (push.depth + 1e-6)), b, {})) << a << b;
        if (push.depth < -1e-9) {
            ASSERT_NEAR(pushOut(a.moved(push.move()).hull(), b.hull()).depth, 0, 1e-9) << a << b;
        }
        for (int turn = 0; turn < 12 && push.depth > 1e-9; ++turn) {
            const Vec2 shorter = Vec2{std::cos(turn * 0.5236), std::sin(turn * 0.5236)} * (push.depth - 1e-6);
            ASSERT_TRUE(oracleMeet(a.moved(shorter), b, {})) << a << b;
        }
    }
}

TEST(Hulls, ASweepFindsAContactJustWhereThePathMeets) {
    Random random(4);
    int arrivals = 0;
    for (int round = 0; round < 4000; ++round) {
        const ContactRule rule = ruleOfRound(round);
        const Cloud a = randomCloud(random, rule.measure);
        const Cloud b = randomCloud(random, rule.measure).moved({5, 0});
        const Vec2 move = randomPoint(random, 5) + Vec2{4, 0};
        Cloud path = a;
        for (const Vec2 point : a.points) path.points.push_back(point + move);
        const auto contact = sweep(a.hull(), move, b.hull(), rule);
        // Two lines that pass through each other never overlap, although the area that one sweeps does.
        const bool flat = contactZone(a.hull(), b.hull()).corners().size() <= 2 && a.radius + b.radius == 0;
        const bool expected = !(flat && rule.touching == Touching::Miss) && oracleMeet(path, b, rule);
        ASSERT_EQ(contact.has_value(), expected) << a << b << move.x << "," << move.y << " " << round;
        if (!contact || contact->time == 0) continue;
        ++arrivals;
        const Vec2 stop = move * contact->time;
        ASSERT_NEAR(pushOut(a.moved(stop).hull(), b.hull()).depth, 0, 1e-6) << a << b << round;
        ASSERT_LE(dot(contact->normal, move), 1e-6) << a << b << round;
        ASSERT_NEAR(pushOut(a.moved(stop + contact->normal).hull(), b.hull()).depth, -1, 1e-6) << a << b << round;
    }
    EXPECT_GT(arrivals, 500);
}

TEST(TouchingSpots, LieOnSlantedSidesAndCornersToo) {
    const std::vector<Vec2> wedge{{0, 0}, {80, 60}, {0, 60}};
    SpotSearch search{.wanted = {43, 26}, .slack = 1, .range = 5};
    EXPECT_THAT(touchingSpots(Hull::around(wedge), search).points, testing::Contains(Vec2{40, 30}));
    EXPECT_THAT(touchingSpots(Hull::around(wedge, 5), search).points, testing::Contains(Vec2{43, 26}));
    EXPECT_THAT(touchingSpots(Hull::around(wedge, 5), search).flushX, testing::ElementsAre(-5));

    search.wanted = {83.8, 63.1};
    EXPECT_THAT(touchingSpots(Hull::around(wedge, 5), search).points, testing::Contains(Vec2{84, 63}));
    search.wanted = {200, 0};
    EXPECT_TRUE(touchingSpots(Hull::around(wedge, 5), search).points.empty());
}

}  // namespace
}  // namespace hitbox
