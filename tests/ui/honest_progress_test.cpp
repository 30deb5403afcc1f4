// Show me earns nothing, presenting records nothing, and one file hands it all in.
#include <gmock/gmock.h>

#include "platform/files.h"
#include "records/hand_in.h"
#include "support/driver.h"
#include "support/fixture.h"
#include "support/temporary_folder.h"

namespace hitbox {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

void readOnToTheTask(Driver& driver) {
    while (driver.state()["task"] == "coming") driver.press(Key::Space);
}

void haveItShown(Driver& driver) {
    readOnToTheTask(driver);
    driver.click("task.show");
    ASSERT_TRUE(driver.waitUntil([](auto state) { return state["task"] == "solved"; }));
}

TEST(ShowMe, TheBadgeSaysWhatItWaitsForAndTheMapLeadsToFreshNumbers) {
    Driver driver(launchAtPage(32));
    haveItShown(driver);
    driver.restart(launchAtPage(2));
    driver.type("m");
    EXPECT_THAT(driver.words(), HasSubstr("waits for you to do page 32"));
    driver.click("again.32");
    EXPECT_THAT(driver.words(), HasSubstr("fresh numbers"));
    EXPECT_THAT(driver.state()["badges"], IsEmpty());
    driver.type("2025\n");
    EXPECT_EQ(driver.state()["badges"], nlohmann::json({"all five pairs"}));
    EXPECT_THAT(driver.state()["shown"], IsEmpty());
}

TEST(ShowMe, ADoubleClickLeavesTheAnswerOnShow) {
    Driver driver(launchAtPage(1));
    readOnToTheTask(driver);
    driver.click("task.show", 2);
    EXPECT_EQ(driver.state()["task"], "solved");
    driver.click("task.again");
    EXPECT_EQ(driver.state()["task"], "open");
}

TEST(ShowMe, ItsCodeEarnsNothingEvenOnceItHasBeenEdited) {
    Driver driver(launchAtPage(13));
    haveItShown(driver);
    const std::string solution = driver.source();
    driver.writeCode(solution + "\n// mine\n");
    driver.restart({});
    driver.type("r");
    EXPECT_EQ(driver.state()["task"], "open");
    EXPECT_NE(driver.source().find(solution), 0);
    EXPECT_THAT(driver.state()["done"], IsEmpty());

    driver.writeCode(solution);
    EXPECT_TRUE(driver.waitUntil([](auto state) { return state["badges"].size() == 1; }));
}

TEST(ShowMe, AChaptersEndLeadsToWhatWasShownAndBackAgainOnAPhone) {
    Driver driver(launchAtPage(32), {390, 800, 1});
    haveItShown(driver);
    driver.follow("plan=32,59");
    driver.follow("page=59");
    while (!driver.has("lesson.again") && driver.state()["dialog"].get<std::string>().empty()) driver.press(Key::Space);
    EXPECT_THAT(driver.state()["overflows"], IsEmpty());
    driver.click("lesson.again");
    driver.type("2025\n");
    driver.click("lesson.return");
    EXPECT_EQ(driver.state()["page"], 59);
    EXPECT_THAT(driver.words(), HasSubstr("All done"));
    EXPECT_FALSE(driver.has("lesson.again"));
}

TEST(ShowMe, PracticeAsksOneLikeItAndLeadsToThePage) {
    Driver driver(launchAtPage(32));
    haveItShown(driver);
    driver.follow("view=practice");
    EXPECT_THAT(driver.words(), HasSubstr("One like this was shown or missed before."));
    EXPECT_THAT(driver.shape(0) + driver.shape(1), testing::MatchesRegex("circle.*circle.*"));
    driver.click("again.32");
    EXPECT_EQ(driver.state()["view"], "course");
    EXPECT_EQ(driver.state()["task"], "open");
}

TEST(ShowMe, TakesNothingFromProgressThatWasSavedBeforeItWasRecorded) {
    MemoryStorage storage;
    storage.documents["progress.json"] = fixture("progress/format-1.json").bytes;
    Driver driver(launchAtPage(1), {1280, 720, 1}, &storage);
    haveItShown(driver);
    EXPECT_FALSE(driver.has("task.again"));
    driver.restart({});
    EXPECT_EQ(driver.state()["done"], nlohmann::json({"welcome"}));
    EXPECT_EQ(driver.state()["badges"], nlohmann::json({"first contact"}));
    EXPECT_THAT(driver.state()["shown"], IsEmpty());
}

TEST(Presenting, LeavesTheSavedProgressAsItWas) {
    Driver driver(launchAtPage(13));
    readOnToTheTask(driver);
    driver.writeCode("// my own");
    driver.app->flush();
    const std::string own = driver.host.saved.documents.at("progress.json");

    driver.press(Key::F5);
    driver.writeCode("// for the class");
    driver.follow("page=1");
    while (driver.state()["page"] != 3) driver.press(Key::PageDown);
    driver.follow("view=practice");
    driver.type("1");
    driver.follow("view=course");
    driver.press(Key::F5);
    EXPECT_EQ(driver.state()["page"], 13);
    EXPECT_EQ(driver.source(), "// my own");
    EXPECT_THAT(driver.state()["messages"], IsEmpty());

    driver.restart(launchAtPage(5, /*present=*/true));
    driver.press(Key::PageDown);
    driver.app->flush();
    EXPECT_EQ(driver.host.saved.documents.at("progress.json"), own);
    EXPECT_THAT(driver.host.saved.documents.at("versions.json"), HasSubstr("for the class"));
}

TEST(HandingIn, AsksTheNameOnceAndTheFileRestoresEverything) {
    const TemporaryFolder folder;
    const std::string path = folder.path() + "/work.json";
    Driver driver(launchAtPage(2));
    haveItShown(driver);
    driver.click("menu");
    driver.click("menu.hand-in");
    driver.type("\n");
    EXPECT_EQ(driver.state()["dialog"], "hand-in") << "it needs a name";
    driver.click("hand-in.name");
    driver.type("Ada Example\n");
    EXPECT_THAT(driver.words(), HasSubstr("hitbox-Ada-Example.json"));

    driver.restart({});
    driver.type("m");
    driver.click("progress.hand-in");
    driver.click("files.name");
    driver.press(Key::A, {.ctrl = true});
    driver.type(path + "\n");
    const HandIn handIn = readHandIn(readFile(path));
    EXPECT_EQ(handIn.learner, "Ada Example");
    EXPECT_GT(handIn.savedAt, 0);

    Driver elsewhere(Launch{});
    elsewhere.app->open({{path}});
    elsewhere.settle();
    EXPECT_EQ(elsewhere.state()["page"], 2);
    EXPECT_EQ(elsewhere.state()["shown"], driver.state()["shown"]);
}

TEST(HandingIn, IsOfferedAtAChaptersEndAndNotToABeginner) {
    Driver driver(launchAtPage(1));
    const auto offersAtTheEndOf = [&](int page) {
        driver.follow("page=" + std::to_string(page));
        haveItShown(driver);
        while (!driver.has("lesson.backup") && driver.state()["page"] == page) driver.press(Key::Space);
        return driver.has("lesson.backup");
    };
    EXPECT_FALSE(offersAtTheEndOf(1));
    EXPECT_FALSE(offersAtTheEndOf(2));
    EXPECT_TRUE(offersAtTheEndOf(32));
}

}  // namespace
}  // namespace hitbox
