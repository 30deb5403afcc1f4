#include "scene/shape_text.h"
#include "world/timeline.h"
#include "world/worlds.h"

namespace hitbox {
namespace {

TEST(WorldSweep, GravityComesFirstAndAContactSpendsTheRest) {
    const World world({mover(makeRect(0, 0, 2, 2), {3, 1}, Response::Slide), {makeRect(-50, 4, 100, 1)}}, falling(0.5));
    EXPECT_EQ(after(world, 1).bodies[0].position, (Vec2{3, 1.5}));
    const WorldState landed = after(world, 2);
    EXPECT_EQ(landed.bodies[0].position, (Vec2{6, 2}));
    EXPECT_EQ(landed.bodies[0].velocity, (Vec2{3, 0}));
    EXPECT_EQ(landed.contacts.at(0).time, 0.25);
    EXPECT_EQ(landed.contacts.at(0).normal, (Vec2{0, -1}));
    EXPECT_EQ(after(world, 9).contactCount, 1) << "to lie on the floor is not to hit it again";
}

TEST(WorldSweep, DecimalsStayClean) {
    const World world({mover(makeRect(0, 0, 0.3, 0.3), {0.1, 0}, Response::Stop), {makeRect(6.3, 0, 1, 1)}}, {});
    EXPECT_EQ(after(world, 3).bodies[0].position.x, 0.3);
    EXPECT_EQ(after(world, 100).bodies[0].position.x, 6);
}

TEST(WorldSweep, ImpulsesFollowMassAndBounciness) {
    WorldShape heavy = mover(makeCircle(0, 0, 1), {4, 0}, Response::Bounce);
    const WorldShape light = mover(makeCircle(4, 0, 1), {}, Response::Bounce);
    const auto speeds = [&] {
        const WorldState state = after(World({heavy, light}, {}), 1);
        return Vec2{state.bodies[0].velocity.x, state.bodies[1].velocity.x};
    };
    EXPECT_EQ(speeds(), (Vec2{0, 4}));
    heavy.body.mass = 3;
    EXPECT_EQ(speeds(), (Vec2{2, 6}));
    heavy.body.bounciness = 0;
    EXPECT_EQ(speeds(), (Vec2{3, 3}));
}

TEST(WorldSweep, AnImpulseGoesDownARow) {
    std::vector<WorldShape> balls{mover(makeCircle(-4, 0, 1), {4, 0}, Response::Bounce)};
    for (const double x : {0, 2, 4, 6}) balls.push_back(mover(makeCircle(x, 0, 1), {}, Response::Bounce));
    const WorldState state = after(World(balls, {}), 1);
    for (size_t index = 0; index < 4; ++index) EXPECT_EQ(state.bodies[index].velocity, Vec2{});
    EXPECT_EQ(state.bodies[4].position, (Vec2{8, 0}));
}

TEST(WorldSweep, ACornerReflectsAboutItsOwnNormal) {
    const World world({mover(makeCircle(-3, -14, 5), {0, 25}, Response::Bounce), {makeRect(0, 0, 9, 9)}}, {});
    EXPECT_EQ(after(world, 1).contacts.at(0).normal, (Vec2{-0.6, -0.8}));
    EXPECT_EQ(after(world, 1).bodies[0].velocity, (Vec2{-24, -7}));
}

TEST(WorldSweep, ManyBouncesFitInOneStep) {
    const World world(
        {mover(makeCircle(6, 0, 1), {2003, 0}, Response::Bounce), {makeRect(-1, -5, 1, 10)}, {makeRect(12, -5, 1, 10)}},
        {});
    EXPECT_NEAR(after(world, 1).bodies[0].position.x, 9, 1e-9);
    EXPECT_EQ(after(world, 1).contactCount, 200);
}

TEST(WorldSweep, APointCannotSlipThroughASeamOrUnderAWall) {
    const World seam(
        {mover(makePoint(10, 0), {0, 30}, Response::Slide), {makeRect(0, 5, 10, 2)}, {makeRect(10, 5, 10, 2)}}, {});
    EXPECT_EQ(seam.shownPosition(0, after(seam, 3).bodies[0].position), (Vec2{10, 5}));
    const World wall(
        {mover(makePoint(0, 5), {3, 0}, Response::Slide), {makeRect(-5, 5, 50, 0)}, {makeRect(10, 0, 2, 5)}},
        falling(0.5));
    EXPECT_EQ(wall.shownPosition(0, after(wall, 9).bodies[0].position), (Vec2{10, 5}));
}

TEST(WorldSweep, SlopesOfSegmentsAndRaysAreSlidDownWithoutLoss) {
    const std::vector<std::vector<std::string>> slopes{{"ray:0,0,4,3"},
                                                       {"segment:0,0,40,30", "segment:40,30,4000,3000"},
                                                       {"polygon:0,0,40,30,0,30", "polygon:40,30,4000,3000,40,3000"}};
    for (const std::vector<std::string>& slope : slopes) {
        for (const char* runner : {"circle:7,-1,5", "rect:4,1,2,2", "point:4,3"}) {
            std::vector<WorldShape> shapes{mover(parseShape(runner).shape, {}, Response::Slide)};
            for (const std::string& part : slope) shapes.push_back({parseShape(part).shape});
            const BodyState body = after(World(shapes, falling(0.5)), 100).bodies[0];
            EXPECT_LT(length(body.velocity - Vec2{24, 18}), 1e-5) << runner << " on " << slope[0];
            EXPECT_LT(length(body.position - position(shapes[0].shape) - Vec2{1212, 909}), 1e-3)
                << runner << " on " << slope[0];
        }
    }
}

TEST(WorldSweep, AOneWayTileStopsOnlyWhatFallsOntoIt) {
    const TileMap tiles{10, {"...", "...", ".-."}};
    for (const Shape& shape : {makeRect(0, 0, 4, 4, 2, 4), makeCircle(0, 0, 2, 0, 2), makePoint(0, 0)}) {
        const auto end = [&](Vec2 from, Vec2 velocity, double gravity) {
            const World world({mover(placedAt(shape, from), velocity, Response::Slide)}, falling(gravity, tiles));
            return world.shownPosition(0, after(world, 40).bodies[0].position);
        };
        EXPECT_EQ(end({15, 0}, {0, 9000}, 0), (Vec2{15, 20}));
        EXPECT_EQ(end({15, 40}, {0, -6}, 0.5), (Vec2{15, 20}));
        EXPECT_EQ(end({0, 21}, {1, 0}, 0), (Vec2{40, 21}));
        EXPECT_EQ(end({15, 21}, {0, 1}, 0), (Vec2{15, 61}));
    }
}

TEST(WorldSweep, WhatStartsInsideIsFreedByTheShortestWay) {
    const auto freed = [](const Shape& shape, const WorldSettings& settings, std::vector<WorldShape> walls) {
        walls.push_back(mover(shape, {}, Response::Slide));
        return after(World(walls, settings), 1).bodies.back().position;
    };
    EXPECT_EQ(freed(makeRect(6.25, 6.5, 4, 4), {}, {{makeRect(0, 10, 10, 10)}, {makeRect(10, 10, 10, 10)}}),
              (Vec2{6.25, 6}));
    EXPECT_EQ(freed(makeRect(7, 12, 4, 4), {}, {{makeRect(10, 10, 10, 10)}}), (Vec2{6, 12}));
    EXPECT_EQ(freed(makeCircle(15, 23, 2), falling(0, {10, {"###", "###", "###", "#.#"}}), {}), (Vec2{15, 32}));
}

TEST(WorldSweep, AWedgedShapeSaysSoAndStaysBetweenItsWalls) {
    for (const double radius : {4.0, 5.0}) {
        const World world({mover(makeCircle(4, 0, radius), {1000, 0}, Response::Bounce),
                           {makeRect(-1, -99, 1, 198)},
                           {makeRect(8, -99, 1, 198)}},
                          {});
        EXPECT_EQ(after(world, 1).bodies[0].trouble, Trouble::Wedged);
        EXPECT_EQ(after(world, 5).bodies[0].position, (Vec2{4, 0}));
    }
}

TEST(WorldSweep, ABallNeitherClimbsNorJittersForEver) {
    for (int trial = 0; trial < 24; ++trial) {
        WorldShape ball = mover(makeCircle(0, -40 - trial * 0.37, 1), {0, trial * 0.0625}, Response::Bounce);
        ball.body.bounciness = trial % 2 == 0 ? 1 : 0.3 + trial * 0.025;
        const World world({ball, {makeRect(-5, 1, 10, 1)}}, falling(0.5));
        std::array<double, 2> highest{};
        WorldState state = world.start();
        while (state.step < 3000) {
            state = stepped(world, state);
            double& peak = highest[state.step <= 2500 ? 0 : 1];
            peak = std::max(peak, -state.bodies[0].position.y);
        }
        const double start = -position(ball.shape).y;
        EXPECT_LT(std::max(highest[0], highest[1]), start + 12) << trial;
        if (ball.body.bounciness < 1) {
            EXPECT_EQ(highest[1], 0) << trial;
        } else if (trial % 4 == 0) {
            // A speed that is a multiple of half the gravity makes the bounces repeat exactly.
            EXPECT_GT(highest[1], start - 8) << trial;
        }
    }
}

TEST(WorldSweep, SteeringRunsJumpsAndKeepsAPaddleOnItsLine) {
    const WorldShape hero{makeRect(0, 6, 4, 4),
                          {.response = Response::Slide, .steering = Steering::RunAndJump, .jump = 4}};
    const World level({hero}, falling(0.5, {10, {"....", "####"}}));
    EXPECT_EQ(after(level, 3, Method::Sweep, {1, 0}).bodies[0].position, (Vec2{6, 6}));
    EXPECT_EQ(after(level, 3, Method::Sweep, {0, -1}).bodies[0].velocity.y, -3) << "no second jump in the air";

    const WorldShape paddle{makeRect(0, 0, 4, 1), {.response = Response::Slide, .steering = Steering::Paddle}};
    const World court({paddle, {makeCircle(9, -3, 5)}}, falling(0.5));
    EXPECT_EQ(after(court, 5, Method::Sweep, {1, 1}).bodies[0].position, (Vec2{1, 0}));
}

TEST(WorldTimeline, GoesBackToAnyStepWithinItsMemory) {
    const WorldShape hero{makeCircle(15, 15, 2), {.response = Response::Slide, .steering = Steering::TopDown}};
    const auto world = std::make_shared<const World>(std::vector{hero}, falling(0, {10, {"####", "#..#", "####"}}));
    constexpr size_t kMemory = 8000;
    Timeline timeline(world, Method::Sweep, kMemory);
    std::vector<WorldState> played{timeline.state()};
    for (int step = 0; step < 3000; ++step) {
        timeline.advance({static_cast<signed char>(step / 7 % 3 - 1), static_cast<signed char>(step / 5 % 3 - 1)});
        played.push_back(timeline.state());
    }
    EXPECT_LE(timeline.bytes(), kMemory + 4096 * sizeof(Steer));
    for (const int step : {2999, 0, 1500, 1499, 1501, 3000, 1, 700}) {
        timeline.seek(step);
        EXPECT_TRUE(timeline.state() == played[static_cast<size_t>(step)]) << step;
    }
    timeline.advance();
    EXPECT_EQ(timeline.lastStep(), 701);
}

}  // namespace
}  // namespace hitbox
