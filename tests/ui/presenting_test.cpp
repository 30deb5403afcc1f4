// A hidden answer stays hidden until it is revealed, and a clicker can take each step back.
#include <gmock/gmock.h>

#include "course/course_file.h"
#include "support/driver.h"

namespace hitbox {
namespace {

using testing::HasSubstr;
using testing::Not;

void advanceToTask(Driver& driver) {
    while (driver.state()["task"] == "coming") driver.press(Key::PageDown);
}

/// What the class sees, as far as a clicker decides it.
nlohmann::json slideOf(const Driver& driver) {
    const nlohmann::json state = driver.state();
    nlohmann::json slide;
    for (const char* key : {"page", "turns", "task", "asking", "concealed", "game", "dialog"})
        slide[key] = state.value(key, nlohmann::json());
    for (const nlohmann::json& shape : state.value("shapes", nlohmann::json::array()))
        slide["shapes"].push_back(shape["text"]);
    if (state.contains("code")) slide["source"] = state["code"]["source"];
    return slide;
}

void expectEachStepToBeTakenBack(Driver& driver, size_t steps) {
    std::vector<nlohmann::json> slides;
    while (slides.size() < steps && driver.state()["dialog"] != "map") {
        slides.push_back(slideOf(driver));
        driver.press(Key::PageDown);
    }
    for (; !slides.empty(); slides.pop_back()) {
        driver.press(Key::PageUp);
        ASSERT_EQ(slideOf(driver), slides.back()) << "at step " << slides.size();
    }
}

TEST(AskingTheClass, AVoteLooksAndSoundsTheSameWhetherItIsRightOrWrong) {
    std::set<std::string> shown;
    for (const char* option : {"1", "2", "3"}) {
        Driver driver(launchAtPage(5, /*present=*/true));
        advanceToTask(driver);
        driver.type("q");
        driver.type(option);
        EXPECT_THAT(driver.words(), Not(HasSubstr("Hit or miss?")));
        shown.insert(driver.words() + nlohmann::json(driver.host.announced).dump() + driver.state()["task"].dump());

        driver.click("reveal");
        EXPECT_EQ(driver.state()["task"], "solved");
        EXPECT_THAT(driver.host.announced["dialogue"], HasSubstr("names swapped"));
    }
    EXPECT_EQ(shown.size(), 1);
}

TEST(AskingTheClass, OneRevealAnswersEveryQuestionAndPageUpHidesItAgain) {
    Driver driver(launchAtPage(1, /*present=*/true));
    for (const Page& page : builtInCourse().pages) {
        if (!page.task || !page.task->isQuestion()) continue;
        driver.follow("page=" + std::to_string(page.number));
        advanceToTask(driver);
        driver.type("q");
        const nlohmann::json asked = slideOf(driver);
        driver.press(Key::PageDown);
        ASSERT_EQ(driver.state()["task"], "solved") << page.file;
        ASSERT_EQ(driver.state().value("concealed", false), false) << page.file;
        driver.press(Key::PageUp);
        ASSERT_EQ(slideOf(driver), asked) << page.file;
        driver.type("q");
    }
}

TEST(AskingTheClass, PracticeKeepsItsScoreUntilTheReveal) {
    Driver driver(Launch{ViewKind::Practice});
    driver.type("q1");
    EXPECT_THAT(driver.words(), Not(HasSubstr("right ·")));
    driver.click("reveal");
    EXPECT_EQ(driver.state()["concealed"], false);
    EXPECT_THAT(driver.words(), HasSubstr("of 1 right"));
}

TEST(AskingTheClass, HidesTheCheckersReport) {
    Driver driver(Launch{ViewKind::Code});
    driver.click("code.check");
    ASSERT_TRUE(driver.waitUntil([](auto state) { return state["code"].contains("verdict"); }));
    driver.type("q");
    EXPECT_THAT(driver.words(), Not(HasSubstr("✗")));
    EXPECT_EQ(driver.host.announced["verdict"], "The verdict is hidden.");
}

TEST(Clicker, PageUpUndoesExactlyOnePageDownThroughTheWholeCourse) {
    Driver driver(launchAtPage(1, /*present=*/true));
    expectEachStepToBeTakenBack(driver, 2000);
    EXPECT_GT(driver.state()["done"].size(), 50);
}

TEST(Clicker, PageUpUndoesExactlyOnePageDownInTheCasesAndInPractice) {
    for (const ViewKind view : {ViewKind::Cases, ViewKind::Practice}) {
        Launch launch{view};
        launch.present = true;
        Driver driver(launch);
        expectEachStepToBeTakenBack(driver, 5);
        if (view == ViewKind::Cases) driver.press(Key::PageDown);
        driver.type("q");
        expectEachStepToBeTakenBack(driver, 6);
    }
}

TEST(Clicker, ARehearsedPageOpensUnanswered) {
    for (const int page : {4, 5, 13}) {
        Driver driver(launchAtPage(page, /*present=*/true));
        const nlohmann::json fresh = slideOf(driver);
        driver.restart(launchAtPage(page));
        advanceToTask(driver);
        driver.click("task.show");
        ASSERT_TRUE(driver.waitUntil([](auto state) { return state["task"] == "solved"; }));
        if (page == 13) driver.writeCode("function rehearsed(a, b) {}");
        driver.restart({});
        EXPECT_EQ(driver.state()["task"], "solved");
        driver.press(Key::F5);
        EXPECT_EQ(slideOf(driver), fresh) << page;
    }
}

}  // namespace
}  // namespace hitbox
