// The picture follows the talk, and gives way to the learner.
#include <gmock/gmock.h>

#include "support/driver.h"
#include "support/fixture.h"

namespace hitbox {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Launch directedPage(int page) {
    Launch launch = launchAtPage(page);
    launch.courseName = "fixture";
    for (const char* name : {"course.toml", "1-arrange.md", "2-number.md", "3-predict.md"})
        launch.courseFiles.push_back({name, fixture(std::string("lessons/format-2/") + name).bytes});
    return launch;
}

/// Presses Next, and stops in the middle of the move.
void startTheMove(Driver& driver) {
    driver.gui.queue(InputEvent::keyDown({Key::PageDown}));
    driver.gui.queue(InputEvent::keyUp(Key::PageDown));
    for (int frame = 0; frame < 35; ++frame) driver.frame();
}

TEST(Demonstrating, AMoveTakesFramesAndThenTheWindowRests) {
    Driver driver(directedPage(1));
    driver.host.reducesMotion = false;
    startTheMove(driver);
    EXPECT_THAT(driver.words(), Not(HasSubstr("a.right 20")));
    EXPECT_THAT(driver.words(), Not(HasSubstr("a.right 70")));
    EXPECT_EQ(driver.state()["steady"], false);
    for (int frame = 0; frame < 70; ++frame) driver.frame();
    EXPECT_THAT(driver.words(), HasSubstr("a.right 70"));
    EXPECT_FALSE(driver.frame().animating);
}

TEST(Demonstrating, AKeyEndsTheMoveAtOnce) {
    Driver driver(directedPage(1));
    driver.host.reducesMotion = false;
    startTheMove(driver);
    driver.gui.queue(InputEvent::keyDown({Key::Escape}));
    driver.frame();
    EXPECT_THAT(driver.words(), HasSubstr("a.right 70"));
}

TEST(Demonstrating, AShapeCanBeCaughtOnItsWay) {
    Driver driver(directedPage(1));
    driver.host.reducesMotion = false;
    startTheMove(driver);
    const nlohmann::json end = driver.state()["shapes"][0]["box"];
    const Vec2 onTheWay = Driver::middleOf(end) - Vec2{20, 5} * driver.state()["zoom"].get<double>();
    driver.drag(onTheWay, onTheWay);
    const std::string caught = driver.shape(0);
    EXPECT_THAT(caught, testing::MatchesRegex("crate=rect:[23].,0,20,20"));
    driver.press(Key::PageDown);
    driver.press(Key::PageDown);
    EXPECT_EQ(driver.shape(0), caught);
}

TEST(Demonstrating, TheMenuOverridesTheSystemAndIsRemembered) {
    Driver driver(directedPage(1));
    driver.host.reducesMotion = false;
    driver.click("menu");
    driver.click("menu.motion");
    driver.restart(directedPage(1));
    startTheMove(driver);
    EXPECT_THAT(driver.words(), HasSubstr("a.right 70"));
}

TEST(Framing, YieldsToTheLearnersOwnViewAndToFit) {
    Driver driver(directedPage(1));
    const auto zoom = [&] { return driver.state()["zoom"].get<double>(); };
    driver.press(Key::PageDown);
    const double whole = zoom();
    driver.press(Key::PageDown);
    EXPECT_GT(zoom(), whole);
    driver.press(Key::F);
    EXPECT_EQ(zoom(), whole);

    driver.click("lesson.back");
    driver.type("-");
    const double own = zoom();
    driver.press(Key::PageDown);
    EXPECT_EQ(zoom(), own);
}

TEST(ColouredWords, LightTheirMarkByPointerAndByKey) {
    Driver driver(directedPage(2));
    EXPECT_THAT(driver.state()["pointed"], ElementsAre("dx", "dy"));
    driver.type("n");
    EXPECT_THAT(driver.state()["pointed"], ElementsAre("verdict"));

    // The dialogue starts with `dx`.
    bool found = false;
    for (double y = 60; y < 260 && !found; y += 10) {
        driver.gui.queue(InputEvent::pointerMove({25, y}));
        driver.settle();
        found = driver.state()["pointed"] == nlohmann::json{"dx"};
    }
    EXPECT_TRUE(found);
}

TEST(AQuestion, ShowsItsDiagramButNeitherItsAnswerNorTheVerdict) {
    struct Expected {
        int page;
        std::string shown;
        std::string hidden;
    };
    for (const Expected& expected : std::vector<Expected>{{2, "d² ?", "100"}, {3, "b.left 45", "37"}}) {
        Driver driver(directedPage(expected.page));
        driver.press(Key::PageDown);
        const std::string all = driver.words() + nlohmann::json(driver.host.announced).dump();
        EXPECT_THAT(all, HasSubstr(expected.shown));
        EXPECT_THAT(all, Not(testing::ContainsRegex(expected.hidden + "|HIT|MISS|rejects|gap [0-9]")));
        driver.click("task.show");
        EXPECT_THAT(driver.words(), HasSubstr(expected.hidden));
    }
}

TEST(AQuestion, InPracticeStatesNoVerdict) {
    Launch launch{ViewKind::Practice};
    launch.seed = 5;
    Driver driver(launch);
    for (int round = 0; round < 12; ++round) {
        EXPECT_THAT(driver.words(), Not(testing::ContainsRegex("HIT|MISS|←|reached|(gap|overlap|by|d²) [0-9]")));
        driver.press(Key::PageDown);
        driver.press(Key::PageDown);
    }
}

}  // namespace
}  // namespace hitbox
