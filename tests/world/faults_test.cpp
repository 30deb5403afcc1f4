// Each reported fault happens under its naive method, and not under the sweep.
#include "world/worlds.h"

namespace hitbox {
namespace {

TEST(Faults, ScoringRepeatsInEveryStepOfAnOverlap) {
    const World world({mover(makeRect(0, 0, 2, 2), {1, 0}, Response::Cross), {makeRect(3, 0, 2, 2)}}, {});
    EXPECT_EQ(after(world, 8, Method::PushOut).contactCount, 3);
    EXPECT_EQ(after(world, 8).contactCount, 1);
    EXPECT_EQ(after(world, 8).bodies[0].position, (Vec2{8, 0}));
}

TEST(Faults, ABounceSticksUnlessItIsPushedOut) {
    const World world({mover(makeCircle(5, 5, 2), {0, 1}, Response::Bounce), {makeRect(0, 5, 10, 2)}}, {});
    for (int steps = 1; steps <= 6; ++steps)
        EXPECT_EQ(after(world, steps, Method::Reverse).bodies[0].velocity, (Vec2{0, steps % 2 == 1 ? -1.0 : 1.0}));
    EXPECT_EQ(after(world, 3).bodies[0].position, (Vec2{5, 0}));
}

TEST(Faults, SamplingTunnels) {
    const World world({mover(makeCircle(2, 0, 1), {0, 10}, Response::Stop), {makeRect(0, 4, 4, 1)}}, {});
    for (const Method method : {Method::Undo, Method::PushOut, Method::XThenY, Method::Reverse})
        EXPECT_EQ(after(world, 1, method).bodies[0].position.y, 10);
    EXPECT_EQ(after(world, 1).bodies[0].position.y, 3);
    EXPECT_EQ(after(world, 1).contacts.at(0).time, 0.3);
}

TEST(Faults, ACarelessSweepAlongAnEdgeGivesNaN) {
    const World world({mover(makePoint(-9, 0), {2, 0}, Response::Slide), {makeRect(0, 0, 2, 2)}}, {});
    EXPECT_EQ(after(world, 8, Method::CarelessSweep).bodies[0].trouble, Trouble::NotANumber);
    EXPECT_EQ(world.shownPosition(0, after(world, 8).bodies[0].position), (Vec2{7, 0}));
    EXPECT_EQ(after(world, 8).contactCount, 0);
}

TEST(Faults, PushingOutOfEachTileSnagsOnASeam) {
    const World world({mover(makeRect(5, 6, 4, 4), {1.25, 0}, Response::Slide)}, falling(0.5, {10, {"..", "##"}}));
    EXPECT_EQ(after(world, 4, Method::PushOut).bodies[0].position, (Vec2{6, 6}));
    for (const Method method : {Method::Sweep, Method::XThenY})
        EXPECT_EQ(after(world, 4, method).bodies[0].position, (Vec2{10, 6}));
}

TEST(Faults, ASideHitLandsOnTop) {
    const World world({mover(makeRect(5, 12, 4, 4), {2, 0}, Response::Slide), {makeRect(10, 10, 10, 10)}}, {});
    EXPECT_EQ(after(world, 1, Method::LandOnTop).bodies[0].position, (Vec2{7, 6}));
    for (const Method method : {Method::Sweep, Method::PushOut})
        EXPECT_EQ(after(world, 1, method).bodies[0].position, (Vec2{6, 12}));
}

TEST(Faults, UndoingTheMoveStopsShort) {
    const World world({mover(makeRect(3, 0, 4, 4), {5, 0}, Response::Stop), {makeRect(10, 0, 2, 8)}}, {});
    EXPECT_EQ(after(world, 2, Method::Undo).bodies[0].position.x, 3);
    EXPECT_EQ(after(world, 2).bodies[0].position.x, 6);
}

TEST(Faults, AOneWayPlatformGrabsAJumper) {
    TileMap tiles{1};
    for (int column = 0; column < 10; ++column) tiles.paint({column, 10}, Tile::OneWay);
    const World world({mover(makeRect(2, 11.5, 2, 4), {0, -3}, Response::Slide)}, falling(0, tiles));
    EXPECT_EQ(after(world, 3, Method::XThenY).bodies[0].position.y, 6);
    EXPECT_EQ(after(world, 1, Method::XThenY).bodies[0].velocity.y, 0);
    EXPECT_EQ(after(world, 3).bodies[0].position.y, 2.5);
}

TEST(Faults, TheLeastOverlapPicksTheWrongFace) {
    const World world({mover(makeCircle(7, 12, 1), {4, -1}, Response::Bounce), {makeRect(10, 10, 8, 4)}}, {});
    EXPECT_EQ(after(world, 1, Method::PushOut).bodies[0].velocity, (Vec2{4, 1}));
    EXPECT_EQ(after(world, 1).bodies[0].velocity, (Vec2{-4, -1}));
    EXPECT_EQ(after(world, 1).contacts.at(0).time, 0.5);
}

TEST(Faults, TwoBricksCancelABounce) {
    const WorldShape left{makeRect(0, 0, 10, 4), {.vanishes = true}};
    const WorldShape right{makeRect(10, 0, 10, 4), {.vanishes = true}};
    const World world({mover(makeCircle(10, 8, 1), {0, -4}, Response::Bounce), left, right}, {});
    EXPECT_EQ(after(world, 1, Method::Reverse).bodies[0].velocity, (Vec2{0, -4}));
    const WorldState swept = after(world, 1);
    EXPECT_EQ(swept.bodies[0].velocity, (Vec2{0, 4}));
    EXPECT_EQ(swept.bodies[0].position, (Vec2{10, 6}));
    EXPECT_EQ(swept.contacts.at(0).time, 0.75);
    EXPECT_EQ(swept.vanishedCount, 2);
}

TEST(Faults, BallsStickTogether) {
    const auto balls = [](double speed) {
        return World({mover(makeCircle(0, 0, 3), {speed, 0}, Response::Bounce),
                      mover(makeCircle(4, 0, 3), {-speed, 0}, Response::Bounce)},
                     {});
    };
    const auto apart = [](const WorldState& state) { return state.bodies[1].position.x - state.bodies[0].position.x; };
    EXPECT_EQ(apart(after(balls(0.25), 20, Method::Reverse)), 4);
    EXPECT_EQ(apart(after(balls(0.25), 20)), 16);
    EXPECT_EQ(after(balls(0), 1).bodies[0].position, (Vec2{-1, 0}));
    EXPECT_EQ(after(balls(0), 1).bodies[1].position, (Vec2{5, 0}));
}

}  // namespace
}  // namespace hitbox
