#include <gmock/gmock.h>

#include "archive/zip.h"
#include "course/course_file.h"
#include "platform/files.h"
#include "support/driver.h"
#include "support/sample_class.h"
#include "support/temporary_folder.h"
#include "ui/workbench/shell.h"

namespace hitbox {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

class ClassDesk : public ::testing::Test {
protected:
    static std::vector<NamedFile> handIns(size_t count) {
        const Course course = builtInCourse();
        std::mt19937 random(3);
        std::vector<NamedFile> files;
        for (size_t number = 0; number < count; ++number) {
            HandIn handIn = sampleHandIn(course, 14, random);
            handIn.learner = fmt::format("Zoë Núñez {}", number);
            files.push_back(writeHandIn(handIn));
        }
        return files;
    }

    static NamedFile exportOfClass() {
        std::vector<NamedFile> files = handIns(4);
        for (size_t number = 0; number < files.size(); ++number)
            files[number].name = moodlePath(fmt::format("Zoë Núñez {}", number), number, files[number].name);
        files.push_back({moodlePath("Zoë Núñez 0", 0, "game.js"), sampleFunction(kSquareCondition)});
        files.push_back({moodlePath("Zoë Núñez 1", 1, "game.js"), sampleFunction(kRightCondition)});
        files.push_back({moodlePath("Zoë Cut", 9, "progress.json"), "{"});
        return {"class.zip", zipped(files)};
    }

    void drop(std::vector<NamedFile> files) {
        driver.app->open({.contents = std::move(files)});
        driver.settle();
    }

    void openCheckedClass() {
        drop({exportOfClass()});
        ASSERT_TRUE(driver.waitUntil([&](const nlohmann::json&) { return !driver.has("class.cancel"); }));
    }

    void clickFirst(const std::string& prefix) {
        const nlohmann::json state = driver.state();
        for (const nlohmann::json& control : state["roles"]) {
            if (control["id"].get<std::string>().starts_with(prefix)) return driver.click(control["id"]);
        }
        FAIL() << "no control " << prefix;
    }

    /// All that is drawn or spoken.
    std::string everything() const { return driver.words() + driver.state()["roles"].dump(); }

    Driver driver{{ViewKind::Desk}};
};

TEST_F(ClassDesk, AWrongAnswerIsOneClickFromTheClassAndNothingIsRecorded) {
    driver.app->flush();
    const auto savedBefore = driver.host.saved.documents;
    drop(handIns(6));
    EXPECT_THAT(driver.words(), HasSubstr("Zoë Núñez 5"));
    driver.click("class.tab.answers");
    clickFirst("class.question.");
    EXPECT_TRUE(driver.state()["presenting"]);
    EXPECT_TRUE(driver.state()["asking"]);
    EXPECT_THAT(driver.words(), HasSubstr("of 6 answered"));
    for (int press = 0; press < 12; ++press) driver.press(Key::PageDown);
    EXPECT_FALSE(driver.state()["asking"]);
    driver.press(Key::Escape);
    EXPECT_TRUE(driver.has("class.tab.grid"));
    driver.app->flush();
    EXPECT_EQ(driver.host.saved.documents, savedBefore);
}

TEST_F(ClassDesk, TheCommonestMistakeIsProjectedAndNoNameIsShownWhilePresenting) {
    openCheckedClass();
    driver.click("class.tab.code");
    EXPECT_THAT(driver.words(), HasSubstr("Zoë"));
    driver.click("class.group.circle-rect.circle-as-square");
    EXPECT_FALSE(driver.state()["hit"]);
    EXPECT_THAT(driver.words(), HasSubstr("1 of 2"));
    EXPECT_THAT(everything(), Not(HasSubstr("Zoë")));
    driver.click("class.back");
    for (const char* id : {"class.tab.code", "class.tab.notes", "class.tab.grid", "class.learner.0"}) {
        driver.click(id);
        EXPECT_THAT(everything(), Not(HasSubstr("Zoë"))) << id;
    }
}

TEST_F(ClassDesk, ACheckCanBeCancelledAndCarriedOnAndItsSheetsSaved) {
    drop({exportOfClass()});
    driver.click("class.cancel");
    EXPECT_THAT(driver.words(), HasSubstr("Stopped at"));
    driver.click("class.check");
    ASSERT_TRUE(driver.waitUntil([&](const nlohmann::json&) { return !driver.has("class.cancel"); }));
    const TemporaryFolder folder;
    driver.click("class.menu");
    driver.click("class.sheets");
    driver.press(Key::A, {.ctrl = true});
    driver.type(folder.path() + "/sheets.html\n");
    EXPECT_THAT(readFile(folder.path() + "/sheets.html").bytes, HasSubstr("Circle as square"));
}

TEST_F(ClassDesk, HandInsDroppedAnywhereGoToTheDeskAndNotIntoTheTeachersProgress) {
    for (const std::vector<NamedFile>& files : {handIns(2), {exportOfClass()}}) {
        driver.follow("view=course");
        drop(files);
        EXPECT_EQ(driver.state()["view"], "desk");
    }
    driver.click("desk.plans");
    drop(handIns(1));
    EXPECT_THAT(driver.words(), HasSubstr("1 learner"));
    driver.follow("view=course");
    EXPECT_THAT(driver.state()["done"], IsEmpty());
}

TEST_F(ClassDesk, ABadDropKeepsTheClassAndALateOneCanJoinIt) {
    std::vector<NamedFile> files = handIns(3);
    drop({files[0], files[1]});
    drop({{"late.zip", "no zip"}});
    EXPECT_THAT(driver.state()["messages"].dump(), HasSubstr("late.zip: this is not a zip file"));
    drop({files[2]});
    driver.click("class.both");
    EXPECT_THAT(driver.words(), HasSubstr("3 learners"));
}

TEST_F(ClassDesk, AClassOfAnotherCourseFindsItsPagesOnceThatIsOpened) {
    const std::string folder = HITBOX_SOURCE_DIR "/tests/fixtures/lessons/format-1";
    Launch launch;
    launch.courseFolder = folder;
    Driver learner(launch);
    for (int press = 0; press < 12; ++press) learner.press(Key::PageDown);
    HandIn handIn{.learner = "Ann", .progress = dynamic_cast<Shell&>(*learner.app).work().progress};
    for (auto& [id, record] : handIn.progress.courses) record.done.insert(record.path.back());
    drop({writeHandIn(handIn)});
    EXPECT_THAT(driver.words(), HasSubstr("another course"));
    driver.app->open({.paths = {folder}});
    driver.follow("view=desk");
    EXPECT_THAT(driver.words(), Not(HasSubstr("another course")));
    EXPECT_TRUE(driver.has("class.learner.0"));
}

TEST_F(ClassDesk, NothingIsClippedOnAPhoneOrAProjector) {
    openCheckedClass();
    for (const Display screen : {Display{390, 800, 1}, Display{1024, 768, 1}}) {
        driver.display = screen;
        driver.settle();
        for (const char* id : {"class.tab.grid", "class.learner.1", "class.tab.notes", "class.tab.stuck", "class.page.",
                               "class.back", "class.tab.answers", "class.question.", "class.back", "class.tab.code",
                               "class.group.circle-rect.circle-as-square"}) {
            clickFirst(id);
            EXPECT_THAT(driver.state()["overflows"], IsEmpty()) << id << " at " << screen.width;
            if (!driver.state()["dialog"].get<std::string>().empty()) driver.press(Key::Escape);
        }
        driver.press(Key::Escape);
    }
}

}  // namespace
}  // namespace hitbox
