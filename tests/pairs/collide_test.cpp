#include "pairs/collide.h"

#include <gtest/gtest.h>

#include "pairs/all_tests.h"
#include "pairs/common/four_checks.h"
#include "support/oracle.h"

namespace hitbox {
namespace {

TEST(CircleAndRectangle, FollowsTheTestPlan) {
    struct Row {
        Shape circle;
        double distanceSquared;
        bool hit;
        bool hitWhenStrict;
    };
    const std::vector<Row> plan{{makeCircle(5, 5, 2), 0, true, true},
                                {makeCircle(40, 40, 5), 1800, false, false},
                                {makeCircle(13, 5, 5), 9, true, true},
                                {makeCircle(13, 13, 5), 18, true, true},
                                {makeCircle(15, 5, 5), 25, true, false},
                                {makeCircle(13, 14, 5), 25, true, false},
                                {makeCircle(13, 14.01, 5), 25.0801, false, false},
                                {makeCircle(14, 14, 5), 32, false, false}};
    const Shape rect = makeRect(0, 0, 10, 10);
    for (const Row& row : plan) {
        const Trace trace = traceCollision(row.circle, rect);
        EXPECT_NEAR(trace["d2"].number(), row.distanceSquared, 1e-12) << row.circle;
        EXPECT_EQ(trace["r2"].number(), radiusOf(row.circle) * radiusOf(row.circle));
        EXPECT_EQ(trace.hit, row.hit) << row.circle;
        EXPECT_EQ(collides(rect, row.circle, Touching::Miss), row.hitWhenStrict) << row.circle;
    }
}

TEST(TwoRectangles, ReturnAtTheFirstCheckThatRejectsButEvaluateAllFour) {
    const FourChecks checks = checksIn(traceCollision(makeRect(40, 20, 20, 20, 10, 20), makeRect(0, 25, 10, 10)));
    const std::array<std::array<double, 2>, 4> sides{{{50, 0}, {20, 25}, {10, 30}, {35, 0}}};
    for (size_t index = 0; index < 4; ++index) {
        EXPECT_EQ(checks[index].left, sides[index][0]);
        EXPECT_EQ(checks[index].right, sides[index][1]);
        EXPECT_EQ(checks[index].rejects, index == 1 || index == 2);
        EXPECT_EQ(checks[index].reached, index <= 1);
    }
    EXPECT_EQ(decidingCheck(checks), 1);
}

TEST(Surprises, TouchingIsAPolicy) {
    EXPECT_FALSE(collides(makeRect(0, 0, 3, 2), makeRect(3, 0, 2, 2)));
    EXPECT_TRUE(collides(makeRect(0, 0, 3, 2), makeRect(3, 0, 2, 2), Touching::Hit));
}

TEST(Surprises, ABorderBelongsToBothTilesOrNeither) {
    for (const Shape& tile : {makeRect(0, 0, 4, 4), makeRect(4, 0, 4, 4)}) {
        EXPECT_TRUE(collides(makePoint(4, 1), tile));
        EXPECT_FALSE(collides(makePoint(4, 1), tile, Touching::Miss));
    }
}

TEST(Surprises, DoublesOverlapWherePaperTouches) {
    EXPECT_TRUE(collides(makeRect(0.1, 0, 0.2, 1), makeRect(0.3, 0, 1, 1)));
}
TEST(Surprises, CrossingLinesOfZeroSizeHit) {
    EXPECT_TRUE(collides(makeRect(2, 0, 0, 4), makeRect(0, 2, 4, 0)));
}

TEST(Surprises, APassingBoxHitsOnThreeSteps) {
    int hits = 0;
    for (int x = 0; x < 10; ++x) hits += collides(makeRect(x, 0, 2, 2), makeRect(3, 0, 2, 2)) ? 1 : 0;
    EXPECT_EQ(hits, 3);
}

TEST(EveryPair, AgreesWithTheOracleInEitherOrderAnywhereAndWithAnyOrigin) {
    Random random(1);
    std::map<const PairTest*, int> touchingSeen;
    for (int round = 0; round < 20'000; ++round) {
        const Shape a = randomShape(random);
        const Shape b = randomShape(random);
        const Vec2 shift{1.0 * random.between(-999'000, 999'000), 1.0 * random.between(-999'000, 999'000)};
        Shape reanchored = moved(a, -origin(a));
        setOrigin(reanchored, {});
        for (const Touching rule : kBothRules) {
            const bool expected = oracle::collide(a, b, rule);
            ASSERT_EQ(collides(a, b, rule), expected) << a << b;
            ASSERT_EQ(collides(b, a, rule), expected) << a << b;
            ASSERT_EQ(collides(moved(a, shift), moved(b, shift), rule), expected) << a << b << shift;
            ASSERT_EQ(collides(reanchored, b, rule), expected) << a << b;
        }
        const Trace trace = traceCollision(a, b);
        ASSERT_EQ(trace.exactlyTouching, oracle::collide(a, b, Touching::Hit) != oracle::collide(a, b, Touching::Miss))
            << a << b;
        touchingSeen[trace.test] += trace.exactlyTouching ? 1 : 0;
    }
    for (const auto& [test, count] : touchingSeen) EXPECT_GT(count, 20) << test->profile().id;
}

TEST(EveryPair, GetsFromThePlainGeometryWhatItsDefinitionSays) {
    Random random(13);
    // To the last bit, which the later kinds' listings cannot promise in decimals.
    for (const Shape& kindA : blankShapes().first(firstKinds().size())) {
        for (const Shape& kindB : blankShapes().first(firstKinds().size())) {
            for (int round = 0; round < 800; ++round) {
                const double scale = std::array{1.0, 0.1, 1.0 / 3, 1e-170}[round % 4];
                const Shape a = scaled(randomShapeLike(kindA, random), scale);
                const Shape b = scaled(randomShapeLike(kindB, random), scale);
                const Touching rule = kBothRules[round / 4 % 2];
                const Trace trace = traceCollision(a, b, rule);
                ASSERT_EQ(collides(a, b, rule), trace.hit) << a << b << nameOf(rule);
                ASSERT_EQ(collides(a, b, opposite(rule)) != trace.hit, trace.exactlyTouching) << a << b;
            }
        }
    }
}

TEST(EveryPair, HasAnAnswerInItsQuizAndSentencesThatFit) {
    Random random(14);
    for (const Shape& kindA : firstKinds()) {
        for (const Shape& kindB : firstKinds()) {
            for (int round = 0; round < 300; ++round) {
                const Shape a = randomShapeLike(kindA, random);
                const Trace trace = traceCollision(a, randomShapeLike(kindB, random), kBothRules[round % 2]);
                const Quiz quiz = trace.test->quiz(trace);
                ASSERT_TRUE(quiz.answers.at(quiz.right).starts_with(trace.hit ? "Hit" : "Miss"));
                const VerdictText verdict = describeVerdict(trace, {});
                ASSERT_EQ(verdict.kind == VerdictText::Kind::Hit, trace.hit);
                ASSERT_EQ((verdict.summary + verdict.sentence).find('{'), std::string::npos) << verdict.sentence;
            }
        }
    }
}

}  // namespace
}  // namespace hitbox
