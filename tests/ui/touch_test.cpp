// A phone: everything by one finger.
#include <gmock/gmock.h>

#include "support/driver.h"

namespace hitbox {
namespace {

using testing::HasSubstr;

constexpr Display kPhone{390, 720, 1, true};

void tapToTask(Driver& driver) {
    while (driver.state()["task"] == "coming") driver.click("lesson.next");
}

/// `key` counts from the left of the pad's five.
void holdPad(Driver& driver, int key, int frames) {
    const nlohmann::json pad = driver.state()["controls"].at("game.pad");
    const Bounds box{pad[0], pad[1], pad[2], pad[3]};
    driver.gui.queue(InputEvent::pointerMove({box.left + box.width() * (key + 0.5) / 5, box.centre().y}));
    driver.gui.queue(InputEvent::buttonChange(0, true));
    for (int frame = 0; frame < frames; ++frame) driver.frame();
    driver.gui.queue(InputEvent::buttonChange(0, false));
    driver.settle();
}

TEST(Phone, TheArrowsWalkToTheGoal) {
    Driver driver(launchAtPage(14), kPhone);
    tapToTask(driver);
    holdPad(driver, 4, 200);
    EXPECT_EQ(driver.state()["task"], "solved");
}

TEST(Phone, ASlantedArrowJumpsAndMovesAtOnce) {
    Driver driver(launchAtPage(18), kPhone);
    const nlohmann::json before = driver.state()["game"];
    holdPad(driver, 3, 10);
    EXPECT_GT(driver.state()["game"]["player.x"], before["player.x"]);
    EXPECT_LT(driver.state()["game"]["player.y"], before["player.y"]);
}

TEST(Phone, ATaskThatIsDoneInTheWorkingBringsTheLessonBack) {
    Driver driver(launchAtPage(51), kPhone);
    tapToTask(driver);
    driver.click("lesson.working");
    EXPECT_TRUE(driver.has("canvas"));
    driver.click("cure.thicken");
    EXPECT_THAT(driver.words(), HasSubstr("Done"));
}

TEST(Phone, ATasksSwitchesAreOnItsCard) {
    for (const auto& [page, control] : {std::pair{33, "touching.hit"},
                                        {50, "throw.long_frame"},
                                        {51, "cure.thicken"},
                                        {122, "crowd.method.grid"},
                                        {123, "crowd.axis.1"}}) {
        Driver driver(launchAtPage(page), {390, 844, 1, true});
        tapToTask(driver);
        driver.click(control);
        EXPECT_EQ(driver.state()["task"], "solved") << page;
    }
}

TEST(Phone, AGamesSettingAndTheValueToWatchAreInSightWithTheTask) {
    Driver driver(launchAtPage(17), kPhone);
    tapToTask(driver);
    driver.click("setting.gravity");
    holdPad(driver, 2, 30);
    EXPECT_EQ(driver.state()["task"], "solved");
    EXPECT_THAT(driver.words(), HasSubstr("velocity_y\u00a0"));
}

TEST(Phone, ThePictureMakesRoomForATallTask) {
    Driver driver(launchAtPage(61), {390, 844, 1, true});
    tapToTask(driver);
    const nlohmann::json controls = driver.state()["controls"];
    EXPECT_GE(controls.at("line.0")[1], controls.at("canvas")[3]);
    EXPECT_LE(controls.at("task.submit")[3], controls.at("lesson.map")[1]);
    EXPECT_LE(driver.state()["shapes"][1]["box"][3], controls.at("canvas")[3]);
}

TEST(Phone, NoShapeIsUnderTheDialOrTheAxisButtons) {
    const auto boxOf = [](const nlohmann::json& box) { return Bounds{box[0], box[1], box[2], box[3]}; };
    for (const auto& [page, control] : {std::pair{94, "axis.swing"}, {95, "axis.deciding"}}) {
        Driver driver(launchAtPage(page), kPhone);
        tapToTask(driver);
        const nlohmann::json state = driver.state();
        // A control answers a little beyond what is drawn of it.
        const Bounds drawn = boxOf(state["controls"].at(control)).grown(-8);
        for (const nlohmann::json& shape : state["shapes"]) EXPECT_FALSE(drawn.overlaps(boxOf(shape["box"]))) << page;
    }
}

TEST(Phone, TheLineUnderAQuestionIsNotAnAnswer) {
    Driver driver(launchAtPage(40), {390, 844, 1, true});
    tapToTask(driver);
    EXPECT_THAT(driver.words(), testing::AllOf(HasSubstr("a.right"), testing::Not(HasSubstr("true"))));
}

TEST(Phone, TheBadgeSaysWhenTheComparedMethodIsWrong) {
    Driver driver(launchAtPage(26), kPhone);
    tapToTask(driver);
    EXPECT_THAT(driver.words(), testing::Not(HasSubstr("✗")));
    driver.click("task.show");
    EXPECT_THAT(driver.words(), HasSubstr("✗"));
}

TEST(Phone, AFailingCaseIsOneTapFromTheCode) {
    Driver driver(Launch{ViewKind::Code}, kPhone);
    driver.click("code.check");
    ASSERT_TRUE(driver.waitUntil([](auto state) { return state["controls"].contains("code.case"); }));
    driver.settle();
    EXPECT_THAT(driver.words(), HasSubstr("Fails"));
    driver.click("code.case");
    EXPECT_TRUE(driver.has("canvas"));
    driver.click("code.case");
    EXPECT_TRUE(driver.has("code.editor"));
}

TEST(Phone, ATapOnAWrappedLinePutsTheCaretInItsLaterPart) {
    Driver driver(Launch{ViewKind::Code}, kPhone);
    const std::string firstRow = "// " + std::string(26, 'a') + " ";
    driver.writeCode(firstRow + std::string(20, 'b'));
    const nlohmann::json editor = driver.state()["controls"]["code.editor"];
    const Vec2 secondRow{editor[0].get<double>() + 5, editor[1].get<double>() + 36};
    driver.drag(secondRow, secondRow);
    driver.type("x");
    EXPECT_EQ(driver.source(), firstRow + "x" + std::string(20, 'b'));
}

TEST(Phone, AnOnScreenKeyboardLeavesItsRoomToWhatIsBeingTyped) {
    Driver driver(launchAtPage(2), kPhone);
    tapToTask(driver);
    driver.click("task.number");
    driver.display.height = 340;
    driver.settle();
    driver.settle();
    const nlohmann::json controls = driver.state()["controls"];
    EXPECT_LE(controls.at("task.number")[3], controls.at("lesson.map")[1]);
    driver.type("70\n");
    EXPECT_EQ(driver.state()["task"], "solved");
}

TEST(Projector, ShowsTheLineThatDecidesAndTheRestOnRequest) {
    Driver driver(launchAtPage(25, /*present=*/true));
    while (driver.state()["task"] == "coming") driver.press(Key::PageDown);
    EXPECT_THAT(driver.words(), testing::AllOf(HasSubstr("return"), testing::Not(HasSubstr("function"))));
    driver.click("code.all");
    EXPECT_THAT(driver.words(), HasSubstr("function"));
}

}  // namespace
}  // namespace hitbox
