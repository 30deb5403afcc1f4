#include <gmock/gmock.h>
#include <unistd.h>

#include "platform/files.h"
#include "records/saved_files.h"
#include "scene/scene_file.h"
#include "support/driver.h"
#include "support/temporary_folder.h"

namespace hitbox {
namespace {

using testing::HasSubstr;

Launch sandboxLaunch() {
    return {ViewKind::Sandbox, pairScene(makeRect(0, 0, 40, 40), makeRect(42, 0, 40, 40))};
}

Launch fixtureLaunch(int page) {
    Launch launch;
    launch.courseFolder = HITBOX_SOURCE_DIR "/tests/fixtures/lessons/format-1";
    launch.page = page;
    return launch;
}

TEST(Sandbox, WorksByKeyboardAlone) {
    Driver driver(sandboxLaunch());
    driver.type("s");
    driver.press(Key::Right);
    driver.press(Key::Right, {.ctrl = true});
    EXPECT_EQ(driver.shape(0), "rect:1,0,41,40");
    EXPECT_THAT(driver.host.announced["verdict"], HasSubstr("MISS. They touch exactly"));
    driver.type("t");
    EXPECT_EQ(driver.state()["hit"], true);
    driver.press(Key::Down, {.shift = true, .alt = true});
    EXPECT_EQ(driver.shape(0), "rect:1,10,41,40,0,10");
    driver.press(Key::D, {.ctrl = true});
    driver.press(Key::F2);
    driver.type("%s ##q\n");
    EXPECT_THAT(driver.shape(2), testing::StartsWith("%s ##q=rect:"));
    EXPECT_EQ(driver.state()["concealed"], false);
    driver.press(Key::Escape);
    driver.press(Key::Delete);
    EXPECT_EQ(driver.state()["shapes"].size(), 2);
}

TEST(Sandbox, TabReachesEveryControl) {
    Driver driver(sandboxLaunch());
    const nlohmann::json controls = driver.state()["controls"];
    std::set<std::string> reached;
    for (size_t press = 0; press < controls.size() + 12; ++press) {
        driver.press(Key::Tab);
        reached.insert(driver.state().value("focus", ""));
    }
    for (const auto& control : controls.items()) EXPECT_EQ(reached.count(control.key()), 1) << control.key();
}

TEST(Sandbox, TypedNumbersApplyAndBadOnesAreRefusedWithTheFix) {
    Driver driver(sandboxLaunch());
    driver.click("a.x");
    driver.type("2.5");
    driver.press(Key::Tab);
    driver.type("-7\n");
    EXPECT_EQ(driver.shape(0), "rect:2.5,-7,40,40");
    driver.click("a.width");
    driver.type("-3\n");
    EXPECT_EQ(driver.shape(0), "rect:2.5,-7,40,40");
    EXPECT_THAT(driver.state()["messages"].dump(), HasSubstr("the same box is rect:-0.5,-7,3,40"));
    driver.click("canvas.undo");
    EXPECT_EQ(driver.shape(0), "rect:2.5,0,40,40");
}

TEST(Sandbox, SavesAndOpensThroughThePickerAndAsksBeforeReplacing) {
    const TemporaryFolder folder;
    writeFile(folder / "pair.toml", "precious");
    Driver driver(sandboxLaunch());
    driver.press(Key::S, {.ctrl = true});
    driver.type(folder / "pair\n");
    EXPECT_EQ(readFile(folder / "pair.toml").bytes, "precious");
    driver.press(Key::Enter);
    EXPECT_EQ(readScene(readFile(folder / "pair.toml")), sandboxLaunch().scene);

    driver.click("add.circle");
    driver.press(Key::O, {.ctrl = true});
    driver.type(folder / "pair.toml\n");
    driver.click("canvas.share");
    driver.click("share.command");
    EXPECT_EQ(driver.host.copied, "hitbox rect:0,0,40,40 rect:42,0,40,40");
}

TEST(Sandbox, ABadDroppedFileOrLinkChangesNothing) {
    Driver driver(sandboxLaunch());
    driver.app->open({{}, {{"bad.toml", "format = 1\n[[shap]]"}}});
    driver.app->follow("scene=%5B");
    driver.settle();
    EXPECT_THAT(driver.state()["messages"].dump(),
                testing::AllOf(HasSubstr("bad.toml:2: unknown key 'shap'"), HasSubstr("the link's scene:1")));
    EXPECT_EQ(driver.shape(1), "rect:42,0,40,40");
}

TEST(Presenting, AClickerRevealsTheVerdictThenShowsTheTask) {
    Driver driver(fixtureLaunch(1));
    driver.press(Key::F5);
    EXPECT_TRUE(driver.host.fullScreen);
    driver.type("q");
    EXPECT_EQ(driver.state()["concealed"], true);
    EXPECT_THAT(driver.host.announced["verdict"], testing::Not(HasSubstr("MISS")));
    driver.press(Key::PageDown);
    EXPECT_EQ(driver.state()["concealed"], false);
    EXPECT_EQ(driver.state()["turns"], 1);
    for (int press = 0; press < 4; ++press) driver.press(Key::PageDown);
    EXPECT_EQ(driver.state()["task"], "solved");
    EXPECT_EQ(driver.state()["badges"], nlohmann::json({"tidy"}));
    EXPECT_THAT(driver.host.saved.documents["progress.json"], testing::Not(HasSubstr("tidy")));
}

TEST(Presenting, EachCornerCaseOfAVoteStartsHidden) {
    Driver driver(Launch{ViewKind::Cases});
    driver.click("case.0");
    driver.type("q");
    for (const bool concealed : {false, true, false}) {
        driver.press(Key::PageDown);
        EXPECT_EQ(driver.state()["concealed"], concealed);
    }
}

TEST(Panels, ScrollWhenDraggedWithoutPressingWhatIsUnderTheFinger) {
    Driver driver(Launch{ViewKind::Cases});
    const Vec2 before = Driver::middleOf(driver.state()["controls"]["case.6"]);
    driver.drag(before, before - Vec2{0, 150});
    EXPECT_EQ(Driver::middleOf(driver.state()["controls"].at("case.6")).y, before.y - 150);
}

TEST(Lessons, FinishingOpensTheMapEveryTime) {
    Driver driver(fixtureLaunch(6));
    driver.press(Key::Space);
    for (int time = 0; time < 2; ++time) {
        driver.press(Key::PageDown);
        EXPECT_EQ(driver.state()["dialog"], "map");
        driver.press(Key::Escape);
    }
}

TEST(Lessons, SpaceNeverSkipsATaskAndAnswersCanBeTyped) {
    Driver driver(fixtureLaunch(3));
    driver.type("    ");
    EXPECT_EQ(driver.state()["task"], "open");
    driver.type("7\n");
    EXPECT_EQ(driver.host.announced["dialogue"], "Balthazar: Square first.");
    driver.type("25\n");
    driver.click("exit.0");
    driver.type(" 2");
    EXPECT_EQ(driver.state()["done"], nlohmann::json({"choice", "number"}));
}

TEST(Lessons, AWatchedCourseReloadsAndOutlivesABadSave) {
    const TemporaryFolder folder;
    const std::string page = "+++\nnumber = 1\ntitle = ";
    writeFile(folder / "a.md", page + "'First'\n+++\n");
    Launch launch;
    launch.courseFolder = folder.path();
    Driver driver(launch);
    writeFile(folder / "a.md", page + "Broken\n+++\n");
    ASSERT_TRUE(driver.waitUntil([](const auto& state) { return !state["messages"].empty(); }));
    EXPECT_THAT(driver.state()["messages"].dump(), HasSubstr("a.md:3:"));
    EXPECT_EQ(driver.state()["title"], "First");
    writeFile(folder / "a.md", page + "'Δεύτερο'\n+++\n");
    ASSERT_TRUE(
        driver.waitUntil([](const auto& state) { return state["messages"].empty() && state["title"] == "Δεύτερο"; }));
}

TEST(Games, AnArrowStartsPlayContactPausesItAndThenNothingIsDrawn) {
    Driver driver(fixtureLaunch(5));
    driver.gui.queue(InputEvent::keyDown({Key::Right}));
    driver.settle();
    int frames = 0;
    while (driver.frame().animating && frames < 1000) ++frames;
    EXPECT_EQ(driver.state()["game"]["game_over"], true);
    EXPECT_EQ(driver.state()["game"]["player.x"], 482);
    driver.type("[");
    EXPECT_EQ(driver.state()["game"]["game_over"], false);
}

TEST(YourCode, AWrongFunctionIsNamedARightOneFinishesTheTaskAndTheDraftIsKept) {
    Driver driver(fixtureLaunch(6));
    driver.type(" ");
    driver.click("code.editor");
    const auto paste = [&](const std::string& source) {
        driver.host.copied = source;
        driver.press(Key::A, {.ctrl = true});
        driver.press(Key::V, {.ctrl = true});
        driver.press(Key::Enter, {.ctrl = true});
    };
    paste("function f(p, c) { for (;;); }");
    ASSERT_TRUE(driver.waitUntil([](auto state) { return state["code"]["verdict"] == "error"; }));
    paste("const f = (p, c) => (p.x - c.x) ** 2 + (p.y - c.y) ** 2 <= c.radius");
    ASSERT_TRUE(driver.waitUntil([](auto state) { return state["code"]["mistake"] == "radius-not-squared"; }));
    driver.type(" ** 2");
    ASSERT_TRUE(driver.waitUntil([](auto state) { return state["task"] == "solved"; }));
    driver.app->flush();
    EXPECT_THAT(readProgress({"f", driver.host.saved.documents["progress.json"]}).drafts.at("fixture/last"),
                testing::EndsWith("c.radius ** 2"));
}

}  // namespace
}  // namespace hitbox
