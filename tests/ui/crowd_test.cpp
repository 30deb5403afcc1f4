#include <gmock/gmock.h>

#include "scene/scene_file.h"
#include "support/driver.h"

namespace hitbox {
namespace {

using testing::HasSubstr;
using testing::Not;

Launch crowdPage(int number) {
    Launch launch;
    launch.page = number;
    return launch;
}

void readOnToTask(Driver& driver) {
    for (int press = 0; press < 20 && driver.state()["task"] == "coming"; ++press) driver.press(Key::Space);
}

TEST(CrowdView, WaitsBehindOneSwitchAndEachChangeIsOneStepToUndo) {
    Driver driver({ViewKind::Sandbox});
    EXPECT_FALSE(driver.has("crowd.count"));
    driver.click("crowd");
    EXPECT_EQ(driver.state()["shapes"].size(), 200);
    driver.click("crowd.method.all");
    EXPECT_THAT(driver.words(), HasSubstr("19,900"));

    const nlohmann::json track = driver.state()["controls"]["crowd.count"];
    driver.drag(Driver::middleOf(track), {track[0], track[1]});
    EXPECT_EQ(driver.state()["shapes"].size(), 2);
    driver.click("canvas.undo");
    EXPECT_EQ(driver.state()["shapes"].size(), 200);
    driver.click("crowd");
    EXPECT_EQ(driver.state()["shapes"].size(), 2);
}

TEST(CrowdView, ANewArrangementKeepsWhatWasPlacedByHandAsAnEarlierVersion) {
    Driver driver({ViewKind::Sandbox});
    driver.click("crowd");
    driver.click("crowd.arrangement.3");
    driver.app->flush();
    EXPECT_THAT(driver.host.saved.documents["versions.json"], HasSubstr("radius = 25"));
}

TEST(CrowdView, ThePairOnTheBorderIsDroppedUntilTheGridIsChosen) {
    const NamedFile file{"f",
                         "shapes = ['circle:48,20,3', 'circle:52,20,3']\n[crowd]\nmethod = 'centre-grid'\ncell = 50"};
    Driver driver({ViewKind::Sandbox, readScene(file)});
    EXPECT_THAT(driver.words(), HasSubstr("dropped"));
    driver.click("crowd.method.grid");
    EXPECT_THAT(driver.words(), Not(HasSubstr("dropped")));
    EXPECT_THAT(driver.words(), HasSubstr("found"));
}

TEST(CrowdLesson, DirectionsResizeTheCrowdAndAQuestionHidesItsCount) {
    Driver driver(crowdPage(120));
    EXPECT_EQ(driver.state()["shapes"].size(), 2);
    readOnToTask(driver);
    EXPECT_EQ(driver.state()["shapes"].size(), 10);
    EXPECT_THAT(driver.words(), Not(HasSubstr("45")));
}

TEST(CrowdLesson, TheLearnersCureStaysWhileTheDirectionsGoOn) {
    Driver driver(crowdPage(123));
    readOnToTask(driver);
    driver.click("crowd.axis.1");
    ASSERT_EQ(driver.state()["task"], "solved");
    for (int press = 0; press < 5 && !driver.has("crowd.method.sweep"); ++press) driver.press(Key::PageDown);
    EXPECT_EQ(driver.state()["shapes"].size(), 30);
    driver.click("crowd.method.sweep");
    EXPECT_THAT(driver.words(), HasSubstr("along y"));
}

}  // namespace
}  // namespace hitbox
