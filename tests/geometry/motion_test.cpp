#include <gtest/gtest.h>

#include "geometry/collide.h"
#include "geometry/push_out.h"
#include "geometry/sweep.h"
#include "geometry/throw.h"
#include "support/oracle.h"

namespace hitbox {
namespace {

/// Negative in overlap, zero when touching. It is convex in time, so searching finds its least value and its root.
double clearanceAt(const Shape& a, Vec2 move, const Shape& b, double time) {
    const Vec2 apart = centre(a) + move * time - centre(b);
    const Vec2 gap{std::abs(apart.x) - (a.width + b.width) / 2, std::abs(apart.y) - (a.height + b.height) / 2};
    if (usesChecks(testFor(a.kind, b.kind))) return std::max(gap.x, gap.y);
    return std::hypot(std::max(gap.x, 0.0), std::max(gap.y, 0.0)) - a.radius - b.radius;
}

std::optional<double> searchedContact(const Shape& a, Vec2 move, const Shape& b, Touching rule) {
    // With small whole numbers, a clearance this near to zero is zero.
    const double limit = rule == Touching::Hit ? 1e-11 : -1e-11;
    double low = 0;
    double high = 1;
    for (int round = 0; round < 80; ++round) {
        const double third = (high - low) / 3;
        if (clearanceAt(a, move, b, low + third) <= clearanceAt(a, move, b, high - third)) {
            high -= third;
        } else {
            low += third;
        }
    }
    if (clearanceAt(a, move, b, high) > limit) return std::nullopt;
    low = 0;
    for (int round = 0; round < 50; ++round)
        (clearanceAt(a, move, b, (low + high) / 2) > limit ? low : high) = (low + high) / 2;
    return high;
}

TEST(Sweep, AgreesWithANumericalSearch) {
    Random random(2);
    int grazes = 0;
    for (int round = 0; round < 6000; ++round) {
        const Shape a = randomShape(random);
        const Shape b = randomShape(random);
        const Vec2 move{random.chance(25) ? 0.0 : random.between(-16, 16),
                        random.chance(25) ? 0.0 : random.between(-16, 16)};
        for (const Touching rule : kBothRules) {
            const auto contact = sweep(a, move, b, rule);
            const auto expected = searchedContact(a, move, b, rule);
            ASSERT_EQ(contact.has_value(), expected.has_value()) << a << b << move << nameOf(rule);
            if (!contact) continue;
            ASSERT_NEAR(contact->time, *expected, 1e-4) << a << b << move;
            ASSERT_NEAR(length(contact->normal), 1, 1e-9) << a << b << move;
            if (contact->time == 0) continue;
            // The normal leads out of the contact, and the move does not.
            ASSERT_LE(dot(contact->normal, move), 1e-6) << a << b << move;
            ASSERT_NEAR(clearanceAt(moved(a, contact->normal), move, b, contact->time), 1, 1e-6) << a << b << move;
        }
        grazes += sweep(a, move, b, Touching::Hit).has_value() != sweep(a, move, b, Touching::Miss).has_value() ? 1 : 0;
    }
    EXPECT_GT(grazes, 100);
}

TEST(Sweep, FindsWhatBothSamplesMiss) {
    const auto contact = sweep(makeCircle(2, 0, 1), {0, 10}, makeRect(0, 4, 4, 1));
    ASSERT_TRUE(contact);
    EXPECT_EQ(contact->time, 0.3);
    EXPECT_EQ(contact->normal, (Vec2{0, -1}));
}

TEST(Sweep, AlongAnEdgeFollowsTheRule) {
    const Shape box = makeRect(0, 0, 2, 2);
    EXPECT_FALSE(sweep(makePoint(-9, 0), {2, 0}, box));
    EXPECT_EQ(sweep(makePoint(-9, 0), {18, 0}, box).value().time, 0.5);
    EXPECT_FALSE(sweep(makePoint(-9, 0), {18, 0}, box, Touching::Miss));
}

TEST(Sweep, CornersAreRound) {
    EXPECT_FALSE(sweep(makeCircle(20, 8, 5), {-12, 12}, makeRect(0, 0, 10, 10)));
    const auto arrival = sweep(makeCircle(16, 18, 5), {-3, -4}, makeRect(0, 0, 10, 10));
    EXPECT_EQ(arrival.value().time, 1);
    EXPECT_EQ(arrival.value().normal, (Vec2{0.6, 0.8}));
    EXPECT_FALSE(sweep(makeCircle(16, 18, 5), {-3, -4}, makeRect(0, 0, 10, 10), Touching::Miss));
}

TEST(Sweep, IsNeverNaNAndNeverMissesAnEndOfTheStep) {
    Random random(3);
    constexpr std::array kScales{0.0, 5e-324, 1e-200, 0.1, 1e5};
    for (int round = 0; round < 5000; ++round) {
        const Shape a = inTenths(randomShape(random));
        const Shape b = inTenths(randomShape(random));
        const Vec2 move{random.between(-9, 9) * kScales[round % 5], random.between(-9, 9) * kScales[round / 5 % 5]};
        for (const Touching rule : kBothRules) {
            const auto contact = sweep(a, move, b, rule);
            ASSERT_TRUE(contact || !(collides(a, b, rule) || collides(moved(a, move), b, rule))) << a << b << move;
            ASSERT_TRUE(!contact ||
                        (contact->time >= 0 && contact->time <= 1 && std::isfinite(length(contact->normal))))
                << a << b << move;
        }
    }
}

TEST(PushOut, EndsInTouchingAndNoShorterMoveSeparates) {
    Random random(4);
    for (int round = 0; round < 2000; ++round) {
        const Shape a = randomShape(random);
        const Shape b = randomShape(random);
        if (!collides(a, b, Touching::Miss)) continue;
        const PushOut push = pushOut(a, b);
        ASSERT_NEAR(clearanceAt(a, push.move(), b, 1), 0, 1e-9) << a << b;
        for (int turn = 0; turn < 24; ++turn) {
            const Vec2 shorter = Vec2{std::cos(turn * 0.2618), std::sin(turn * 0.2618)} * (push.depth - 1e-6);
            ASSERT_TRUE(collides(moved(a, shorter), b, Touching::Miss)) << a << b << shorter;
        }
    }
    EXPECT_EQ(pushOut(makeCircle(5, 5, 2), makeRect(0, 5, 10, 2)).move(), (Vec2{0, -2}));
}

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

}  // namespace
}  // namespace hitbox
