// Whole files of code, opened in Your code.

#include <gmock/gmock.h>

#include <unistd.h>
#include "support/driver.h"

namespace hitbox {
namespace {

void openCode(Driver& driver, std::vector<NamedFile> files) {
    driver.app->open({{}, std::move(files)});
    driver.settle();
}

/// Waits for the report's message to have these words.
bool reportSays(Driver& driver, const std::string& words) {
    constexpr int kMostWaits = 10'000;
    for (int waits = 0; waits < kMostWaits; ++waits) {
        driver.settle();
        if (driver.state()["code"].dump().find(words) != std::string::npos) return true;
        usleep(2000);
    }
    return false;
}

TEST(OpenedCode, APageIsCheckedWithItsScriptsAndUnderItsConventionInOneClick) {
    Driver driver(Launch{ViewKind::Code});
    openCode(driver, {{"game.html",
                       "<p>\n<script>\nconst meet = (a, b) => near(a.x - b.x, a.w + b.w) && "
                       "near(a.y - b.y, a.h + b.h);</script>"},
                      {"near.js", "function near(gap, span) { return 2 * Math.abs(gap) < span; }"}});
    ASSERT_TRUE(reportSays(driver, "It is right if"));
    driver.settle();
    EXPECT_THAT(driver.words(), testing::HasSubstr("Checked meet, on line 3"));
    driver.click("code.assume");
    EXPECT_TRUE(reportSays(driver, "agreed with Hitbox"));
    driver.settle();
    driver.click("code.unassume");
    EXPECT_TRUE(reportSays(driver, "It is right if"));
}

TEST(OpenedCode, GoesAlongToTheTaskThatItIsRightFor) {
    Driver driver(Launch{ViewKind::Code});
    openCode(driver, {{"balls.ts", "const meet = (a: Ball, b: Ball) => dist(a.x, a.y, b.x, b.y) < a.r + b.r;"}});
    ASSERT_TRUE(reportSays(driver, "another task"));
    driver.settle();
    driver.click("code.task");
    EXPECT_TRUE(reportSays(driver, "agreed with Hitbox"));
}

TEST(OpenedCode, InAnotherLanguageIsRefusedPlainly) {
    Driver driver(Launch{ViewKind::Code});
    const std::string before = driver.source();
    openCode(driver, {{"Ball.java", "class Ball {}"}});
    EXPECT_THAT(driver.state()["messages"].dump(), testing::HasSubstr("in Java, which Hitbox cannot check"));
    EXPECT_EQ(driver.source(), before);
}

}  // namespace
}  // namespace hitbox
