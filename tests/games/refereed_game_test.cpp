#include "games/refereed_game.h"

#include <gtest/gtest.h>

#include "games/all_games.h"

namespace hitbox {
namespace {

using Rule = std::function<RefereedGame::Ruling(const ShapePair&)>;

/// Answers only after every third order, as a slow worker would.
void playWith(RefereedGame& played, int steps, const Rule& rule) {
    for (int step = 0; step < steps; ++step) {
        played.order({.move = 1, .jump = step % 50 == 20});
        if (step % 3 != 2 && step + 1 < steps) continue;
        for (bool waits = true; waits;) {
            while (played.playNext()) continue;
            const std::vector<ShapePair> questions = played.questions();
            for (const ShapePair& pair : questions) played.rule(pair, rule(pair));
            waits = !questions.empty();
        }
        if (played.stoppage()) return;
    }
}

TEST(RefereedGame, WithRightAnswersIsTheOrdinaryGame) {
    for (const char* task : {"circle-rect", "rect-rect"}) {
        RefereedGame played(*gameRefereedBy(task));
        GameSettings settings = played.game().settings();
        settings.referee = nullptr;
        Game ordinary(played.game().kind(), settings);
        for (int step = 0; step < 400; ++step) ordinary.advance({.move = 1, .jump = step % 50 == 20});
        playWith(played, 400, [](const ShapePair& pair) { return RefereedGame::Ruling{collides(pair.a, pair.b)}; });
        ASSERT_EQ(played.game().step(), ordinary.step());
        for (size_t index = 0; index < ordinary.watch().size(); ++index)
            EXPECT_EQ(played.game().watch()[index].value, ordinary.watch()[index].value);
    }
}

TEST(RefereedGame, TakesWrongAnswersAndKeepsThemAfterARewind) {
    RefereedGame played(*gameRefereedBy("rect-rect"));
    playWith(played, 60, [](const ShapePair&) { return RefereedGame::Ruling{}; });
    EXPECT_EQ(played.game().state().ending(), "The player fell through the ground");
    const int end = played.game().step();
    played.game().seek(0);
    playWith(played, 60, [](const ShapePair&) { return RefereedGame::Ruling{.hit = true}; });
    EXPECT_EQ(played.game().step(), end);
}

TEST(RefereedGame, StopsBeforeAStepThatHasNoAnswer) {
    RefereedGame played(*gameRefereedBy("rect-rect"));
    playWith(played, 18, [](const ShapePair& pair) {
        return RefereedGame::Ruling{collides(pair.a, pair.b), position(pair.a).x > 80 ? "It threw." : ""};
    });
    EXPECT_EQ(played.game().step(), 10);
    EXPECT_EQ(played.stoppage().value_or(RefereedGame::Stoppage{}).trouble, "It threw.");
    played.game().seek(5);
    EXPECT_FALSE(played.stoppage());
}

}  // namespace
}  // namespace hitbox
