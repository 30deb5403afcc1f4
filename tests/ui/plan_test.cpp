// Lesson plans in the window: following one, and making one at the desk.
#include <gmock/gmock.h>

#include "platform/files.h"
#include "support/driver.h"
#include "support/fixture.h"
#include "support/temporary_folder.h"

namespace hitbox {
namespace {

using testing::HasSubstr;
using testing::Not;

Launch launchAtDesk() {
    Launch launch;
    launch.view = ViewKind::Desk;
    return launch;
}

TEST(FollowingAPlan, AClickerGoesThroughItAndBackOnePressAtATime) {
    Driver driver(launchAtPage(40, /*present=*/true));
    driver.follow("plan=23,4&notes23=Secret");
    const auto place = [&] {
        const nlohmann::json state = driver.state();
        return nlohmann::json::array({state["page"], state["turns"], state["task"]});
    };
    EXPECT_THAT(driver.words(), Not(HasSubstr("Secret")));
    driver.type("i");
    EXPECT_THAT(driver.words(), HasSubstr("Secret"));
    driver.type("i");
    std::vector<nlohmann::json> places;
    while (driver.state()["dialog"] != "map" && places.size() < 40) {
        places.push_back(place());
        driver.press(Key::PageDown);
    }
    EXPECT_EQ(driver.state()["page"], 4);
    for (; !places.empty(); places.pop_back()) {
        driver.press(Key::PageUp);
        ASSERT_EQ(place(), places.back());
    }
    driver.press(Key::PageUp);
    EXPECT_EQ(driver.state()["page"], 23);
}

TEST(FollowingAPlan, HomeworkOutlastsARestartUntilItIsLeft) {
    Driver driver(Launch{});
    driver.app->open({.contents = {fixture("plans/format-1.toml")}});
    driver.settle();
    EXPECT_THAT(driver.words(), HasSubstr("3 pages left"));
    while (driver.state()["task"] == "coming") driver.press(Key::Space);
    driver.type("100\n");
    while (driver.state()["page"] == 23) driver.press(Key::PageDown);

    driver.restart({});
    EXPECT_EQ(driver.state()["page"], 21);
    EXPECT_THAT(driver.words(), HasSubstr("2 pages left"));
    driver.type("m");
    EXPECT_TRUE(driver.has("page.4"));
    EXPECT_FALSE(driver.has("page.5"));
    driver.click("plan.map.leave");
    driver.click("plan.leave.confirm");
    driver.restart({});
    EXPECT_FALSE(driver.state().contains("plan"));
    EXPECT_EQ(driver.state()["page"], 21);
}

TEST(FollowingAPlan, ABadLinkLeavesThePlanAsItWas) {
    Driver driver(Launch{}, {390, 800, 1});
    driver.follow("plan=homework");
    driver.follow("plan=2,999");
    EXPECT_THAT(driver.state()["messages"].dump(), HasSubstr("there is no page 999"));
    EXPECT_EQ(driver.state()["plan"], "Write the circle test");
    EXPECT_TRUE(driver.state()["overflows"].empty());
}

TEST(MakingAPlan, WhatIsTypedOutlastsARestartAndIsPresented) {
    Driver driver(launchAtDesk());
    for (const char* id : {"desk.plans", "plans.new", "plan.tick.20", "plan.tick.3", "dialog.close", "plan.title"})
        driver.click(id);
    driver.type("Year 9");
    driver.click("plan.notes.3");
    driver.type("Ask first");
    driver.click("plan.minutes.3");
    driver.type("7");
    for (const char* id : {"plan.remove.3", "plan.choose", "plan.tick.3", "dialog.close", "plan.up.20"})
        driver.click(id);

    driver.restart(launchAtDesk());
    driver.click("desk.plans");
    driver.click("plan.link.notes");
    EXPECT_EQ(driver.host.copied, "#plan=20,3&title=Year+9&minutes=0,7&notes3=Ask+first");
    driver.click("plan.present");
    EXPECT_EQ(driver.state()["presenting"], true);
    EXPECT_EQ(driver.state()["page"], 20);
}

TEST(MakingAPlan, AChapterIsTickedAtOnceAndPrintedWithOrWithoutItsKey) {
    Driver driver(launchAtDesk());
    for (const char* id : {"desk.plans", "plans.new", "plan.tick.31", "plan.chapter.14", "plan.chapter.30",
                           "plan.chapter.14", "dialog.close", "plan.link"})
        driver.click(id);
    EXPECT_EQ(driver.host.copied, "#plan=30-32");
    EXPECT_THAT(driver.words(), testing::ContainsRegex("3 pages.*about [0-9]+ minutes"));

    const TemporaryFolder folder;
    const auto printed = [&](const std::string& id) {
        const std::string path = fmt::format("{}/{}.html", folder.path(), id);
        driver.click(id);
        driver.click("files.name");
        driver.press(Key::A, {.ctrl = true});
        driver.type(path + "\n");
        return readFile(path).bytes;
    };
    EXPECT_THAT(printed("print.worksheet"), testing::AllOf(HasSubstr("Question 32."), Not(HasSubstr("Question 33.")),
                                                           Not(HasSubstr("Answer key"))));
    EXPECT_THAT(printed("print.key"), testing::AllOf(HasSubstr("Answer key"), Not(HasSubstr("Question 32."))));
}

TEST(MakingAPlan, AFileThatIsDroppedOnTheDeskIsOpenedToBeChangedAndFitsAPhone) {
    Driver driver(launchAtDesk(), {390, 800, 1});
    driver.click("desk.plans");
    driver.app->open({.contents = {fixture("plans/format-1.toml")}});
    driver.settle();
    EXPECT_THAT(driver.words(), HasSubstr("3 pages"));
    EXPECT_TRUE(driver.state()["overflows"].empty());
    driver.click("plan.delete");
    driver.click("plan.delete.confirm");
    EXPECT_TRUE(driver.has("plan.copy"));
}

}  // namespace
}  // namespace hitbox
