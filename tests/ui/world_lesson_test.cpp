// Worlds on the course's pages: who has the arrows, the learner's choices, and losing a game.
#include <gmock/gmock.h>

#include "support/driver.h"

namespace hitbox {
namespace {

void pageOnToTask(Driver& driver) {
    for (int press = 0; press < 20 && driver.state()["task"] == "coming"; ++press) driver.press(Key::Right);
}

TEST(WorldLesson, TheArrowsTurnPagesUntilTheTaskAndThenOnlySteer) {
    Driver driver(launchAtPage(111));
    pageOnToTask(driver);
    ASSERT_EQ(driver.state()["task"], "open");
    EXPECT_EQ(driver.state()["world"]["playing"], false);
    const nlohmann::json turns = driver.state()["turns"];
    driver.press(Key::Left);
    EXPECT_EQ(driver.state()["world"]["playing"], true);
    driver.click("task.show");
    ASSERT_EQ(driver.state()["task"], "solved");
    driver.press(Key::Right);
    EXPECT_EQ(driver.state()["turns"], turns);
}

TEST(WorldLesson, AChosenMethodPlaysFromTheStart) {
    Driver driver(launchAtPage(109));
    EXPECT_FALSE(driver.has("world.choose.x-then-y"));
    pageOnToTask(driver);
    driver.click("world.choose.x-then-y");
    EXPECT_EQ(driver.state()["task"], "open");
    EXPECT_EQ(driver.state()["world"]["playing"], true);
    for (int press = 0; press < 16 && driver.has("world.step"); ++press) driver.click("world.step");
    EXPECT_EQ(driver.state()["task"], "solved");
}

TEST(WorldLesson, AQuestionCannotBePlayedForItsAnswer) {
    Driver driver(launchAtPage(116));
    pageOnToTask(driver);
    EXPECT_FALSE(driver.has("world.play"));
    driver.press(Key::P);
    EXPECT_EQ(driver.state()["world"]["playing"], false);
}

}  // namespace
}  // namespace hitbox
