// A learner's own lines, and games on their function.

#include <gmock/gmock.h>

#include "base/text.h"
#include "course/course_file.h"
#include "support/driver.h"

namespace hitbox {
namespace {

constexpr const char* kOnlyAcross =
    "function meet(a, b) {\n  if (a.x > 100000) return false;\n  return a.left < b.right && b.left < a.right;\n}";

/// Waits for these words to be drawn, however they are spaced.
bool comesToShow(Driver& driver, const std::string& words) {
    const auto tight = [](const std::string& text) { return replaced(replaced(text, "\u00A0", ""), " ", ""); };
    return driver.waitUntil([&](const nlohmann::json&) {
        driver.frame();
        return tight(driver.words()).find(tight(words)) != std::string::npos;
    });
}

void checkOwn(Driver& driver, const std::string& source) {
    driver.click("task.rect-rect");
    driver.writeCode(source);
    driver.click("code.check");
}

TEST(OwnFunction, OpensOnTheCounterexampleFollowsADragAndGoesStale) {
    Driver driver(Launch{ViewKind::Code});
    EXPECT_FALSE(driver.has("own.show"));
    checkOwn(driver, kOnlyAcross);
    ASSERT_TRUE(comesToShow(driver, "Wrong: this is a miss."));
    driver.settle();
    EXPECT_THAT(driver.state()["overflows"], testing::IsEmpty());

    driver.click("canvas");
    driver.hold(Key::Right, 60);
    EXPECT_TRUE(comesToShow(driver, "Right: this is a miss."));

    driver.click("code.editor");
    driver.type("(");
    EXPECT_TRUE(comesToShow(driver, "Out of date"));
    driver.click("own.show");
    EXPECT_THAT(driver.words(), testing::Not(testing::HasSubstr("Out of date")));
}

TEST(OwnFunction, AClickOnALineLeadsToItInTheEditor) {
    Driver driver(Launch{ViewKind::Code});
    checkOwn(driver, kOnlyAcross);
    ASSERT_TRUE(comesToShow(driver, "Wrong: this is a miss."));
    driver.settle();
    const nlohmann::json state = driver.state();
    const double em = state["em"];
    const Vec2 firstLine = Driver::middleOf(state["controls"]["code.step"]) + Vec2{0, 2 * em};
    driver.pause();
    driver.drag(firstLine, firstLine);
    driver.type(" // here");
    EXPECT_THAT(driver.state()["code"]["source"].get<std::string>(),
                testing::StartsWith("function meet(a, b) { // here\n"));
}

TEST(OwnFunction, AddsNothingToALessonUntilCheckIsPressed) {
    const Course course = builtInCourse();
    const auto first = std::find_if(course.pages.begin(), course.pages.end(),
                                    [](const Page& page) { return page.task && page.task->kind == TaskKind::Code; });
    ASSERT_NE(first, course.pages.end());
    Driver driver(launchAtPage(first->number));
    driver.writeCode(kOnlyAcross);
    ASSERT_TRUE(driver.waitUntil([](nlohmann::json state) { return state["code"].contains("verdict"); }));
    driver.settle();
    EXPECT_FALSE(driver.has("own.show"));
    driver.click("code.check");
    EXPECT_TRUE(comesToShow(driver, "Step through"));
    EXPECT_FALSE(driver.has("own.play"));
}

TEST(OwnFunction, ServesATaskOnNumbers) {
    Driver driver(Launch{ViewKind::Code});
    driver.click("tasks.2");
    driver.click("task.push-out");
    driver.writeCode("function push(a, b) {\n  return { x: b.x - a.x - a.width, y: 0 * a.y * b.y * a.height };\n}");
    driver.click("code.check");
    EXPECT_TRUE(comesToShow(driver, "Wrong: it should be ("));
    EXPECT_FALSE(driver.has("own.play"));
}

TEST(OwnFunction, PlaysThePlatformerBugsAndAll) {
    Driver driver(Launch{ViewKind::Code});
    checkOwn(
        driver,
        "function meet(a, b) { return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top > a.bottom; }");
    ASSERT_TRUE(comesToShow(driver, "Play a game on it"));
    driver.settle();
    driver.click("own.play");
    EXPECT_TRUE(comesToShow(driver, "Playing on your meet"));
    driver.click("game.play");
    EXPECT_TRUE(comesToShow(driver, "The player fell through the ground"));
    driver.click("own.leave");
    EXPECT_TRUE(driver.has("code.editor"));
}

TEST(OwnFunction, AThrowStopsTheGameWithItsReason) {
    Driver driver(Launch{ViewKind::Code});
    checkOwn(driver, replaced(kOnlyAcross, "a.x > 100000) return false", "b.width === 550) throw Error('too wide')"));
    ASSERT_TRUE(comesToShow(driver, "Play a game on it"));
    driver.settle();
    driver.click("own.play");
    driver.click("game.step");
    EXPECT_TRUE(comesToShow(driver, "The game has stopped. meet stopped with an error (Error: too wide)."));
    EXPECT_EQ(driver.state()["game"]["step"], 0);
}

}  // namespace
}  // namespace hitbox
