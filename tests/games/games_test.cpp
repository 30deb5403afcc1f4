#include <gmock/gmock.h>

#include <set>

#include "base/random.h"
#include "figure/svg.h"
#include "games/all_games.h"
#include "games/bounce/bounce.h"
#include "games/collector/replay.h"
#include "games/game_figure.h"
#include "games/platformer/platformer.h"

namespace hitbox {
namespace {

using Gems = collector::Setting;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

Game gameWith(const GameKind& kind, std::initializer_list<std::pair<SettingId, int>> changes) {
    GameSettings settings(kind.settings);
    for (const auto& change : changes) settings[change.first] = change.second;
    return Game(kind, settings);
}

template <class State>
State played(Game& game, int steps, const GameInput& input = {}) {
    for (int step = 0; step < steps; ++step) game.advance(input);
    return dynamic_cast<const State&>(game.state());
}

std::string drawn(const Game& game, const GameFigureOptions& options = {}) {
    return toSvg(gameFigure(game, fitGame(game, {600, 500}), {}, options), Theme::Light, "", "");
}

/// All that can be seen of the step on show.
std::string seen(const Game& game) {
    std::string text = drawn(game, {.showsPair = true});
    for (const Fact& fact : game.facts())
        std::visit([&](const auto& value) { text += fmt::format("{} {}\n", fact.name, value); }, fact.value);
    return text;
}

RuleFindings compared(const Game& game) {
    return game.kind().comparison->findings(game);
}

constexpr int kEndless = static_cast<int>(collector::Setup::Endless);

TEST(Games, GiveTheSameResultAtAnyDisplayRate) {
    std::vector<std::string> endings;
    for (const int rate : {24, 60, 75, 144}) {
        Game game = gameWith(collector::kind(), {{Gems::Autopilot, 1}, {Gems::Setup, kEndless}});
        StepClock clock;
        for (int frame = 0; frame < 10 * rate; ++frame) played<collector::State>(game, clock.due(1.0 / rate, 1));
        EXPECT_EQ(game.step(), 600) << rate;
        endings.push_back(seen(game));
    }
    EXPECT_EQ(std::count(endings.begin(), endings.end(), endings[0]), 4);
    EXPECT_EQ(StepClock().due(3600, 1), 15);
}

TEST(Games, RewindReplaysExactlyAndHistoryIsBounded) {
    Game game = gameWith(platformer::kind(), {{platformer::Setting::Gravity, 1}});
    played<platformer::State>(game, 90, {1, true});
    const std::string ending = seen(game);
    game.seek(30);
    played<platformer::State>(game, 60, {1, true});
    EXPECT_EQ(seen(game), ending);
    played<platformer::State>(game, Game::kRememberedSteps);
    EXPECT_EQ(game.history().size(), Game::kRememberedSteps + 1);
    game.seek(0);
    EXPECT_EQ(game.step(), 90);
}

TEST(Games, EveryListedGameNamesItsValuesOnceAndPlaysTheSameTwice) {
    for (const GameKind* kind : allGames()) {
        const auto play = [&] {
            Random random(1);
            Game game(*kind);
            for (int step = 0; step < 300; ++step) {
                const SettingInfo& info = kind->settings[random.next() % kind->settings.size()];
                if (random.chance(5) && !info.restarts) game.set(info.setting, random.between(0, info.highest));
                game.advance({random.between(-1, 1), random.chance(20)});
            }
            return game;
        };
        const Game game = play();
        EXPECT_EQ(seen(game), seen(play())) << kind->id;
        std::set<std::string> names;
        for (const Fact& fact : game.facts()) EXPECT_TRUE(names.insert(fact.name).second) << fact.name;
    }
}

TEST(Games, ARestartCanBeUndoneUntilTheFirstStep) {
    Game game(collector::kind());
    EXPECT_FALSE(game.canUndoRestart());
    played<collector::State>(game, 100, {1});
    const std::string before = seen(game);
    game.restart();
    for (const int seed : {2, 3}) game.set(Gems::Seed, seed);
    game.undoRestart();
    EXPECT_EQ(seen(game), before);
    game.restart();
    game.advance({});
    EXPECT_FALSE(game.canUndoRestart());
}

TEST(Games, APolicyChangedAfterARewindKeepsTheStepsAhead) {
    Game game = gameWith(collector::kind(), {{Gems::Setup, static_cast<int>(collector::Setup::Tie)}});
    const int end = played<collector::State>(game, 200).step;
    game.seek(10);
    game.set(Gems::Tie, 2);
    game.seek(end);
    EXPECT_EQ(game.state().ending(), "A draw");
}

TEST(Games, AConcealedFigureShowsNoScoreAndNoDepth) {
    EXPECT_THAT(drawn(Game(bounce::kind())), HasSubstr("18 deep"));
    EXPECT_THAT(drawn(Game(bounce::kind()), {.conceal = true}), testing::Not(HasSubstr("deep")));
    EXPECT_THAT(drawn(Game(collector::kind())), HasSubstr("score 0"));
    EXPECT_THAT(drawn(Game(collector::kind()), {.conceal = true}), testing::Not(HasSubstr("score")));
}

TEST(Collector, UsesTheStatedSizes) {
    EXPECT_EQ(bounds(collector::drawnPaddle(100)), (Bounds{55, 480, 145, 498}));
    for (const collector::Object& object : collector::objectsAt(500, Game(collector::kind()).settings()))
        EXPECT_EQ(object.at(500).radius, object.hazard ? 15 : 12);
}

TEST(Collector, AGemScoresOnceUnlessNothingIsConsumed) {
    Game fair = gameWith(collector::kind(), {{Gems::Autopilot, 1}, {Gems::Setup, kEndless}});
    const auto state = played<collector::State>(fair, 1500);
    EXPECT_GT(state.score, 5);
    EXPECT_EQ(state.score, state.gemsTouched);
    Game broken =
        gameWith(collector::kind(), {{Gems::Autopilot, 1}, {Gems::Setup, kEndless}, {Gems::NoConsumption, 1}});
    EXPECT_GT(played<collector::State>(broken, 1500).score, 2 * state.score);
}

TEST(Collector, EachBugSwitchLosesARealContact) {
    const auto catches = [](const collector::Disc& object, Gems bug) {
        return collector::catches(object, 100, collector::CatchRule::Nearest,
                                  gameWith(collector::kind(), {{bug, 1}}).settings());
    };
    EXPECT_TRUE(catches({{142, 480}, 12}, Gems::Zones));
    EXPECT_FALSE(catches({{142, 480}, 12}, Gems::WrongPaddle));
    EXPECT_TRUE(catches({{100, 466}, 15}, Gems::Zones));
    EXPECT_FALSE(catches({{100, 466}, 15}, Gems::OneRadius));
}

TEST(Collector, ATieIsDecidedByPolicyAfterBothContacts) {
    constexpr std::array kOutcomes{collector::Outcome::Won, collector::Outcome::Lost, collector::Outcome::Drawn};
    for (int round = 0; round < 6; ++round) {
        Game game = gameWith(
            collector::kind(),
            {{Gems::Setup, static_cast<int>(collector::Setup::Tie)}, {Gems::Tie, round % 3}, {Gems::Rule, round / 3}});
        const auto state = played<collector::State>(game, 200);
        EXPECT_EQ(state.score, collector::kWinningScore) << round;
        EXPECT_EQ(state.lives, 0) << round;
        EXPECT_EQ(state.outcome, kOutcomes[static_cast<size_t>(round % 3)]);
    }
}

TEST(Replay, CountsWhatEachRuleReallyScores) {
    for (const int rule : {0, 1}) {
        const Game game =
            collector::bandAgainstNearest().demonstration(gameWith(collector::kind(), {{Gems::Rule, rule}}).settings());
        EXPECT_EQ(dynamic_cast<const collector::State&>(game.state()).score, rule == 0 ? 37 : 43);
        const RuleFindings findings = compared(game);
        EXPECT_THAT(findings.sentences,
                    ElementsAre(EndsWith("catches 43 and the nearest point 37: the nearest point is stricter."),
                                EndsWith("hit by 28 and the nearest point 27: the nearest point is more forgiving.")));
        EXPECT_EQ(findings.differences.size(), 43 - 37 + 28 - 27);
    }
}

TEST(Replay, ASmallAllowanceReversesTheFinding) {
    const Game game =
        collector::bandAgainstNearest().demonstration(gameWith(collector::kind(), {{Gems::Allowance, 8}}).settings());
    EXPECT_THAT(compared(game).sentences, ElementsAre(EndsWith("is more forgiving."), EndsWith("is stricter.")));
}

TEST(Replay, AgreesWithTheScoreAtEveryCatch) {
    for (int round = 0; round < 6; ++round) {
        const bool band = round % 2 == 1;
        Game game = gameWith(collector::kind(), {{Gems::Autopilot, 1},
                                                 {Gems::Setup, kEndless},
                                                 {Gems::Rule, round % 2},
                                                 {Gems::Allowance, round / 2 * 15}});
        for (int score = 1; score <= 6; ++score) {
            while (played<collector::State>(game, 1).score < score) ASSERT_LT(game.step(), 5000);
            EXPECT_THAT(compared(game).sentences[0],
                        HasSubstr(band ? fmt::format("catches {} ", score) : fmt::format("point {}:", score)))
                << round;
        }
    }
}

TEST(Replay, CountsBothObjectsOfTheTie) {
    for (const int rule : {0, 1}) {
        Game game =
            gameWith(collector::kind(), {{Gems::Setup, static_cast<int>(collector::Setup::Tie)}, {Gems::Rule, rule}});
        played<collector::State>(game, 200);
        EXPECT_THAT(compared(game).sentences,
                    ElementsAre(StartsWith("Of 1 gem, the band catches 1 and the nearest point 1:"),
                                StartsWith("Of 1 hazard, the band is hit by 1 and the nearest point 1:")));
    }
}

TEST(Replay, SaysWhenTheStartIsForgotten) {
    Game game = gameWith(collector::kind(), {{Gems::Setup, kEndless}});
    played<collector::State>(game, Game::kRememberedSteps);
    EXPECT_THAT(compared(game).caveats, testing::Not(testing::Contains(HasSubstr("covers"))));
    played<collector::State>(game, 100);
    EXPECT_THAT(compared(game).caveats, testing::Contains(EndsWith("covers steps 100 to 7300.")));
}

TEST(Platformer, StandsOnlyOnWhatIsUnderIt) {
    const auto standing = [] {
        Game game = gameWith(platformer::kind(), {{platformer::Setting::Gravity, 1}});
        played<platformer::State>(game, 40, {1});
        played<platformer::State>(game, 1, {0, true});
        EXPECT_EQ(played<platformer::State>(game, 60).standingOn, 1);
        return game;
    };
    Game weightless = standing();
    weightless.set(platformer::Setting::Gravity, 0);
    EXPECT_EQ(played<platformer::State>(weightless, 19, {1}).standingOn, 1);
    EXPECT_EQ(played<platformer::State>(weightless, 1, {1}).standingOn, std::nullopt);
    EXPECT_EQ(played<platformer::State>(weightless, 1, {-1}).standingOn, 1);

    Game dropped = standing();
    dropped.set(platformer::Setting::Landing, 0);
    EXPECT_EQ(played<platformer::State>(dropped, 0).standingOn, std::nullopt);
    EXPECT_FALSE(dropped.testedPair().trace().hit);
    const auto landed = played<platformer::State>(dropped, 100);
    EXPECT_EQ(landed.standingOn, platformer::kGround);
    EXPECT_EQ(landed.feet.y, 360);
}

TEST(Platformer, DetectingIsNotResponding) {
    Game game(platformer::kind());
    EXPECT_FALSE(played<platformer::State>(game, 143, {1}).gameOver);
    EXPECT_TRUE(played<platformer::State>(game, 1, {1}).gameOver);
    EXPECT_TRUE(game.newContact());
    EXPECT_TRUE(game.testedPair().trace().hit);
    EXPECT_EQ(played<platformer::State>(game, 2, {1}).feet.x, 488);
    game.set(platformer::Setting::Respond, 1);
    EXPECT_EQ(played<platformer::State>(game, 10, {1}).feet.x, 488);
}

TEST(Platformer, LandsOnAPlatformAndFloatsWhenTheOriginIsIgnored) {
    Game game = gameWith(platformer::kind(), {{platformer::Setting::Gravity, 1}});
    played<platformer::State>(game, 40, {1});
    played<platformer::State>(game, 1, {0, true});
    EXPECT_EQ(played<platformer::State>(game, 60).feet.y, 290);
    Game floating =
        gameWith(platformer::kind(), {{platformer::Setting::Gravity, 1}, {platformer::Setting::IgnoreOrigin, 1}});
    EXPECT_EQ(played<platformer::State>(floating, 10).feet.y, 340);
}

TEST(Bounce, ReversesOnEveryStepUnlessPushedOut) {
    Game game(bounce::kind());
    EXPECT_EQ(played<bounce::State>(game, 20).reversals, 20);
    game.set(bounce::Setting::PushOut, 1);
    EXPECT_EQ(played<bounce::State>(game, 20).reversals, 21);
    EXPECT_FALSE(game.testedPair().trace().hit);
}

}  // namespace
}  // namespace hitbox
