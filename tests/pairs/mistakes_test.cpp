#include "pairs/mistake.h"

#include <gtest/gtest.h>

#include "base/random.h"
#include "pairs/all_tests.h"
#include "pairs/collide.h"
#include "sketch/shading.h"

namespace hitbox {
namespace {

struct MistakeExample {
    std::string_view id;
    Shape a;
    Shape b;
    bool hit;
};

const std::array<MistakeExample, 30> kMistakeExamples{{
    {"origin-ignored", makeRect(4, 4, 4, 4, 2, 2), makeRect(0, 0, 3, 3), true},
    {"origin-added", makeRect(4, 4, 4, 4, 2, 2), makeRect(0, 0, 3, 3), true},
    {"corner-as-centre", makeRect(0, 0, 6, 2), makeRect(5, 0, 2, 2), true},
    {"corners-only", makeRect(0, 1, 3, 1), makeRect(1, 0, 1, 3), true},
    {"one-axis", makeRect(0, 0, 1, 1), makeRect(0, 2, 1, 1), false},
    {"missing-check", makeRect(3, 0, 1, 1), makeRect(0, 0, 1, 1), false},
    {"y-flipped", makeRect(0, 0, 2, 2), makeRect(1, 1, 2, 2), true},
    {"width-for-height", makeRect(0, 0, 1, 5), makeRect(0, 3, 1, 1), true},
    {"inverted", makeRect(0, 0, 2, 2), makeRect(1, 1, 2, 2), true},
    {"circle-as-square", makeCircle(-3, -3, 4), makeRect(0, 0, 2, 2), false},
    {"radius-ignored", makeCircle(-1, 1, 2), makeRect(0, 0, 4, 2), true},
    {"containment-missed", makeCircle(3, 3, 1), makeRect(0, 0, 6, 6), true},
    {"radius-not-squared", makePoint(2, 0), makeCircle(0, 0, 3), true},
    {"radii-squared-apart", makeCircle(0, 0, 3), makeCircle(5, 0, 3), true},
    {"diameter-as-radius", makePoint(3, 0), makeCircle(0, 0, 2), false},
    {"truncated", makeRect(0.75, 0, 1.5, 1), makeRect(2, 0, 1, 1), true},
    {"xor-for-square", makeCircle(0, 0, 1), makeCircle(1, 0, 1), true},
    {"clamp-swapped", makeCircle(3, 3, 1), makeRect(0, 0, 6, 6), true},
    {"size-as-edge", makeCircle(13, 12, 1), makeRect(10, 10, 4, 4), true},
    {"segment-as-line", makeCircle(8, 0, 1), Segment{{0, 0}, {4, 0}}, false},
    {"vertical-slope", Segment{{2, 0}, {2, 4}}, Segment{{0, 1}, {4, 3}}, true},
    {"collinear-missed", Segment{{0, 0}, {6, 6}}, Segment{{2, 2}, {4, 4}}, true},
    {"ray-behind", Ray{{5, 1}, {1, 0}}, makeRect(0, 0, 2, 2), false},
    {"rotation-ignored", makePoint(3, 3), Rect{0, 0, 10, 2, 5, 1, 45}, true},
    {"rotated-backwards", makePoint(3, 3), Rect{0, 0, 10, 2, 5, 1, 45}, true},
    {"degrees-as-radians", makePoint(0, 4), Rect{0, 0, 10, 2, 5, 1, 90}, true},
    {"one-shape-axes", makeRect(0, 0, 4, 4), Polygon{{{3, 6}, {6, 3}, {6, 6}}}, false},
    {"concave-as-convex", Polygon{{{0, 0}, {6, 0}, {6, 2}, {2, 2}, {2, 6}, {0, 6}}}, makeRect(3, 3, 1, 1), false},
    {"vertex-counted-twice", makePoint(1, 3), Polygon{{{3, 0}, {6, 3}, {3, 6}, {0, 3}}}, true},
    {"closing-edge-missing", makePoint(1, 1), Polygon{{{4, 4}, {0, 4}, {0, 0}, {4, 0}}}, true},
}};

Shape shapeInQuarters(Shape shape, Random& random) {
    constexpr std::array<std::array<int, 2>, 3> kRangeOfRole{{{-16, 16}, {4, 24}, {0, 8}}};
    for (const ShapeField& field : fieldsOf(shape)) {
        const auto& range = kRangeOfRole[static_cast<size_t>(field.role)];
        numberIn(shape, field) = random.between(range[0], range[1]) / 4.0;
    }
    return shape;
}

TEST(Mistakes, EachGetsItsOwnExampleWrong) {
    ASSERT_EQ(allMistakes().size(), kMistakeExamples.size());
    for (const MistakeExample& example : kMistakeExamples) {
        SCOPED_TRACE(example.id);
        const Mistake* mistake = findMistake(example.id);
        ASSERT_NE(mistake, nullptr);
        const Touching rule = ruleFor(example.a, example.b).touching;
        EXPECT_EQ(collides(example.a, example.b), example.hit);
        EXPECT_EQ(mistakenVerdict(*mistake, example.a, example.b, rule), !example.hit);
    }
}

TEST(Mistakes, EachTestListsOnlyKnownOnesAndEachOnce) {
    for (const PairTest* test : allTests()) {
        for (const MistakeForms& entry : test->mistakeForms()) {
            const Mistake* mistake = findMistake(entry.id);
            ASSERT_NE(mistake, nullptr) << entry.id;
            EXPECT_EQ(mistake->forms(*test).data(), entry.forms.data()) << test->profile().id << " " << entry.id;
        }
    }
}

TEST(Mistakes, TakeAPairInEitherOrder) {
    const Mistake& square = *findMistake("circle-as-square");
    EXPECT_TRUE(mistakenVerdict(square, makeRect(0, 0, 2, 2), makeCircle(-3, -3, 4), Touching::Hit));
    const Mistake& centreOnly = *findMistake("radius-ignored");
    EXPECT_FALSE(mistakenVerdict(centreOnly, makeRect(0, 0, 4, 2), makeCircle(1, -1, 3), Touching::Hit));
}

TEST(Mistakes, FollowTheTouchingRule) {
    const Mistake& square = *findMistake("circle-as-square");
    EXPECT_TRUE(mistakenVerdict(square, makeCircle(-4, -4, 4), makeRect(0, 0, 2, 2), Touching::Hit));
    EXPECT_FALSE(mistakenVerdict(square, makeCircle(-4, -4, 4), makeRect(0, 0, 2, 2), Touching::Miss));
}

TEST(Mistakes, GiveTheRightVerdictWhereTheyCannotOccur) {
    const Mistake& square = *findMistake("circle-as-square");
    EXPECT_TRUE(square.forms(testFor(Rect{}, Rect{})).empty());
    EXPECT_TRUE(mistakenVerdict(square, makeRect(0, 0, 2, 2), makeRect(1, 1, 2, 2), Touching::Miss));
    EXPECT_FALSE(mistakenVerdict(square, makeRect(0, 0, 2, 2), makeRect(3, 1, 2, 2), Touching::Miss));
    EXPECT_EQ(findMistake("no-such-mistake"), nullptr);
}

TEST(Mistakes, ShadingAnswersAsSingleVerdictsDoForEveryTwoForms) {
    const std::array<Shape, 11> shapes{Point{1, 2},
                                       Circle{1, 2, 2.5, 1, 0},
                                       Rect{0, 1, 4.5, 2, 1, 1},
                                       Rect{1, 0, 6, 2.5, 2, 1, 30},
                                       Segment{{0, 0}, {5.5, 2}},
                                       Capsule{{0, 3}, {4, -1.5}, 1.5},
                                       Capsule{{1, 0}, {1, 4}, 0},
                                       Ray{{1, 1}, {2, -1}},
                                       Polygon{{{0, 0}, {7, -2}, {8.5, 5}, {2, 7}}},
                                       Polygon{{{0, 0}, {2, 0.5}, {1, 2}}},
                                       Polygon{{{0, 0}, {7, 0}, {7, 2}, {2, 2.5}, {2, 7}, {0, 7}}}};
    Random random(3);
    const auto offTheGrid = [&] { return random.between(-9000, 9000) / 997.0 + 0.00013; };
    for (const Shape& a : shapes) {
        for (const Shape& b : shapes) {
            for (const MistakeForms& entry : testFor(a, b).mistakeForms()) {
                const Mistake& mistake = *findMistake(entry.id);
                const auto answers = answersByPlace(mistake, a, b, Touching::Hit);
                for (int round = 0; round < 40; ++round) {
                    const Vec2 where{offTheGrid(), offTheGrid()};
                    const Shape placed = placedAt(a, where);
                    SCOPED_TRACE(testing::Message() << entry.id << " in " << testFor(a, b).profile().id);
                    ASSERT_EQ(answers(where).right, collides(placed, b, Touching::Hit));
                    // Cut to whole numbers, shapes often only touch, which shading need not get right.
                    const bool verdict = mistakenVerdict(mistake, placed, b, Touching::Hit);
                    if (verdict != mistakenVerdict(mistake, placed, b, Touching::Miss)) continue;
                    ASSERT_EQ(answers(where).other, verdict);
                }
            }
        }
    }
}

TEST(Mistakes, EveryFormOfARectanglePairOrACircleAndRectangleIsWrongSomewhere) {
    for (const Shape& first : {Shape(Rect{}), Shape(Circle{})}) {
        for (const Mistake& mistake : allMistakes()) {
            for (const MistakenTest form : mistake.forms(testFor(first, Rect{}))) {
                for (const Touching rule : {Touching::Hit, Touching::Miss}) {
                    Random random(1);
                    bool wrong = false;
                    for (int tries = 0; tries < 20000 && !wrong; ++tries) {
                        const Shape a = shapeInQuarters(first, random);
                        const Shape b = shapeInQuarters(Rect{}, random);
                        wrong = form(a, b, rule) != collides(a, b, rule);
                    }
                    EXPECT_TRUE(wrong) << mistake.id << " for a " << namesOf(first).id;
                }
            }
        }
    }
}

}  // namespace
}  // namespace hitbox
