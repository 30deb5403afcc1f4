// The small steps to the first code, done as a learner does them; and what a beginner is spared.
#include <gmock/gmock.h>

#include "support/driver.h"

namespace hitbox {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The control is scrolled into sight by going to it with Tab.
void reach(Driver& driver, const std::string& id) {
    for (int press = 0; press < 100 && driver.state().value("focus", "") != id; ++press) driver.press(Key::Tab);
}

void tap(Driver& driver, const std::vector<std::string>& ids) {
    for (const std::string& id : ids) {
        reach(driver, id);
        driver.click(id);
    }
}

void turnToTask(Driver& driver) {
    while (driver.state()["task"] == "coming") driver.press(Key::PageDown);
}

bool comesToSay(Driver& driver, const std::string& words) {
    return driver.waitUntil(
        [&](const auto&) { return driver.host.announced["dialogue"].find(words) != std::string::npos; });
}

bool comesToBeSolved(Driver& driver) {
    return driver.waitUntil([](const auto& state) { return state["task"] == "solved"; });
}

TEST(GentleStart, TheMapUnfoldsOnePartAndOpensAtTheLearnersOwn) {
    Driver driver(Launch{});
    const auto lists = [&](const std::string& id) { return driver.state()["controls"].contains(id); };
    driver.click("lesson.map");
    EXPECT_TRUE(lists("page.1"));
    EXPECT_FALSE(lists("page.80"));
    driver.click("part.2");
    EXPECT_FALSE(lists("page.1"));
    driver.press(Key::Escape);
    driver.click("lesson.map");
    EXPECT_TRUE(lists("page.1"));
    driver.click("part.2");
    driver.click("page.80");
    driver.click("lesson.map");
    EXPECT_TRUE(lists("page.80"));
    EXPECT_FALSE(lists("page.1"));
}

TEST(SmallSteps, AComparisonIsFilledAndMendedWithAFinger) {
    Driver driver(launchAtPage(60), {390, 720, 1, /*touch=*/true});
    turnToTask(driver);
    const std::string before = driver.shape(0);
    EXPECT_FALSE(driver.has("task.submit"));
    tap(driver, {"piece.0", "piece.4", "piece.3", "task.submit"});
    ASSERT_TRUE(comesToSay(driver, "Look at the picture"));
    EXPECT_NE(driver.shape(0), before);
    tap(driver, {"blank.1", "piece.5", "task.submit"});
    ASSERT_TRUE(comesToBeSolved(driver));
    EXPECT_EQ(driver.shape(0), before);
}

TEST(SmallSteps, ALineIsMovedByTwoClicksByADragOrByTheArrows) {
    const auto middle = [](Driver& driver, const char* id) { return Driver::middleOf(driver.state()["controls"][id]); };
    const std::vector<std::function<void(Driver&)>> ways{
        [](Driver& driver) {
            tap(driver, {"line.1", "line.4"});
        },
        [&](Driver& driver) { driver.drag(middle(driver, "line.1"), middle(driver, "line.4")); },
        [](Driver& driver) {
            reach(driver, "line.1");
            driver.hold(Key::Down, 6);
        }};
    for (const auto& move : ways) {
        Driver driver(launchAtPage(61));
        turnToTask(driver);
        move(driver);
        tap(driver, {"task.submit"});
        EXPECT_TRUE(comesToBeSolved(driver));
    }
}

TEST(SmallSteps, ACheckIsTypedOrBuiltAndOutlastsARestart) {
    Driver driver(launchAtPage(63));
    turnToTask(driver);
    tap(driver, {"puzzle.line"});
    driver.type("if (a.left >= b.right");
    driver.restart({});
    turnToTask(driver);
    tap(driver, {"piece.7", "piece.8", "piece.9", "puzzle.erase", "piece.10", "task.submit"});
    ASSERT_TRUE(comesToBeSolved(driver));
    EXPECT_THAT(driver.words(), HasSubstr(">="));
}

TEST(SmallSteps, TheClassesAnswerIsJudgedAtTheRevealAndPageUpHidesThatAgain) {
    for (const bool right : {true, false}) {
        Driver driver(launchAtPage(60, /*present=*/true));
        turnToTask(driver);
        driver.type("q");
        tap(driver, {"piece.0", right ? "piece.5" : "piece.4", "piece.3"});
        EXPECT_FALSE(driver.has("task.submit"));
        const std::string asked = driver.shape(0);
        driver.press(Key::PageDown);
        ASSERT_TRUE(right ? comesToBeSolved(driver) : comesToSay(driver, "Look at the picture"));
        driver.press(Key::PageUp);
        EXPECT_EQ(driver.state()["asking"], true);
        EXPECT_EQ(driver.state()["task"], "open");
        EXPECT_EQ(driver.shape(0), asked);
        EXPECT_THAT(driver.words(), HasSubstr(right ? "a.top >= b.bottom )" : "a.top <= b.bottom )"));
        EXPECT_THAT(driver.host.announced["dialogue"], HasSubstr("Your turn"));
    }
}

std::string copiedListing(Driver& driver) {
    tap(driver, {"code.language", "code.copy"});
    return driver.host.copied;
}

TEST(Origins, AreListedAndCopiedOnlyWhereSetOrTaught) {
    Driver driver(launchAtPage(25));
    turnToTask(driver);
    EXPECT_THAT(driver.words() + copiedListing(driver), Not(HasSubstr("origin")));
    driver.follow("page=15");
    turnToTask(driver);
    EXPECT_THAT(copiedListing(driver), HasSubstr("shape.x - shape.origin_x"));
    driver.follow("view=sandbox");
    EXPECT_THAT(copiedListing(driver), HasSubstr("const left = shape.x;"));
}

TEST(Origins, StayInTheListingWhenOneIsDraggedBackToZero) {
    Driver driver(Launch{ViewKind::Sandbox});
    driver.follow("scene=" + percentEncoded("shapes = ['rect:20,20,60,40,20,20', 'rect:90,0,40,40']"));
    const nlohmann::json shape = driver.state()["shapes"][0];
    driver.drag({shape["origin"][0], shape["origin"][1]}, {shape["box"][0], shape["box"][1]});
    ASSERT_EQ(driver.shape(0), "rect:0,0,60,40");
    EXPECT_THAT(copiedListing(driver), HasSubstr("origin_x"));
}

}  // namespace
}  // namespace hitbox
