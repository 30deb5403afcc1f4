// No action but typing destroys a draft or a sandbox.
#include <gmock/gmock.h>

#include "platform/files.h"
#include "records/saved_files.h"
#include "scene/scene_file.h"
#include "support/driver.h"
#include "support/temporary_folder.h"

namespace hitbox {
namespace {

using testing::HasSubstr;

constexpr const char* kMyCode = "function mine(a, b) { return false; }";

void reachTask(Driver& driver) {
    while (driver.state()["task"] == "coming") driver.press(Key::Space);
}

TEST(KeptCode, ComesBackAfterTheSolutionHasBeenShownAndEdited) {
    for (const char* wayBack : {"lesson.reset", "code.own"}) {
        Driver driver(launchAtPage(29));
        reachTask(driver);
        driver.writeCode(kMyCode);
        driver.click("task.show");
        EXPECT_THAT(driver.source(), HasSubstr("clamp"));
        driver.click("code.editor");
        driver.type(" ");
        driver.click(wayBack);
        EXPECT_EQ(driver.source(), kMyCode) << wayBack;
    }
}

TEST(KeptCode, OutlastsStartingAgainOpeningAChangeOfTaskAndARestart) {
    Driver driver(Launch{ViewKind::Code});
    EXPECT_FALSE(driver.has("earlier"));
    driver.writeCode(kMyCode);
    driver.click("code.restart");
    driver.press(Key::Z, {.ctrl = true});
    EXPECT_EQ(driver.source(), kMyCode);

    driver.app->open({{}, {{"other.js", "// other"}}});
    driver.settle();
    driver.click("code.restart");
    driver.click("task.circle-rect");
    driver.restart({ViewKind::Code});
    driver.click("task.rect-rect");
    driver.click("earlier");
    EXPECT_THAT(driver.words(), testing::AllOf(HasSubstr("// other"), HasSubstr("function mine")));
    driver.click("earlier.1");
    EXPECT_EQ(driver.source(), kMyCode);
}

TEST(KeptCode, AnotherWindowsDraftIsTakenInBeforeAKeyIsTyped) {
    MemoryStorage storage;
    Driver first(Launch{ViewKind::Code}, {1280, 720, 1}, &storage);
    first.writeCode("// old");
    first.app->flush();
    {
        Driver second(Launch{ViewKind::Code}, {1280, 720, 1}, &storage);
        second.writeCode(kMyCode);
        second.app->flush();
    }
    first.type(" ");
    first.app->flush();
    EXPECT_THAT(first.source(), HasSubstr(kMyCode));
    EXPECT_THAT(storage.documents["progress.json"], HasSubstr(kMyCode));
}

TEST(KeptCode, IsSavedUnderTheNameThatItWasOpenedBy) {
    const TemporaryFolder folder;
    writeFile(folder / "BOX.JS", "// old");
    Driver driver(Launch{ViewKind::Code});
    driver.app->open({{folder / "BOX.JS"}});
    driver.settle();
    driver.writeCode(kMyCode);
    driver.press(Key::S, {.ctrl = true});
    driver.hold(Key::Enter, 5);
    EXPECT_EQ(readFile(folder / "BOX.JS").bytes, "// old");
    driver.press(Key::Enter);
    EXPECT_EQ(readFile(folder / "BOX.JS").bytes, kMyCode);
    EXPECT_EQ(listFolder(folder.path()).size(), 1);
}

TEST(KeptSandbox, AnOpenedSceneAndTheOneThatItReplacedBothOutlastARestart) {
    Driver driver(Launch{ViewKind::Sandbox});
    driver.click("add.point");
    driver.restart({ViewKind::Sandbox, pairScene(makeRect(0, 0, 7, 7), makePoint(1, 1))});
    driver.restart({ViewKind::Sandbox});
    EXPECT_EQ(driver.shape(0), "rect:0,0,7,7");
    driver.type("t");
    driver.restart({ViewKind::Sandbox});
    driver.click("earlier");
    driver.click("earlier.1");
    EXPECT_EQ(driver.state()["shapes"].size(), 3);
}

TEST(KeptSandbox, HasANumberThatWasTypedWithoutEnter) {
    Driver driver(Launch{ViewKind::Sandbox});
    driver.click("a.x");
    driver.type("77");
    driver.restart({ViewKind::Sandbox});
    EXPECT_EQ(driver.shape(0), "circle:77,40,25");
}

TEST(KeptProgress, AnOlderImportLeavesThePageAndTheWayBack) {
    Driver driver(launchAtPage(5));
    driver.follow("page=30");
    const Progress older{{{"hitbox", {.seen = {"welcome"}, .done = {"welcome"}, .path = {"welcome"}}}}};
    driver.app->open({{}, {{"old.json", writeProgress(older)}}});
    driver.settle();
    EXPECT_EQ(driver.state()["page"], 30);
    EXPECT_EQ(driver.state()["done"], nlohmann::json({"welcome"}));
    driver.click("lesson.back");
    EXPECT_EQ(driver.state()["page"], 5);
}

TEST(KeptProgress, AnImportTakesANewcomerToItsPage) {
    Driver driver(Launch{});
    driver.app->open({{}, {{"mine.json", writeProgress({{{"hitbox", {.path = {"welcome", "clamp"}}}}})}}});
    driver.settle();
    EXPECT_EQ(driver.state()["page"], 21);
}

TEST(KeptChoices, TheListingsLanguageAndTheCodeTaskOutlastARestart) {
    Driver driver(Launch{ViewKind::Sandbox});
    driver.click("code.language");
    driver.click("language.1");
    driver.follow("view=code");
    driver.click("task.point-circle");
    const std::string starter = driver.source();
    driver.restart({ViewKind::Code});
    EXPECT_EQ(driver.source(), starter);
    driver.follow("view=sandbox");
    EXPECT_THAT(driver.words(), HasSubstr("def "));
}

}  // namespace
}  // namespace hitbox
