// The listings give the numbers that the step used.
#include <set>

#include "pairs/collide.h"
#include "scene/outcome.h"
#include "scene/shape_text.h"
#include "world/dice.h"
#include "world/response_code.h"
#include "world/sweep_code.h"
#include "world/worlds.h"

namespace hitbox {
namespace {

TEST(WorldCode, EachResponseGivesTheVelocityThatFollowed) {
    std::set<WorldContact::Kind> kinds;
    for (uint64_t seed = 0; seed < 200; ++seed) {
        Dice dice(seed);
        const Shape thrown = makeCircle(-40, 50, 3);
        const Shape target = dice.shape(9);
        WorldShape ball = mover(thrown, (centre(target) - centre(thrown)) / 9, static_cast<Response>(seed % 4));
        ball.body.bounciness = dice.number(5, 10) / 10;
        ball.body.mass = dice.number(1, 4);
        const World world(
            {ball, seed % 8 == 2 ? mover(target, dice.spot(0, 1) / 9, Response::Bounce) : WorldShape{target}}, {});
        const Method method = seed % 5 == 0 ? Method::PushOut : Method::Sweep;
        WorldState state = world.start();
        while (state.contacts.empty() && state.step < 12) state = stepped(world, state, method);
        if (state.contacts.size() != 1) continue;
        const WorldContact& contact = state.contacts.front();
        kinds.insert(contact.kind);
        const Vec2 listed = velocityFrom(responseCode(world, contact, method), contact).value_or(Vec2{99, 99});
        EXPECT_LT(length(listed - contact.after), 1e-12) << seed;
        if (const std::optional<LiveRun> swept =
                method == Method::Sweep ? sweepCodeOf(world, state, contact) : std::nullopt) {
            EXPECT_NEAR(timeFrom(*swept).value_or(-1), contact.time, 1e-6) << seed;
        }
    }
    EXPECT_EQ(kinds.size(), 5);
}

TEST(WorldCode, TheSweepGivesTheTimeOfThePlainGeometry) {
    std::set<std::string_view> listings;
    for (uint64_t seed = 2; seed < 1500; seed += 3) {
        Dice dice(seed);
        const Shape a = dice.shape(9);
        const Shape b = dice.shape(9);
        const Vec2 move = centre(b) - centre(a) + dice.spot(-20, 20);
        const LiveRun code = sweepCode(a, move, b, std::nullopt);
        const std::optional<FirstContact> plain = sweep(a, move, b);
        listings.insert(code.definition->main().name);
        ASSERT_NEAR(timeFrom(code).value_or(-1), plain ? plain->time : -1, 1e-6) << shapeText(a) << " " << shapeText(b);
    }
    EXPECT_EQ(listings.size(), 3);
}

TEST(WorldCode, AThrowShowsTheFrameOfItsContact) {
    Scene scene = pairScene(makeCircle(2, -20, 1), makeRect(0, 4, 4, 1));
    scene.motion = Throw{{0, 10}};
    const LiveRun code = throwSweepCode(scene);
    EXPECT_EQ(timeFrom(code), 0.3);
    EXPECT_THAT(code.liveCode(Language::JavaScript).lines(),
                testing::Contains(testing::Field(&LiveLine::outcome, "0.3")));
}

}  // namespace
}  // namespace hitbox
