#include <gmock/gmock.h>

#include "platform/files.h"
#include "support/driver.h"
#include "support/images.h"
#include "support/temporary_folder.h"

namespace hitbox {
namespace {

using testing::Contains;
using testing::HasSubstr;

constexpr Display kTallDisplay{1280, 1400, 1};

void dropOn(Driver& driver, const NamedFile& file) {
    driver.app->open({.contents = {file}});
    driver.settle();
}

std::string pictureOn(const Driver& driver, size_t shape) {
    return driver.state().at("shapes").at(shape).value("picture", "");
}

std::string messagesOf(const Driver& driver) {
    return driver.state().at("messages").dump();
}

TEST(SandboxPictures, AreFittedFlippedUndoneAndKept) {
    Driver driver({}, kTallDisplay);
    dropOn(driver, blockPng());
    EXPECT_EQ(driver.shape(2), "rect:191,76,8,6,4,6");
    EXPECT_THAT(driver.host.drawnImages, Contains("block.png"));
    EXPECT_GT(driver.state()["zoom"].get<double>() * 8, 100);
    driver.click("picture.opaque");
    EXPECT_EQ(driver.shape(2), "rect:191,76,3,4,3,4");
    driver.click("picture.flip");
    EXPECT_EQ(driver.shape(2), "rect:191,76,3,4,0,4");
    driver.click("picture.remove");
    EXPECT_EQ(pictureOn(driver, 2), "");
    driver.click("canvas.undo");
    driver.click("scene.new");

    Launch again;
    again.view = ViewKind::Sandbox;
    driver.restart(again);
    driver.click("earlier");
    driver.click("earlier.0");
    EXPECT_EQ(driver.shape(2), "rect:191,76,3,4,0,4");
    EXPECT_EQ(pictureOn(driver, 2), "block.png");
}

TEST(SandboxPictures, GoToTheSelectedShapeOnlyIfItHasNone) {
    Driver driver({}, kTallDisplay);
    driver.follow("view=sandbox");
    driver.click("shape.1");
    const std::string before = driver.shape(1);
    dropOn(driver, blockPng("one.png"));
    dropOn(driver, blockPng("two.png", 1));
    EXPECT_EQ(driver.shape(1), before);
    EXPECT_EQ(pictureOn(driver, 1), "one.png");
    EXPECT_EQ(pictureOn(driver, 2), "two.png");
}

TEST(SandboxPictures, WhatIsTypedIsOneStepOfUndo) {
    Driver driver({}, kTallDisplay);
    dropOn(driver, blockPng());
    driver.click("picture.width");
    driver.type("160\n");
    driver.click("picture.whole");
    EXPECT_EQ(driver.shape(2), "rect:191,76,160,120,4,6");
    driver.click("canvas.undo");
    driver.click("canvas.undo");
    driver.click("picture.whole");
    EXPECT_EQ(driver.shape(2), "rect:191,76,8,6,4,6");
}

TEST(SandboxPictures, ADamagedOneChangesNothing) {
    Driver driver({}, kTallDisplay);
    dropOn(driver, blockPng());
    const nlohmann::json before = driver.state()["shapes"].size();
    dropOn(driver, {"cut.png", blockPng().bytes.substr(0, 50)});
    EXPECT_THAT(messagesOf(driver), HasSubstr("cut.png: this PNG file is damaged"));
    EXPECT_EQ(driver.state()["shapes"].size(), before);
}

TEST(SandboxPictures, ACommandSaysThatItCannotCarryThem) {
    Driver driver({}, kTallDisplay);
    dropOn(driver, blockPng());
    driver.click("canvas.share");
    driver.click("share.command");
    EXPECT_THAT(messagesOf(driver), HasSubstr("cannot carry pictures"));
}

TEST(CoursePictures, AreWatchedAnnouncedAndHeldWithinTheFolder) {
    const TemporaryFolder top;
    Launch launch;
    launch.courseFolder = top / "course";
    makeFolders(launch.courseFolder + "/art");
    writeFile(launch.courseFolder + "/1.md",
              "+++\nnumber = 1\ntitle = 'T'\nshapes = ['rect:0,0,8,6']\n"
              "[[picture]]\nshape = 'a'\nfile = 'art/b.png'\nalt = 'A block'\n+++\nYou: ![A drawing](art/b.png)\n");
    writeFile(top / "outside.png", blockPng().bytes);
    const std::string picture = launch.courseFolder + "/art/b.png";
    std::filesystem::create_symlink(top / "outside.png", picture);
    Driver driver(launch);
    EXPECT_THAT(messagesOf(driver), HasSubstr("leads out of the course's folder"));

    std::filesystem::remove(picture);
    writeFile(picture, blockPng("", 1).bytes);
    driver.settle();
    driver.settle();
    EXPECT_EQ(pictureOn(driver, 0), "b.png");
    EXPECT_EQ(driver.host.announced["pictures"], "The picture on A: A block.");
    EXPECT_THAT(driver.host.announced["dialogue"], HasSubstr("Picture: A drawing"));
}

TEST(CoursePictures, AreNotAnnouncedWhileTheirShapeIsHidden) {
    Driver driver({});
    driver.app->open(
        {.contents = {{"1.md",
                       "+++\nformat = 2\nnumber = 1\ntitle = 'T'\nshapes = ['point:0,0', 'box=rect:0,0,8,6']\n"
                       "[[picture]]\nshape = 'box'\nfile = 'block.png'\nalt = 'A block'\n+++\n"
                       "You: One.\n[hide box]\n\nYou: Two.\n[show box]\n"},
                      blockPng()}});
    driver.settle();
    EXPECT_EQ(driver.host.announced["pictures"], "");
    driver.press(Key::Space);
    EXPECT_EQ(driver.host.announced["pictures"], "The picture on box: A block.");
}

TEST(CoursePictures, TheFairHitboxIsFoundWithTheKeyboard) {
    Driver driver(launchAtPage(70));
    while (driver.state()["task"] == "coming") driver.press(Key::Space);
    const Vec2 player = Driver::middleOf(driver.state()["shapes"][0]["box"]);
    driver.drag(player, player);
    for (int press = 0; press < 30; ++press) {
        EXPECT_EQ(driver.state()["task"], "open");
        driver.press(Key::Left, {.ctrl = true});
    }
    EXPECT_EQ(driver.state()["task"], "solved");
}

}  // namespace
}  // namespace hitbox
