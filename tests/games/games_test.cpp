#include <gmock/gmock.h>

#include "games/replay.h"

namespace hitbox {
namespace {

Game gameWith(GameKind kind, std::initializer_list<std::pair<Setting, int>> changes) {
    GameSettings settings;
    for (const auto& change : changes) settings[change.first] = change.second;
    return Game(kind, settings);
}

template <class State>
State played(Game& game, int steps, const GameInput& input = {}) {
    for (int step = 0; step < steps; ++step) game.advance(input);
    return std::get<State>(game.state());
}

constexpr int kEndless = static_cast<int>(CollectorSetup::Endless);

TEST(Games, GiveTheSameResultAtAnyDisplayRate) {
    std::vector<GameState> endings;
    for (const int rate : {24, 60, 75, 144}) {
        Game game = gameWith(GameKind::Collector, {{Setting::Autopilot, 1}, {Setting::Setup, kEndless}});
        StepClock clock;
        for (int frame = 0; frame < 10 * rate; ++frame) played<collector::State>(game, clock.due(1.0 / rate, 1));
        EXPECT_EQ(game.step(), 600) << rate;
        endings.push_back(game.state());
    }
    EXPECT_EQ(std::count(endings.begin(), endings.end(), endings[0]), 4);
    EXPECT_EQ(StepClock().due(3600, 1), 15);
}

TEST(Games, RewindReplaysExactlyAndHistoryIsBounded) {
    Game game = gameWith(GameKind::Platformer, {{Setting::Gravity, 1}});
    const auto ending = played<platformer::State>(game, 90, {1, true});
    game.seek(30);
    EXPECT_EQ(played<platformer::State>(game, 60, {1, true}), ending);
    played<platformer::State>(game, Game::kRememberedSteps);
    EXPECT_EQ(game.history().size(), Game::kRememberedSteps + 1);
    game.seek(0);
    EXPECT_EQ(game.step(), 90);
}

TEST(Collector, UsesTheStatedSizes) {
    EXPECT_EQ(core(collector::drawnPaddle(100)), (Bounds{55, 480, 145, 498}));
    for (const collector::Object& object : collector::objectsAt(500, {}))
        EXPECT_EQ(object.at(500).radius, object.hazard ? 15 : 12);
}

TEST(Collector, AGemScoresOnceUnlessNothingIsConsumed) {
    Game fair = gameWith(GameKind::Collector, {{Setting::Autopilot, 1}, {Setting::Setup, kEndless}});
    const auto state = played<collector::State>(fair, 1500);
    EXPECT_GT(state.score, 5);
    EXPECT_EQ(state.score, state.gemsTouched);
    Game broken = gameWith(GameKind::Collector,
                           {{Setting::Autopilot, 1}, {Setting::Setup, kEndless}, {Setting::NoConsumption, 1}});
    EXPECT_GT(played<collector::State>(broken, 1500).score, 2 * state.score);
}

TEST(Collector, EachBugSwitchLosesARealContact) {
    const auto catches = [](const Shape& object, Setting bug) {
        return collector::catches(object, 100, CatchRule::Nearest,
                                  gameWith(GameKind::Collector, {{bug, 1}}).settings());
    };
    EXPECT_TRUE(catches(makeCircle(142, 480, 12), Setting::Zones));
    EXPECT_FALSE(catches(makeCircle(142, 480, 12), Setting::WrongPaddle));
    EXPECT_TRUE(catches(makeCircle(100, 466, 15), Setting::Zones));
    EXPECT_FALSE(catches(makeCircle(100, 466, 15), Setting::OneRadius));
}

TEST(Collector, ATieIsDecidedByPolicyAfterBothContacts) {
    constexpr std::array kOutcomes{collector::Outcome::Won, collector::Outcome::Lost, collector::Outcome::Drawn};
    for (int round = 0; round < 6; ++round) {
        Game game = gameWith(GameKind::Collector, {{Setting::Setup, static_cast<int>(CollectorSetup::Tie)},
                                                   {Setting::Tie, round % 3},
                                                   {Setting::Rule, round / 3}});
        const auto state = played<collector::State>(game, 200);
        EXPECT_EQ(state.score, collector::kWinningScore) << round;
        EXPECT_EQ(state.lives, 0) << round;
        EXPECT_EQ(state.outcome, kOutcomes[static_cast<size_t>(round % 3)]);
    }
}

TEST(Replay, CountsWhatEachRuleReallyScores) {
    std::array<int, 2> scores{};
    RuleComparison comparison;
    for (const int rule : {0, 1}) {
        Game game =
            gameWith(GameKind::Collector, {{Setting::Autopilot, 1}, {Setting::Setup, kEndless}, {Setting::Rule, rule}});
        scores[static_cast<size_t>(rule)] = played<collector::State>(game, 3600).score;
        comparison = compareRules(game);
    }
    EXPECT_EQ(comparison.gems.nearest, scores[0]);
    EXPECT_EQ(comparison.gems.band, scores[1]);
    EXPECT_EQ(comparison.differences.size(),
              scores[1] - scores[0] + comparison.hazards.band - comparison.hazards.nearest);
    EXPECT_THAT(comparison.gemFinding(), testing::EndsWith("is stricter."));
    EXPECT_THAT(comparison.hazardFinding(), testing::EndsWith("is more forgiving."));
}

TEST(Replay, ASmallAllowanceReversesTheFinding) {
    Game game =
        gameWith(GameKind::Collector, {{Setting::Autopilot, 1}, {Setting::Setup, kEndless}, {Setting::Allowance, 8}});
    played<collector::State>(game, 3600);
    EXPECT_THAT(compareRules(game).gemFinding(), testing::EndsWith("is more forgiving."));
    EXPECT_THAT(compareRules(game).hazardFinding(), testing::EndsWith("is stricter."));
}

TEST(Platformer, DetectingIsNotResponding) {
    Game game(GameKind::Platformer);
    EXPECT_FALSE(played<platformer::State>(game, 143, {1}).gameOver);
    EXPECT_TRUE(played<platformer::State>(game, 1, {1}).gameOver);
    EXPECT_TRUE(game.newContact());
    EXPECT_TRUE(game.testedPair().trace().hit);
    EXPECT_EQ(played<platformer::State>(game, 2, {1}).feet.x, 488);
    game.set(Setting::Respond, 1);
    EXPECT_EQ(played<platformer::State>(game, 10, {1}).feet.x, 488);
}

TEST(Platformer, LandsOnAPlatformAndFloatsWhenTheOriginIsIgnored) {
    Game game = gameWith(GameKind::Platformer, {{Setting::Gravity, 1}});
    played<platformer::State>(game, 40, {1});
    played<platformer::State>(game, 1, {0, true});
    EXPECT_EQ(played<platformer::State>(game, 60).feet.y, 290);
    Game floating = gameWith(GameKind::Platformer, {{Setting::Gravity, 1}, {Setting::IgnoreOrigin, 1}});
    EXPECT_EQ(played<platformer::State>(floating, 10).feet.y, 340);
}

TEST(Bounce, ReversesOnEveryStepUnlessPushedOut) {
    Game game(GameKind::Bounce);
    EXPECT_EQ(played<bounce::State>(game, 20).reversals, 20);
    game.set(Setting::PushOut, 1);
    EXPECT_EQ(played<bounce::State>(game, 20).reversals, 21);
    EXPECT_FALSE(game.testedPair().trace().hit);
}

}  // namespace
}  // namespace hitbox
