#include <gtest/gtest.h>

#include "course/course_file.h"
#include "support/driver.h"

namespace hitbox {
namespace {

struct Screen {
    const char* name;
    Display display;
    int textPercent;
    bool presenting;
    size_t pageStride;  ///< The tightest screens see every page; the others a sample.
};

void PrintTo(const Screen& screen, std::ostream* out) {
    *out << screen.name;
}

class Layout : public testing::TestWithParam<Screen> {
protected:
    static Launch launch() {
        Launch launch;
        launch.present = GetParam().presenting;
        launch.textPercent = GetParam().textPercent;
        launch.seed = 1;
        return launch;
    }

    /// In each of the panes that have become tabs, too.
    void expectNothingClipped(const std::string& where) {
        EXPECT_EQ(driver.state()["overflows"].dump(), "[]") << where;
        for (const char* tab : {"pane.2", "pane.1", "pane.0"}) {
            if (!driver.state()["controls"].contains(tab)) continue;
            driver.click(tab);
            EXPECT_EQ(driver.state()["overflows"].dump(), "[]") << where << ", " << tab;
        }
    }

    Driver driver{launch(), GetParam().display};
};

TEST_P(Layout, NoPageIsClipped) {
    const Course course = builtInCourse();
    for (size_t index = 0; index < course.pages.size(); index += GetParam().pageStride) {
        const Page& page = course.pages[index];
        driver.app->follow("page=" + std::to_string(page.number));
        driver.frame();
        // Page Down reveals each turn, and then the task.
        for (size_t turn = page.task ? 0 : 1; turn < page.dialogue.beforeTask.size(); ++turn)
            driver.gui.queue(InputEvent::keyDown({Key::PageDown}));
        driver.settle();
        ASSERT_EQ(driver.state()["page"], page.number);
        expectNothingClipped(page.file);
    }
}

TEST_P(Layout, NoViewOrDialogIsClipped) {
    for (const std::string_view view : kViewNames) {
        driver.app->follow("view=" + std::string(view));
        driver.settle();
        expectNothingClipped(std::string(view));
    }
    driver.app->follow("view=cases");
    driver.settle();
    driver.click("cases.1");
    expectNothingClipped("the table");
    driver.press(Key::PageDown);
    expectNothingClipped("a case");
    driver.app->follow("view=course");
    for (const KeyPress& key : {KeyPress{Key::M}, KeyPress{Key::F1}, KeyPress{Key::O, {true}}}) {
        driver.press(key.key, key.modifiers);
        ASSERT_NE(driver.state()["dialog"], "");
        expectNothingClipped(driver.state()["dialog"]);
        driver.press(Key::Escape);
    }
}

TEST(LayoutAudit, NoticesAWindowThatIsFarTooSmall) {
    Launch launch;
    launch.textPercent = 250;
    EXPECT_FALSE(Driver(launch, {160, 120, 1}).state()["overflows"].empty());
}

INSTANTIATE_TEST_SUITE_P(Screens, Layout,
                         testing::Values(Screen{"OldProjector", {1024, 768, 1}, 100, true, 1},
                                         Screen{"Laptop", {1280, 720, 1}, 75, false, 9},
                                         Screen{"LargeText", {1280, 720, 1}, 175, false, 7},
                                         Screen{"LargestText", {1024, 768, 1}, 250, true, 3},
                                         Screen{"FourK", {3840, 2160, 2}, 100, true, 13}),
                         [](const auto& screen) { return std::string(screen.param.name); });

}  // namespace
}  // namespace hitbox
