#include <gtest/gtest.h>

#include <set>

#include "pairs/collide.h"
#include "pairs/trace.h"
#include "scene/drag.h"
#include "scene/history.h"
#include "support/oracle.h"

namespace hitbox {
namespace {

TEST(Snapping, TouchingHoldsLongestAndItsNeighboursStayWithinReach) {
    const Scene scene = pairScene(makeRect(0, 0, 40, 40), makeRect(100, 0, 40, 40));
    for (const double zoom : {0.3, 1.0, 2.5, 8.0, 40.0}) {
        std::map<double, int> pixelsAt;
        double previous = -1000;
        for (int pixel = -90; pixel <= 90; ++pixel) {
            const double x = snapPosition(scene, 0, {60 + (pixel + 0.4) / zoom, 10}, {zoom}).x;
            ASSERT_EQ(x, std::round(x));
            if (zoom >= 1) {
                ASSERT_GE(x, std::exchange(previous, x));
            }
            ++pixelsAt[x];
        }
        EXPECT_GE(pixelsAt[60], 8) << zoom;
        EXPECT_GT(pixelsAt[59], 0) << zoom;
        EXPECT_GT(pixelsAt[61], 0) << zoom;
    }
}

TEST(Snapping, FindsCornerTangencyAndLetsGoOfIt) {
    const Scene scene = pairScene(makeCircle(0, 0, 25), makeRect(0, 0, 100, 60));
    EXPECT_EQ(snapPosition(scene, 0, {116.1, 80.9}, {2}), (Vec2{115, 80}));
    std::set<std::pair<double, double>> reached;
    for (int x = -12; x <= 12; ++x) {
        for (int y = -12; y <= 12; ++y) {
            const Vec2 spot = snapPosition(scene, 0, {115 + x / 2.0, 80 + y / 2.0}, {2});
            reached.emplace(spot.x, spot.y);
        }
    }
    for (const auto& beside : {std::pair{114, 80}, {116, 80}, {115, 79}, {115, 81}})
        EXPECT_EQ(reached.count(beside), 1);
    EXPECT_EQ(snapPosition(scene, 0, {116.1, 80.9}, {2, true, false}), (Vec2{116, 81}));
}

TEST(Snapping, UsesShortDecimalsForARadiusWithNoWholeTangent) {
    const Scene scene = pairScene(makeCircle(0, 0, 12), makeRect(-50, -50, 50, 50));
    EXPECT_EQ(snapPosition(scene, 0, {7.4, 9.4}, {8}), (Vec2{7.2, 9.6}));
    EXPECT_EQ(snapPosition(scene, 0, {8.9, 8.1}, {40}), (Vec2{9, 8}));
}

TEST(Snapping, HoldsTheGemAtEveryCornerOfThePaddleThoughDoublesRound) {
    const Shape paddle = makeRect(270, 480, 90, 18, 45, 0);
    const Scene scene = pairScene(makeCircle(0, 0, 12), paddle);
    for (const Vec2 spot : {Vec2{322.2, 470.4}, Vec2{217.8, 470.4}, Vec2{324.6, 505.2}, Vec2{215.4, 505.2}}) {
        EXPECT_EQ(snapPosition(scene, 0, spot + Vec2{0.2, -0.2}, {8}), spot);
        const auto paper = traceCollision(makeCircle(spot.x, spot.y, 12), paddle).onPaper();
        ASSERT_TRUE(paper) << spot;
        EXPECT_TRUE(paper->exactlyTouching);
    }
}

TEST(Snapping, ReachesAFractionalEdgeAndTheAxisOfACircle) {
    EXPECT_EQ(snapPosition(pairScene(makeRect(0, 0, 4, 4), makeRect(10.5, 0, 4, 4)), 0, {6.6, 1}, {20}).x, 6.5);
    EXPECT_EQ(snapPosition(pairScene(makeCircle(0, 0, 12), makeCircle(100, 50, 15)), 0, {72, 51.4}, {2}),
              (Vec2{73, 50}));
}

TEST(Origins, EitherMoveTheBoxOrChangeThePosition) {
    const Shape box = makeRect(40, 60, 20, 30);
    const Vec2 feet = originPresets(box)[2].origin;
    EXPECT_EQ(withOrigin(box, feet, OriginEdit::KeepBox), makeRect(50, 90, 20, 30, 10, 30));
    EXPECT_EQ(core(withOrigin(box, feet, OriginEdit::KeepPosition)), (Bounds{30, 30, 50, 60}));
    const Shape ball = makeCircle(50, 50, 10);
    EXPECT_EQ(withOrigin(ball, originPresets(ball)[0].origin, OriginEdit::KeepBox), makeCircle(40, 40, 10, -10, -10));
}

TEST(Dragging, ResizesFromTheHeldEdgeAndNeverBelowZero) {
    const Scene scene = pairScene(makeRect(50, 50, 40, 40, 5, 5), makePoint(500, 500));
    const Grip left{Grip::Kind::Resize, 0, {.sideX = -1}};
    EXPECT_EQ(core(dragged(scene, left, {-10.2, 7}, {}, OriginEdit::KeepBox).shapeA()), (Bounds{35, 45, 85, 85}));
    EXPECT_EQ(core(dragged(scene, left, {90, 0}, {}, OriginEdit::KeepBox).shapeA()).width(), 0);
    EXPECT_EQ(position(dragged(scene, {}, {3e6, 0}, {}, OriginEdit::KeepBox).shapeA()).x, kMaxCoordinate);
}

TEST(Dragging, TakesTheSmallerShapeAndNeverALockedOne) {
    const Scene scene = pairScene(makeRect(0, 0, 200, 200), makeCircle(100, 100, 30));
    EXPECT_EQ(gripAt(scene, {100, 100}, 1, std::nullopt, {}).value().shape, 1);
    EXPECT_EQ(gripAt(scene, {100, 100}, 1, std::nullopt, {{1}}).value().shape, 0);
    EXPECT_EQ(gripAt(scene, {1, 1}, 1, std::nullopt, {}).value().kind, Grip::Kind::Origin);
    EXPECT_FALSE(gripAt(scene, {300, 300}, 1, std::nullopt, {}));
}

TEST(Editing, ThePairStaysValidWhateverIsAddedOrRemoved) {
    Random random(10);
    Scene scene;
    for (int round = 0; round < 3000; ++round) {
        const size_t index = scene.shapes.empty() ? 0 : random.next() % scene.shapes.size();
        const int action = scene.shapes.empty() ? 0 : random.between(0, 3);
        if (action == 0) addShape(scene, {randomShape(random)});
        if (action == 1) removeShape(scene, index);
        if (action >= 2) (action == 2 ? chooseA : chooseB)(scene, index);
        ASSERT_NE(scene.a, scene.b);
        ASSERT_LT(std::max(scene.a, scene.b), std::max<size_t>(scene.shapes.size(), 2));
    }
}

TEST(Scenes, RunTheirDefinitionOnceForEachChange) {
    Scene scene = pairScene(makeRect(0, 0, 4, 4), makeCircle(9, 2, 5));
    const Trace first = scene.trace();
    EXPECT_EQ(&scene.trace().run(), &first.run());
    EXPECT_EQ(scene, pairScene(scene.shapeA(), scene.shapeB()));
    scene.touching = Touching::Miss;
    EXPECT_FALSE(scene.trace().hit);
    scene.shapes[1].shape = makeCircle(8, 2, 5);
    EXPECT_TRUE(scene.trace().hit);
    chooseA(scene, 1);
    EXPECT_FALSE(scene.trace().swapped);
    EXPECT_TRUE(first.swapped);
}

TEST(Scenes, KnowWhichShapesCollide) {
    Random random(15);
    Scene scene;
    while (scene.shapes.size() < 60) addShape(scene, {moved(randomShape(random), {6.0 * random.between(0, 30), 0})});
    const std::vector<bool> colliding = scene.collidingShapes();
    for (size_t index = 0; index < colliding.size(); ++index) {
        const SceneShape& own = scene.shapes[index];
        const auto hits = [&](const SceneShape& other) {
            return &other != &own && collides(own.shape, other.shape, scene.touching);
        };
        EXPECT_EQ(colliding[index], std::any_of(scene.shapes.begin(), scene.shapes.end(), hits));
    }
    EXPECT_NE(std::count(colliding.begin(), colliding.end(), true) % 60, 0) << "some do, and some do not";
}

TEST(History, AGestureIsOneStepAndANewEditEndsRedo) {
    History<int> history(0);
    for (const int during : {1, 2, 3}) history.now() = during;
    history.commit();
    history.undo();
    EXPECT_EQ(history.now(), 0);
    history.redo();
    EXPECT_EQ(history.now(), 3);
    history.undo();
    history.now() = 7;
    history.commit();
    EXPECT_FALSE(history.canRedo());
}

}  // namespace
}  // namespace hitbox
