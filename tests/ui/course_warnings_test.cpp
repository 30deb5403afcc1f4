#include <gmock/gmock.h>

#include "platform/files.h"
#include "support/driver.h"
#include "support/temporary_folder.h"

namespace hitbox {
namespace {

std::string pageWithLine(const std::string& line) {
    return "+++\nnumber = 1\ntitle = 'Mine'\n+++\n" + line + "\n";
}

std::vector<std::string> messagesShown(const Driver& driver) {
    return driver.state()["messages"];
}

TEST(CourseWarnings, ShowForAWatchedFolderUntilMended) {
    const TemporaryFolder folder;
    makeFolders(folder / "ch2");
    writeFile(folder / "1.md", pageWithLine("Tú: Hola."));
    writeFile(folder / "ch2/2.md", pageWithLine(""));
    Launch launch;
    launch.courseFolder = folder.path();
    Driver driver(launch);
    EXPECT_EQ(driver.state()["title"], "Mine");
    EXPECT_THAT(messagesShown(driver), testing::ElementsAre(testing::StartsWith("1.md:5: warning: 'Tú' is not"),
                                                            testing::StartsWith("ch2/2.md:1: warning:")));

    std::filesystem::rename(folder / "ch2", folder / "_ch2");
    driver.app->tick();
    driver.settle();
    EXPECT_THAT(messagesShown(driver), testing::ElementsAre(testing::StartsWith("1.md:5: warning:")));
    driver.click("messages.dismiss");
    EXPECT_THAT(messagesShown(driver), testing::IsEmpty());
}

TEST(CourseWarnings, ShowForADroppedCourseButNotAPackedOne) {
    Launch launch;
    launch.courseName = "packed";
    launch.courseFiles = {{"1.md", pageWithLine("Tú: Hola.")}};
    Driver driver(launch);
    EXPECT_THAT(messagesShown(driver), testing::IsEmpty());

    driver.app->open({{}, {{"mine/ch2/2.md", pageWithLine("")}, {"mine/1.md", pageWithLine("You: Hi.")}}});
    driver.settle();
    EXPECT_THAT(messagesShown(driver), testing::ElementsAre(testing::StartsWith("ch2/2.md:1: warning:")));
}

}  // namespace
}  // namespace hitbox
