// A key or a typed value goes only where the user aimed it.
#include <gmock/gmock.h>
#include <imgui.h>

#include "support/driver.h"

namespace hitbox {
namespace {

using testing::HasSubstr;

Launch fourBoxes() {
    return {ViewKind::Sandbox, Scene{{{makeRect(0, 0, 10, 10)},
                                      {makeRect(20, 0, 10, 10)},
                                      {makeRect(40, 0, 10, 10)},
                                      {makeRect(0, 20, 10, 10)}}}};
}

void openTask(Driver& driver, int page) {
    driver.follow("page=" + std::to_string(page));
    while (driver.state()["task"] == "coming") driver.press(Key::PageDown);
}

std::string valueOf(const Driver& driver, const std::string& id) {
    const nlohmann::json roles = driver.state()["roles"];
    for (const nlohmann::json& control : roles) {
        if (control["id"] == id) return control["value"];
    }
    return "no such control";
}

TEST(TypedNumbers, StayWithTheShapeThatTheyWereTypedFor) {
    for (const char* typed : {"25\n", "25"}) {
        Driver driver(fourBoxes());
        driver.click("shape.3");
        driver.click("selected.width");
        driver.type(typed);
        const Vec2 third = Driver::middleOf(driver.state()["shapes"][2]["box"]);
        driver.drag(third, third);
        EXPECT_EQ(driver.shape(2), "rect:40,0,10,10");
        EXPECT_EQ(driver.shape(3), "rect:0,20,25,10");

        driver.click("a.width");
        driver.type(typed);
        driver.follow("scene=shapes=['rect:1,1,3,3','point:0,0']");
        driver.type("9\n");
        driver.click("add.rect");
        EXPECT_EQ(driver.shape(0), "rect:1,1,3,3");
    }
}

TEST(TypedNumbers, AreUndoneByCtrlZWithOrWithoutEnter) {
    for (const char* typed : {"25\n", "25"}) {
        Driver driver(fourBoxes());
        driver.click("a.width");
        driver.type(typed);
        driver.press(Key::Z, {.ctrl = true});
        EXPECT_EQ(driver.shape(0), "rect:0,0,10,10");
        driver.type("3/10\n");
        EXPECT_EQ(driver.shape(0), "rect:0,0,0.3,10");
    }
}

TEST(TypedNumbers, AnOriginKeepsWhatThePageSaysItKeeps) {
    Driver driver(Launch{});
    openTask(driver, 11);
    driver.click("a.origin_x");
    driver.type("20\n");
    driver.click("a.origin_y");
    driver.type("60\n");
    EXPECT_EQ(driver.shape(0), "player=rect:70,100,40,60,20,60");

    driver.restart(fourBoxes());
    driver.click("shape.0");
    driver.click("origin.keeps.1");
    driver.click("a.origin_x");
    driver.type("4\n");
    EXPECT_EQ(driver.shape(0), "rect:0,0,10,10,4,0");
}

TEST(Answers, ASignOrAPointBeginsTheAnswer) {
    Driver driver(Launch{});
    openTask(driver, 2);
    const nlohmann::json zoom = driver.state()["zoom"];
    driver.type("-70\n");
    EXPECT_EQ(driver.state()["task"], "open");
    EXPECT_EQ(driver.state()["zoom"], zoom);
    for (const char* answer : {".3\n", "3/10\n", "0,3\n", ",3\n"}) {
        openTask(driver, 52);
        driver.type(answer);
        EXPECT_EQ(driver.state()["task"], "solved") << answer;
    }
}

TEST(Answers, DoNotFollowTheLearnerToAnotherPage) {
    Driver driver(Launch{});
    openTask(driver, 21);
    driver.type("123");
    openTask(driver, 49);
    EXPECT_EQ(valueOf(driver, "task.number"), "");
    EXPECT_THAT(driver.words(), testing::Not(HasSubstr("123")));
}

TEST(Answers, QAsksTheClassFromTheAnswerField) {
    Driver driver(launchAtPage(23, /*present=*/true));
    openTask(driver, 23);
    driver.type("14q");
    EXPECT_EQ(driver.state()["asking"], true);
    EXPECT_EQ(valueOf(driver, "task.number"), "14");
}

TEST(HeldKeys, AnArrowStopsAtTheAnswerAndTurnsNoPage) {
    Driver driver(Launch{});
    openTask(driver, 1);
    driver.type("s");
    driver.hold(Key::Right, 90);
    EXPECT_EQ(driver.shape(0), "crate=rect:71,50,50,40");
    const nlohmann::json turns = driver.state()["turns"];
    driver.press(Key::Right);
    EXPECT_EQ(driver.shape(0), "crate=rect:72,50,50,40");
    driver.hold(Key::Space, 20);
    EXPECT_EQ(driver.state()["turns"], turns.get<int>() + 1);
}

TEST(HeldKeys, TheCanvasDoesNotCarryTheArrowsToTheNextPage) {
    Driver driver(Launch{});
    driver.type("s");
    driver.follow("page=3");
    driver.press(Key::Right);
    EXPECT_EQ(driver.state()["turns"], 2);
}

TEST(DoubleClicks, NeverSkipATaskOrAnswerTheNextQuestion) {
    Driver driver(Launch{});
    driver.click("lesson.next", 12);
    EXPECT_EQ(driver.state()["page"], 1);
    EXPECT_EQ(driver.state()["task"], "open");
    driver.click("task.skip");
    EXPECT_EQ(driver.state()["page"], 2);

    driver.follow("view=practice");
    driver.click("option.0");
    driver.click("practice.next", 2);
    EXPECT_EQ(driver.state()["concealed"], true);
}

TEST(Focus, F2BringsTheNameFieldIntoSight) {
    Scene crowd;
    for (int index = 0; index < 40; ++index) crowd.shapes.push_back({makePoint(index, 0)});
    Driver driver(Launch{ViewKind::Sandbox, crowd});
    driver.type("sl");
    driver.press(Key::F2);
    driver.settle();
    EXPECT_LT(driver.state()["controls"].at("shape.name").at(3), driver.display.height);
    driver.type("first");
    EXPECT_EQ(driver.shape(0), "first=point:0,0");
}

TEST(Editor, NewCodeIsShownFromItsStart) {
    Driver driver(Launch{ViewKind::Code});
    const auto inkedVertices = [] { return ImGui::GetDrawData()->TotalVtxCount; };
    const auto startAgain = [&](const std::string& code) {
        driver.writeCode(code);
        driver.click("code.restart");
        return inkedVertices();
    };
    EXPECT_EQ(startAgain("x"), startAgain(std::string(400, 'x')));
}

TEST(Editor, UsesAMethodThatIsPickedUntilItIsRenamed) {
    const std::string test =
        "(a, b) { return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h; }";
    // Two that are both right need no picking.
    const std::string rival =
        "(a, b) { return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.w && b.y < a.y + a.h; }";
    Driver driver(Launch{ViewKind::Code});
    driver.writeCode("class Box { static overlaps" + test + "\n static touches" + rival + " }");
    driver.click("code.check");
    ASSERT_TRUE(driver.waitUntil([](auto state) { return state["controls"].contains("code.function.0"); }));
    driver.settle();
    driver.click("code.function.0");
    ASSERT_TRUE(driver.waitUntil([](auto state) { return state["code"]["verdict"] == "passes"; }));
    driver.writeCode("function other(a, b) { return true; }");
    ASSERT_TRUE(driver.waitUntil([](auto state) { return state["code"]["verdict"] == "fails"; }));
}

TEST(Messages, AreNotHiddenByTheMap) {
    Driver driver(Launch{});
    driver.type("m");
    EXPECT_LT(driver.state()["controls"]["progress.import"][3], driver.state()["controls"]["page.1"][1]);
    driver.app->open({{}, {{"bad.json", "{"}}});
    driver.settle();
    const double mapTop = driver.state()["controls"]["dialog.close"][1];
    driver.press(Key::Escape);
    EXPECT_LT(driver.state()["controls"]["messages.dismiss"][3], mapTop);
}

TEST(Map, SaysWhichBadgeAPageDemands) {
    Driver driver(Launch{});
    driver.type("m");
    EXPECT_EQ(valueOf(driver, "page.18"), "needs gravity");
    driver.click("page.18");
    driver.click("lesson.prerequisite");
    EXPECT_EQ(driver.state()["page"], 17);
}

}  // namespace
}  // namespace hitbox
