// Seeded worlds of every kind of shape, judged by the plain geometry. HITBOX_WORLDS=N tries N times as many.
#include <cstdlib>

#include "scene/shape_text.h"
#include "shapes/contact.h"
#include "world/dice.h"
#include "world/worlds.h"

namespace hitbox {
namespace {

constexpr double kOverlapAllowed = 2e-6;

uint64_t seedCount(uint64_t usual) {
    const char* times = std::getenv("HITBOX_WORLDS");
    return times ? usual * std::strtoull(times, nullptr, 10) : usual;
}

/// Walls of no thickness, which meet only at their ends.
std::vector<WorldShape> sealedRoom() {
    return {{makeRect(-20, -20, 140, 0)},
            {makeRect(-20, 120, 140, 0)},
            {makeRect(-20, -20, 0, 140)},
            {makeRect(120, -20, 0, 140)}};
}

void addIfFree(std::vector<WorldShape>& shapes, const WorldShape& added) {
    const auto overlaps = [&](const WorldShape& other) { return pushOut(added.shape, other.shape).depth > -1e-3; };
    if (std::none_of(shapes.begin(), shapes.end(), overlaps)) shapes.push_back(added);
}

/// How deep the shape cuts into another on a straight way.
double depthOnTheWay(const Shape& from, const Shape& to, const Shape& other) {
    double deepest = 0;
    for (const Hull& hull : hullsOf(from)) {
        std::vector<Vec2> corners = hull.corners();
        for (const Vec2 corner : hull.corners()) corners.push_back(corner + (position(to) - position(from)));
        const Hull way = Hull::around(corners, hull.radius());
        for (const Hull& target : hullsOf(other)) {
            if (way.bounds().grown(1).overlaps(target.bounds()))
                deepest = std::max(deepest, pushOut(way, target).depth);
        }
    }
    return deepest;
}

std::string described(const World& world) {
    std::string text;
    for (size_t index = 0; index < world.shapeCount(); ++index) text += shapeText(world.shape(index)) + " ";
    return text;
}

TEST(WorldProperties, OneShapeNeverTunnelsSticksOrGainsSpeed) {
    int64_t contacts = 0;
    for (uint64_t seed = 0; seed < seedCount(120); ++seed) {
        Dice dice(seed);
        std::vector<WorldShape> shapes = sealedRoom();
        shapes.push_back(mover(dice.shape(4), dice.velocity(seed % 8 == 0 ? 5 : 1), dice.response()));
        const size_t own = shapes.size() - 1;
        for (int count = 0; count < 8; ++count) {
            const Shape obstacle = dice.shape(12);
            if (pushOut(shapes[own].shape, obstacle).depth < -1e-3) shapes.push_back({obstacle});
        }
        const Vec2 gravity{0, dice.random.chance(50) ? 0.5 : 0};
        const World world(shapes, {gravity});
        SCOPED_TRACE(fmt::format("seed {}: {}", seed, described(world)));
        for (WorldState state = world.start(); state.step < (length(shapes[own].body.velocity) > 500 ? 2 : 25);) {
            const BodyState before = state.bodies[own];
            state = stepped(world, state);
            const BodyState& body = state.bodies[own];
            contacts += static_cast<int64_t>(state.contacts.size());
            ASSERT_LE(length(body.velocity), length(before.velocity + gravity) * (1 + 1e-12)) << state.step;
            ASSERT_TRUE((
                Bounds{-20, -20, 120, 120}.grown(kOverlapAllowed).encloses(bounds(world.shapeAt(own, body.position)))));
            ASSERT_NE(body.trouble, Trouble::Wedged) << state.step;
            if (shapes[own].body.response == Response::Bounce && gravity == Vec2{}) {
                ASSERT_NEAR(length(body.velocity), length(before.velocity), 1e-9 * length(before.velocity));
            }
            if (length(before.velocity) < 100) {
                ASSERT_EQ(body.trouble, Trouble::None) << state.step;
            }

            std::vector<Vec2> way{before.position};
            for (const WorldContact& contact : state.contacts) way.push_back(contact.position);
            way.push_back(body.position);
            // Of very many contacts, only the first are kept.
            if (state.contacts.size() >= 64) way.pop_back();
            for (size_t leg = 1; leg < way.size(); ++leg) {
                for (size_t other = 0; other < shapes.size(); ++other) {
                    if (other == own) continue;
                    ASSERT_LE(depthOnTheWay(placedAt(shapes[own].shape, way[leg - 1]),
                                            placedAt(shapes[own].shape, way[leg]), shapes[other].shape),
                              kOverlapAllowed)
                        << "step " << state.step << ", shape " << other;
                }
            }
        }
    }
    EXPECT_GT(contacts, 1000);
}

TEST(WorldProperties, NothingSnagsOnASeam) {
    for (uint64_t seed = 0; seed < seedCount(90); ++seed) {
        Dice dice(seed);
        // Along a floor, a ceiling or a wall, near the origin or far from it.
        const Vec2 down = std::array{Vec2{0, 1}, Vec2{0, -1}, Vec2{1, 0}}[seed / 3 % 3];
        const Vec2 along{std::abs(down.y), std::abs(down.x)};
        const Vec2 start = dice.spot(-9, 9) * (seed % 4 == 0 ? 1e5 : 1);
        const double size = dice.number(1, 5);
        const double speed = dice.random.chance(30) ? size : dice.number(1, 30) / 10;
        std::vector<WorldShape> shapes;
        for (int tile = -30; tile * size < speed * 30 + 30; ++tile) {
            const Vec2 corner = start + along * (tile * size) + (down.y < 0 ? down * size : Vec2{});
            shapes.push_back({makeRect(corner.x, corner.y, size, size)});
        }
        Shape runner = dice.shape(2);
        const Bounds box = bounds(runner);
        runner = moved(runner, start - (down.y < 0 ? box.topLeft() : box.bottomRight()));
        shapes.push_back(mover(runner, along * speed, dice.random.chance(50) ? Response::Slide : Response::Bounce));
        const World world(shapes, {down * (dice.number(0, 20) / 10)});
        const BodyState body = after(world, 30).bodies.back();
        ASSERT_LE(length(body.velocity - along * speed), 1e-9) << seed << " " << shapeText(runner);
        ASSERT_LE(length(body.position - position(runner) - along * (speed * 30)), 1e-6) << seed;
    }
}

TEST(WorldProperties, MovingShapesKeepApartAndMakeNoEnergy) {
    int exchanges = 0;
    for (uint64_t seed = 0; seed < seedCount(24); ++seed) {
        Dice dice(seed);
        const bool elastic = seed % 2 == 0;
        const Vec2 gravity{0, seed % 4 == 1 ? 0.5 : 0};
        std::vector<WorldShape> shapes = sealedRoom();
        for (int count = 0; count < (seed % 5 == 0 ? 45 : 9); ++count) {
            WorldShape added = mover(dice.shape(5), dice.velocity(count == 0 ? 2 : 0), Response::Bounce);
            added.body.mass = dice.number(1, 5);
            if (!elastic) added.body.bounciness = dice.number(0, 10) / 10;
            if (!elastic && dice.random.chance(30)) added.body.response = dice.response();
            addIfFree(shapes, added);
        }
        const World world(shapes, {gravity});
        const auto energy = [&](const WorldState& state, Vec2 pull) {
            double sum = 0;
            for (const size_t index : world.movers()) {
                const Vec2 velocity = state.bodies[index].velocity + pull;
                sum += world.body(index).mass * dot(velocity, velocity);
            }
            return sum;
        };
        for (WorldState state = world.start(); state.step < 30;) {
            const double before = energy(state, gravity);
            state = stepped(world, state);
            SCOPED_TRACE(fmt::format("seed {}, step {}", seed, state.step));
            ASSERT_LE(energy(state, {}), before * (1 + 1e-12));
            ASSERT_GE(energy(state, {}), elastic ? before * (1 - 1e-9) : 0);
            for (const WorldContact& contact : state.contacts) {
                exchanges += contact.kind == WorldContact::Kind::Exchange ? 1 : 0;
                ASSERT_NE(contact.kind, WorldContact::Kind::Freed);
            }
            for (const size_t one : world.movers()) {
                const Shape shape = placedAt(world.shape(one), state.bodies[one].position);
                ASSERT_TRUE((Bounds{-21, -21, 121, 121}.encloses(bounds(shape))));
                for (size_t other = 0; other < one; ++other) {
                    const Shape second = placedAt(world.shape(other), state.bodies[other].position);
                    if (!bounds(shape).grown(1).overlaps(bounds(second))) continue;
                    ASSERT_LE(pushOut(shape, second).depth, kOverlapAllowed) << one << " and " << other;
                }
            }
        }
    }
    EXPECT_GT(exchanges, 100);
}

TEST(WorldProperties, WhatIsBuriedIsFreedWithoutGainingSpeed) {
    int buried = 0;
    for (uint64_t seed = 0; seed < seedCount(60); ++seed) {
        Dice dice(seed);
        const Shape shape = dice.shape(3);
        TileMap tiles{dice.number(3, 9)};
        for (int count = 0; count < 400; ++count)
            tiles.paint({dice.random.between(0, 19), dice.random.between(0, 19)}, Tile::Solid);
        const Vec2 middle = centre(shape);
        const World world(
            {mover(shape, {}, dice.response()), {makeCircle(middle.x + 1, middle.y, 5)}, {dice.shape(12)}},
            falling(0, tiles));
        const WorldState state = after(world, 1);
        buried += state.contacts.empty() ? 0 : 1;
        ASSERT_EQ(state.bodies[0].velocity, Vec2{});
        const Shape freed = world.shapeAt(0, state.bodies[0].position);
        for (const Piece& piece : world.scenery()) {
            for (const Hull& hull : hullsOf(freed)) ASSERT_LE(pushOut(hull, piece.hull).depth, kOverlapAllowed) << seed;
        }
    }
    EXPECT_GE(buried, 60);
}

TEST(WorldProperties, AHeapComesToRest) {
    for (uint64_t seed = 0; seed < seedCount(3); ++seed) {
        Dice dice(seed);
        std::vector<WorldShape> shapes{
            {makeRect(0, 60, 20, 1)}, {makeRect(-1, -99, 1, 160)}, {makeRect(20, -99, 1, 160)}};
        for (int count = 0; count < 12; ++count) {
            WorldShape ball = mover(makeCircle(dice.number(4, 16), 50 - count * 7, 3), {}, Response::Bounce);
            ball.body.bounciness = 0.4;
            shapes.push_back(ball);
        }
        const WorldState state = after(World(shapes, falling(0.5)), 200);
        for (const BodyState& body : state.bodies) EXPECT_LT(length(body.velocity), 1) << seed;
    }
}

}  // namespace
}  // namespace hitbox
