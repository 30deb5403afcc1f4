#include "scene/throw.h"

#include <gtest/gtest.h>

#include "pairs/collide.h"
#include "scene/shape_text.h"
#include "support/oracle.h"

namespace hitbox {
namespace {

class FallingGem : public testing::Test {
protected:
    ThrowReport thrown(const Throw& motion) const { return runThrow(gem, paddle, std::nullopt, motion); }

    const Shape gem = makeCircle(270, 380, 12);
    const Shape paddle = makeRect(225, 480, 90, 18);
};

TEST_F(FallingGem, CanBeSkippedOnlyAboveFortyTwoAStep) {
    const ThrowReport report = thrown({{0, 70}});
    EXPECT_EQ(report.safeStep, 42);
    EXPECT_TRUE(report.tunnels());
    for (int speed = 1; speed <= 42; ++speed) EXPECT_FALSE(thrown({{0, 1.0 * speed}}).tunnels()) << speed;
    EXPECT_EQ(catchRate(gem, paddle, std::nullopt, report, 42), 1);
    EXPECT_EQ(catchRate(gem, paddle, std::nullopt, report, 84), 0.5);
}

TEST_F(FallingGem, BoundingTheStepCuresALongFrameButNotSpeed) {
    const ThrowReport stalled = thrown({{0, 20}, 60, true});
    EXPECT_EQ(stalled.longestStep, 120);
    EXPECT_TRUE(stalled.tunnels());
    EXPECT_TRUE(stalled.run(Cure::BoundStep).caught);

    const ThrowReport fast = thrown({{0, 70}});
    EXPECT_FALSE(fast.run(Cure::BoundStep).caught);
    for (const Cure cure : {Cure::Thicken, Cure::Substeps, Cure::Sweep}) EXPECT_TRUE(fast.run(cure).caught);
    EXPECT_EQ(fast.run(Cure::Substeps).samples.size(), 7);
    EXPECT_EQ(fast.run(Cure::Sweep).samples.size(), 2);
}

TEST_F(FallingGem, EachCureHasItsOwnStepAndLimit) {
    const ThrowReport report = thrown({{0, 70}});
    EXPECT_EQ(report.run(Cure::Substeps).longestStep, 17.5);
    EXPECT_EQ(report.run(Cure::Substeps).safeStep, 42);
    EXPECT_EQ(report.run(Cure::Thicken).longestStep, 70);
    EXPECT_EQ(report.run(Cure::Thicken).safeStep, 42 + 70);
    EXPECT_EQ(report.run(Cure::Sweep).safeStep, std::nullopt);
    EXPECT_EQ(thrown({{0, 20}, 60, true}).run(Cure::BoundStep).longestStep, 20);
}

TEST_F(FallingGem, ACrawlIsCaughtHoweverLongItTakes) {
    EXPECT_EQ(thrown({}).outcome(Cure::None), ThrowOutcome::NoContact);
    for (const double speed : {0.01, 1e-9, 1e-300, 5e-324}) {
        const ThrowReport report = thrown({{0, speed}, 5, true});
        for (size_t cure = 0; cure < kCureNames.size(); ++cure) {
            EXPECT_EQ(report.outcome(static_cast<Cure>(cure)), ThrowOutcome::Caught) << speed << " " << cure;
            EXPECT_LE(report.runs[cure].samples.size(), kMostThrowSamples + 1);
        }
    }
    const ThrowReport far = runThrow(makeRect(0, 0, 10, 10), makeRect(400, 0, 10, 10), std::nullopt, {{2, 0}, 240});
    EXPECT_EQ(far.contact, (Vec2{390, 0}));
    EXPECT_EQ(far.run(Cure::None).samples.back(), (Vec2{390.5, 0}));
    EXPECT_EQ(far.run(Cure::None).tests, 782);
}

TEST(Throws, StopWhereTestingEveryFrameWould) {
    Random random(5);
    int caught = 0;
    for (int round = 0; round < 3000; ++round) {
        const Shape a = randomShape(random);
        const Shape b = randomShape(random);
        const Throw motion{{random.between(-6, 6) / 2.0, random.between(-6, 6) / 2.0}, 15.0 * (1 << round % 5)};
        const Touching rule = kBothRules[round % 2];
        const ThrowReport report = runThrow(a, b, rule, motion);
        for (const Cure cure : {Cure::None, Cure::Thicken, Cure::Substeps}) {
            const ThrowRun& run = report.run(cure);
            const Vec2 step = motion.velocity * motion.frameTicks() / (cure == Cure::Substeps ? kSubsteps : 1);
            for (int test = 0; test < run.tests; ++test) {
                ASSERT_EQ(collides(moved(a, step * test), run.target, rule), run.caught && test == run.tests - 1)
                    << a << b << motion.velocity << round;
            }
            ASSERT_TRUE(run.caught || run.samples.back() == report.flight) << a << b << motion.velocity;
            caught += run.caught && run.tests > 1 ? 1 : 0;
        }
    }
    EXPECT_GT(caught, 500);
}

TEST(Throws, OfEveryFormStopWhereTestingEveryFrameWouldAndAreCured) {
    Random random(6);
    const std::vector<Shape> forms = everyForm();
    std::array<int, 2> tunnelled{};
    for (size_t round = 0; round < 700; ++round) {
        const Shape a = moved(randomShapeLike(forms[round % forms.size()], random), {-9, 0});
        const Shape b = randomShapeLike(round % 3 == 0 ? forms.back() : forms[random.next() % forms.size()], random);
        const Throw motion{{random.between(1, 18) / 2.0, random.chance(50) ? 0 : random.between(-4, 4) / 2.0}};
        const Touching rule = kBothRules[random.next() % 2];
        const ThrowReport report = runThrow(a, b, rule, motion);
        SCOPED_TRACE(testing::Message() << shapeText(a) << " " << shapeText(b) << " " << motion.velocity.x << ","
                                        << motion.velocity.y << " " << nameOf(rule));
        ASSERT_LT(length(report.flight), 2000);
        for (const Cure cure : {Cure::None, Cure::BoundStep, Cure::Thicken, Cure::Substeps}) {
            const ThrowRun& run = report.run(cure);
            const Vec2 step = motion.velocity / (cure == Cure::Substeps ? kSubsteps : 1);
            for (int test = 0; test < run.tests; ++test)
                ASSERT_EQ(collides(moved(a, step * test), run.target, rule), run.caught && test == run.tests - 1)
                    << nameOf(cure);
            if (report.contact && run.longestStep < run.safeStep.value_or(0)) {
                ASSERT_TRUE(run.caught) << nameOf(cure);
            }
        }
        ASSERT_EQ(report.run(Cure::Sweep).caught, report.contact.has_value());
        ASSERT_NE(report.outcome(Cure::None), ThrowOutcome::FalseCatch);
        ASSERT_NE(report.outcome(Cure::Substeps), ThrowOutcome::FalseCatch);
        if (rule == Touching::Hit && report.safeStep > 0) {
            ASSERT_NE(report.outcome(Cure::Thicken), ThrowOutcome::Tunnelled);
        }
        tunnelled[0] += report.tunnels() && isConcave(b) ? 1 : 0;
        tunnelled[1] += report.tunnels() && (isEndless(a) || isEndless(b)) ? 1 : 0;
    }
    EXPECT_GT(tunnelled[0], 0);
    EXPECT_GT(tunnelled[1], 0);
}

TEST(Throws, MayJumpOneArmOfAConcaveShapeAndLandInTheOther) {
    const Shape cup = parseShape("polygon:10,-5,12,-5,12,5,28,5,28,-5,34,-5,34,9,10,9").shape;
    const ThrowReport report = runThrow(makePoint(0, 0), cup, std::nullopt, {{15, 0}});
    EXPECT_EQ(report.run(Cure::None).samples.back(), (Vec2{30, 0}));
    EXPECT_EQ(report.outcome(Cure::None), ThrowOutcome::Caught);
    EXPECT_EQ(report.safeStep, 6);
    EXPECT_EQ(catchRate(makePoint(0, 0), cup, std::nullopt, report, 40), 0.2);
}

TEST(Throws, CrossARayFarFromItsStartOrStayOnIt) {
    const Shape ray = parseShape("ray:0,0,1,0").shape;
    const ThrowReport across = runThrow(makeCircle(500, -30, 5), ray, std::nullopt, {{0, 20}});
    EXPECT_EQ(across.safeStep, 10);
    EXPECT_EQ(across.flight, (Vec2{0, 40}));
    EXPECT_TRUE(across.tunnels());
    const ThrowReport along = runThrow(makeCircle(-30, 0, 5), ray, std::nullopt, {{20, 0}});
    EXPECT_EQ(along.outcome(Cure::None), ThrowOutcome::Caught);
    EXPECT_EQ(along.run(Cure::None).safeStep, std::nullopt);
    EXPECT_LT(length(along.flight), 100);
}

}  // namespace
}  // namespace hitbox
