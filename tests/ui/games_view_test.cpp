#include <gmock/gmock.h>

#include "support/driver.h"

namespace hitbox {
namespace {

class GamesTab : public testing::Test {
protected:
    nlohmann::json game() const { return driver.state()["game"]; }
    bool offers(const std::string& id) const { return driver.state()["controls"].contains(id); }

    void runFrames(int frames) {
        for (int frame = 0; frame < frames; ++frame) driver.frame();
    }
    void playFor(int frames) {
        driver.type("p");
        runFrames(frames);
        driver.type("p");
    }

    /// Plays, steers the paddle to the left with the pointer, and pauses.
    void steerLeft() {
        driver.type("p");
        const Vec2 middle = Driver::middleOf(driver.state()["controls"]["game.field"]);
        driver.gui.queue(InputEvent::pointerMove(middle - Vec2{150, 0}));
        runFrames(5);
        driver.type("p");
        ASSERT_LT(game()["paddle_x"], 200);
    }

    Driver driver{{ViewKind::Games}, {1600, 1000, 1}};
};

TEST_F(GamesTab, TheAutopilotPlaysAGameOfItsOwn) {
    steerLeft();
    const nlohmann::json mine = game();
    driver.click("insides.1");
    driver.click("replay.autopilot");
    EXPECT_EQ(game()["step"], 3600);
    EXPECT_EQ(game()["score"], 37);
    EXPECT_THAT(driver.state()["overflows"], testing::IsEmpty());
    driver.click("replay.leave");
    EXPECT_EQ(game(), mine);
}

TEST_F(GamesTab, AGameWaitsWhileAnotherIsPlayed) {
    playFor(20);
    const nlohmann::json mine = game();
    driver.click("game.2");
    EXPECT_EQ(game()["reversals"], 0);
    playFor(5);
    driver.click("game.0");
    EXPECT_EQ(game(), mine);
}

TEST_F(GamesTab, ARestartByButtonOrBySettingCanBeUndone) {
    playFor(20);
    const nlohmann::json mine = game();
    for (const char* id : {"game.restart", "setting.setup.2"}) {
        EXPECT_FALSE(offers("game.undo_restart"));
        driver.click(id);
        EXPECT_EQ(game()["step"], 0);
        EXPECT_THAT(driver.state()["overflows"], testing::IsEmpty());
        driver.click("game.undo_restart");
        EXPECT_EQ(game(), mine);
    }
}

TEST_F(GamesTab, NoRestartOrRewindKeepsTheOldPointer) {
    steerLeft();
    driver.click("setting.setup.1");
    driver.type("p");
    runFrames(100);
    EXPECT_EQ(game()["lives"], 0);
    EXPECT_EQ(game()["score"], 20);

    steerLeft();
    while (game()["step"] > 0) driver.type("[");
    playFor(5);
    EXPECT_EQ(game()["paddle_x"], 270);
}

TEST_F(GamesTab, AskingTheClassHidesTheComparison) {
    driver.click("insides.1");
    driver.click("replay.autopilot");
    const auto differences = [&] {
        int count = 0;
        for (int object = 0; object < 90; ++object) count += offers("replay." + std::to_string(object)) ? 1 : 0;
        return count;
    };
    EXPECT_EQ(differences(), 7);
    driver.type("q");
    EXPECT_EQ(differences(), 0);
}

TEST(FourCures, EachCureGetsItsReplyAndBoundingCuresALongFrame) {
    Launch launch;
    launch.page = 51;
    Driver driver(launch);
    while (driver.state()["task"] != "open") driver.press(Key::Space);
    for (const auto& [cure, reply] : std::map<std::string, std::string>{
             {"bound", "late frame"}, {"substeps", "a quarter"}, {"sweep", "most expensive"}}) {
        driver.click("cure." + cure);
        EXPECT_THAT(driver.host.announced["dialogue"], testing::HasSubstr(reply));
        EXPECT_EQ(driver.state()["task"], "open");
    }
    driver.click("cure.thicken");
    EXPECT_EQ(driver.state()["task"], "solved");

    driver.click("cure.none");
    driver.click("throw.long_frame");
    for (int presses = 0; presses < 60 && driver.state()["focus"] != "throw.speed"; ++presses) driver.press(Key::Tab);
    for (int speed = 70; speed > 20; --speed) driver.press(Key::Left);
    EXPECT_THAT(driver.host.announced["verdict"], testing::StartsWith("TUNNELLED"));
    driver.click("cure.bound");
    EXPECT_THAT(driver.host.announced["verdict"], testing::StartsWith("CAUGHT"));
}

}  // namespace
}  // namespace hitbox
