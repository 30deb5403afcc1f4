#include <gtest/gtest.h>

#include "pairs/collide.h"
#include "support/oracle.h"

namespace hitbox {
namespace {

/// Negative in overlap, zero when touching. It is convex in time, so searching finds its least value and its root.
double clearanceAt(const Shape& a, Vec2 move, const Shape& b, double time) {
    const Vec2 apart = centre(a) + move * time - centre(b);
    const Vec2 gap = Vec2{std::abs(apart.x), std::abs(apart.y)} - (core(a).size() + core(b).size()) / 2;
    if (!isRoundPair(a, b)) return std::max(gap.x, gap.y);
    return std::hypot(std::max(gap.x, 0.0), std::max(gap.y, 0.0)) - radiusOf(a) - radiusOf(b);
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

}  // namespace
}  // namespace hitbox
