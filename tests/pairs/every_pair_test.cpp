// All 28 pairs of kinds, against the exact oracle.
#include <gtest/gtest.h>

#include <set>

#include "pairs/all_tests.h"
#include "pairs/collide.h"
#include "support/exact_oracle.h"

namespace hitbox {
namespace {

template <class Check>
void forRandomPairs(uint32_t seed, int rounds, const Check& check) {
    Random random(seed);
    const std::vector<Shape> forms = everyForm();
    for (size_t one = 0; one < forms.size(); ++one) {
        for (size_t other = 0; other <= one; ++other) {
            for (int round = 0; round < rounds && !testing::Test::HasFailure(); ++round) {
                const Shape a = randomShapeLike(forms[one], random);
                const Shape b = randomShapeLike(forms[other], random);
                check(a, b, random);
            }
        }
    }
}

Shape rewound(Shape shape) {
    if (Polygon* polygon = std::get_if<Polygon>(&shape)) std::reverse(polygon->points.begin(), polygon->points.end());
    if (Segment* segment = std::get_if<Segment>(&shape)) std::swap(segment->start, segment->end);
    if (Capsule* capsule = std::get_if<Capsule>(&shape)) std::swap(capsule->start, capsule->end);
    return shape;
}

bool oracleHits(const Shape& a, const Shape& b, Touching rule) {
    if (isUprightKind(a) && isUprightKind(b)) return oracle::collide(a, b, rule);
    if (rule == Touching::Hit) return oracle::meets(a, b);
    const bool stays = oracle::staysMet(a, b);
    if (!stays || (!isConcave(a) && !isConcave(b)) || radiusOf(a) + radiusOf(b) > 0) return stays;
    // Wedged in a notch, a shape has no way out, or a narrow one, and yet only touches.
    return oracle::outlineEnters(a, b) || oracle::outlineEnters(b, a);
}

/// Moved right, a unit at a time, to the last place where it still meets `b`. Often they then just touch.
Shape atTheBrink(Shape a, const Shape& b) {
    for (int steps = 0; steps < 30 && collides(moved(a, {1, 0}), b, Touching::Hit); ++steps) a = moved(a, {1, 0});
    return a;
}

TEST(All28Pairs, AgreeWithTheOracleInEitherOrderAndWindingAnywhereAndAtAnyScale) {
    std::map<const PairTest*, std::array<int, 3>> seen;
    std::set<std::pair<size_t, size_t>> kinds;
    forRandomPairs(21, 200, [&](const Shape& first, const Shape& b, Random& random) {
        const Shape a = random.chance(40) ? atTheBrink(first, b) : first;
        const Vec2 shift{1.0 * random.between(-999'000, 999'000), 1.0 * random.between(-999'000, 999'000)};
        const double scale = random.between(2, 29'999);
        const std::array expected{oracleHits(a, b, Touching::Hit), oracleHits(a, b, Touching::Miss)};
        const std::array<ShapePair, 4> alike{{{a, b},
                                              {rewound(b), rewound(a)},
                                              {moved(a, shift), moved(b, shift)},
                                              {scaled(a, scale), scaled(b, scale)}}};
        for (const ShapePair& pair : alike) {
            const size_t rule = random.chance(50) ? 0 : 1;
            const Trace trace = traceCollision(pair.a, pair.b, kBothRules[rule]);
            ASSERT_EQ(trace.hit, expected[rule]) << pair.a << pair.b << nameOf(kBothRules[rule]);
            ASSERT_EQ(trace.exactlyTouching, expected[0] != expected[1]) << pair.a << pair.b;
            ASSERT_EQ(collides(pair.a, pair.b, Touching::Hit), expected[0]) << pair.a << pair.b;
            ASSERT_EQ(collides(pair.a, pair.b, Touching::Miss), expected[1]) << pair.a << pair.b;
        }
        ++seen[&testFor(a, b)][size_t{expected[0]} + size_t{expected[1]}];
        kinds.insert(std::minmax(a.index(), b.index()));
    });
    EXPECT_EQ(kinds.size(), 28);
    EXPECT_EQ(seen.size(), allTests().size());
    for (const auto& [test, counts] : seen) {
        EXPECT_GT(counts[0], 0) << test->profile().id << " never missed";
        EXPECT_GT(counts[1], 0) << test->profile().id << " never touched";
    }
}

TEST(All28Pairs, TouchingMissesByDefaultOnlyForTwoRectangles) {
    forRandomPairs(22, 3, [](const Shape& a, const Shape& b, Random&) {
        const bool rectangles = namesOf(a).id == "rect" && namesOf(b).id == "rect";
        ASSERT_EQ(traceCollision(a, b).touching == Touching::Miss, rectangles) << a << b;
    });
}

TEST(All28Pairs, InTenthsAreRightOnPaperAndNeverNaN) {
    forRandomPairs(23, 25, [](const Shape& a, const Shape& b, Random& random) {
        // In doubles, tenths may put a bend in a polygon that is straight or flat on paper.
        if (plainestForm(a) != plainestForm(inTenths(a)) || plainestForm(b) != plainestForm(inTenths(b))) return;
        const Trace trace = traceCollision(inTenths(a), inTenths(b), Touching::Hit);
        ASSERT_EQ(trace.onPaper() ? trace.onPaper()->hit : trace.hit, oracle::meets(a, b)) << a << b;
        const Trace whole = traceCollision(a, b, kBothRules[random.between(0, 1)]);
        for (const RunStep& step : whole.run().steps) ASSERT_FALSE(std::isnan(step.result.number)) << a << b;
        for (const Fact& fact : whole.test->facts(whole)) {
            const double* number = std::get_if<double>(&fact.value);
            ASSERT_FALSE(number && std::isnan(*number)) << a << b << fact.name;
        }
    });
}

TEST(All28Pairs, SayThatTheyTouchExactlyWhenTheyDo) {
    forRandomPairs(24, 60, [](const Shape& a, const Shape& b, Random& random) {
        if (isUprightKind(a) && isUprightKind(b)) return;
        const Trace trace = traceCollision(a, b, kBothRules[random.between(0, 1)]);
        const VerdictText text = describeVerdict(trace, {});
        ASSERT_EQ(text.sentence.starts_with("They touch exactly"), trace.exactlyTouching) << a << b << text.sentence;
        ASSERT_EQ(text.kind == VerdictText::Kind::Hit, trace.hit);
        const Quiz quiz = trace.test->quiz(trace);
        ASSERT_TRUE(quiz.answers.at(quiz.right).starts_with(trace.hit ? "Hit" : "Miss")) << a << b;
    });
}

Shape atAnyAngle(Shape shape, Random& random) {
    if (isTurned(shape)) std::get<Rect>(shape).angle = random.between(1, 359);
    return shape;
}

TEST(All28Pairs, AtAnyAngleTheListingAndTheHullsDifferOnlyWithinRounding) {
    forRandomPairs(25, 60, [](const Shape& first, const Shape& second, Random& random) {
        const Shape a = atAnyAngle(first, random);
        const Shape b = atAnyAngle(second, random);
        if (traceCollision(a, b, Touching::Hit).hit == collides(a, b, Touching::Hit)) return;
        ASSERT_NEAR(pushOut(a, b).depth, 0, 1e-12) << a << b;
    });
}

TEST(ConvexPairs, ThePushOutIsTheShortestWayToTouchAndTheGapIsTheDistance) {
    forRandomPairs(26, 40, [](const Shape& first, const Shape& b, Random& random) {
        const Shape a = atAnyAngle(first, random);
        if (!hasPushOut(a, b)) return;
        constexpr double kHair = 1e-6;
        const PushOut push = pushOut(a, b);
        ASSERT_NEAR(distanceBetween(a, b), std::max(0.0, -push.depth), 1e-7) << a << b;
        ASSERT_FALSE(collides(moved(a, push.normal * (push.depth + kHair)), b, Touching::Hit)) << a << b;
        for (int degrees = 0; degrees < 360 && push.depth > kHair; degrees += 20)
            ASSERT_TRUE(collides(moved(a, arrowAt(degrees) * (push.depth - kHair)), b, Touching::Hit)) << a << b;
    });
}

TEST(All28Pairs, ASweepStopsAtTheFirstContact) {
    forRandomPairs(27, 30, [](const Shape& a, const Shape& b, Random& random) {
        const Vec2 move{1.0 * random.between(-12, 12), 1.0 * random.between(-12, 12)};
        const auto contact = sweep(a, move, b, Touching::Hit);
        constexpr int kSamples = 16;
        for (int sample = 0; sample <= kSamples; ++sample) {
            const double time = 1.0 * sample / kSamples;
            if (contact && time >= contact->time - 1e-9) break;
            ASSERT_FALSE(collides(moved(a, move * time), b, Touching::Hit)) << a << b << move;
        }
        if (!contact) return;
        ASSERT_LT(distanceBetween(moved(a, move * contact->time), b), 1e-7) << a << b << move;
        ASSERT_NEAR(length(contact->normal), 1, 1e-12) << a << b << move;
    });
}

TEST(Rays, FirstMeetEachKindOnItsOutlineWithNothingBefore) {
    Random random(28);
    for (const Shape& form : everyForm()) {
        for (int round = 0; round < 150; ++round) {
            const Shape ray = randomShapeLike(Ray{}, random);
            const Shape target = randomShapeLike(form, random);
            if (!collides(ray, target)) continue;
            const RayHit hit = firstContactOfRay(ray, target);
            const Vec2 heading = direction(std::get<Ray>(ray).step);
            ASSERT_LT(length(position(ray) + heading * hit.distance - hit.point), 1e-9) << ray << target;
            ASSERT_LT(distanceBetween(Point{hit.point.x, hit.point.y}, target), 1e-7) << ray << target;
            if (hit.distance == 0) continue;
            ASSERT_FALSE(collides(Segment{position(ray), hit.point - heading * 1e-3}, target)) << ray << target;
            ASSERT_LT(dot(hit.normal, heading), 1e-7) << ray << target;
        }
    }
}

TEST(Rays, ThatStartInsideHitAtOnceAndLeaveLater) {
    const Shape ray = Ray{{1, 0}, {1, 0}};
    EXPECT_EQ(firstContactOfRay(ray, makeCircle(0, 0, 4)).distance, 0);
    EXPECT_EQ(distanceToExit(ray, makeCircle(0, 0, 4), {}), 3);
    EXPECT_EQ(distanceToExit(ray, Ray{{0, 0}, {1, 0}}, {}), std::nullopt);
}

TEST(Rays, MeetFarBeyondTheLimitsOfAScene) {
    const Shape shallow = Ray{{0, 0}, {1'000'000, 1}};
    const Shape level = Ray{{0, 1000}, {1, 0}};
    EXPECT_TRUE(traceCollision(shallow, level, Touching::Miss).hit);
    EXPECT_TRUE(collides(shallow, level, Touching::Miss));
    EXPECT_NEAR(firstContactOfRay(shallow, level).point.x, 1e9, 1e-3);
    EXPECT_FALSE(collides(Ray{{0, 0}, {1'000'000, -1}}, level));
}

TEST(ConcavePolygons, HoldWhatLiesAlongASeamAndOnlyTouchWhatFitsTheirNotch) {
    const Shape dart = Polygon{{{0, 0}, {4, 2}, {8, 0}, {4, 8}}};
    for (const Shape& onSeam :
         {Shape(Segment{{4, 3}, {4, 6}}), Shape(Ray{{4, 0}, {0, 1}}), makeRect(4, 3, 0, 0), makePoint(4, 3)}) {
        EXPECT_TRUE(traceCollision(onSeam, dart, Touching::Miss).hit) << onSeam;
        EXPECT_TRUE(collides(onSeam, dart, Touching::Miss)) << onSeam;
    }
    const Shape cup = Polygon{{{0, 0}, {2, 0}, {2, 4}, {4, 4}, {4, 0}, {6, 0}, {6, 6}, {0, 6}}};
    EXPECT_TRUE(traceCollision(makeRect(2, 1, 2, 2), cup).touches);
}

TEST(TurnedBoxes, TurnClockwiseAboutTheirOriginAndGrowTheirBounds) {
    const Rect sword{0, 0, 10, 2, 5, 1};
    EXPECT_TRUE(collides(makePoint(3, 3), makeTurnedRect(sword, 45)));
    EXPECT_FALSE(collides(makePoint(3, -3), makeTurnedRect(sword, 45)));
    EXPECT_NEAR(bounds(makeTurnedRect(sword, 45)).width(), 8.485, 1e-3);
    for (const double angle : {90.0, -270.0, 999'810.0})
        EXPECT_EQ(bounds(makeTurnedRect({0, 0, 10, 2}, angle)), (Bounds{-2, 0, 0, 10})) << angle;
    EXPECT_TRUE(traceCollision(makePoint(3, 3), makeTurnedRect({0, 0, 10, 2}, 45)).exactlyTouching);
}

}  // namespace
}  // namespace hitbox
