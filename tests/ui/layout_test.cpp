#include <gtest/gtest.h>

#include "base/text.h"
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
    double smallestText = 0;
    double smallestTarget = 0;
    double pictureShare = 0;  ///< Of the window's width.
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

    void expectFrameToFit(const std::string& where) const {
        const nlohmann::json state = driver.state();
        EXPECT_EQ(state["overflows"].dump(), "[]") << where;
        EXPECT_GE(state["text"]["smallest"], GetParam().smallestText) << where;
        for (const auto& control : state["controls"].items()) {
            const Bounds box{control.value()[0], control.value()[1], control.value()[2], control.value()[3]};
            EXPECT_GE(std::min(box.width(), box.height()), GetParam().smallestTarget) << where << ", " << control.key();
        }
    }

    /// In each of the panes that have become tabs, too.
    void expectNothingClipped(const std::string& where) {
        driver.settle();
        expectFrameToFit(where);
        for (const char* tab : {"pane.2", "pane.0"}) {
            if (!driver.has(tab)) continue;
            driver.click(tab);
            expectFrameToFit(where + ", " + tab);
        }
    }

    void expectTaskBesideItsPicture(const Page& page) const {
        const nlohmann::json controls = driver.state()["controls"];
        if (page.task) {
            EXPECT_TRUE(controls.contains("task.skip")) << page.file;
        }
        if (!page.game && page.scene.shapes.empty()) return;
        const nlohmann::json& picture = controls.at(page.game ? "game.field" : "canvas");
        EXPECT_GE(picture[2].get<double>() - picture[0].get<double>(), GetParam().pictureShare * driver.display.width)
            << page.file;
        EXPECT_GE(picture[3].get<double>() - picture[1].get<double>(), 0.22 * driver.display.height) << page.file;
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
        expectTaskBesideItsPicture(page);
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

TEST_P(Layout, NoLaterKindIsClipped) {
    for (const char* shapes :
         {"'polygon:0,0,40,0,20,15,40,30,0,30', 'rect:60,0,30,10,5,5@-22.5'", "'capsule:0,0,40,10,6', 'ray:5,1,1,0'"}) {
        driver.follow("scene=" + percentEncoded(fmt::format("shapes = [{}]", shapes)));
        driver.type("sc");
        expectNothingClipped(shapes);
    }
}

TEST(LayoutAudit, NoticesAWindowThatIsFarTooSmall) {
    Launch launch;
    launch.textPercent = 250;
    EXPECT_FALSE(Driver(launch, {90, 120, 1}).state()["overflows"].empty());
}

INSTANTIATE_TEST_SUITE_P(
    Screens, Layout,
    testing::Values(Screen{"Projector", {1280, 720, 1}, 100, true, 1, 18, 0, 0.5},
                    Screen{"OldProjector", {1024, 768, 1}, 100, true, 3, 16, 0, 0.5},
                    Screen{"Phone", {390, 720, 1}, 100, false, 1, 16, 44, 0.99},
                    Screen{"PhoneOnItsSide", {720, 390, 1}, 100, false, 3, 16, 44, 0.49},
                    Screen{"PhoneWithLargestText", {390, 720, 1}, 250, false, 3, 20, 44, 0.99},
                    Screen{"PhoneOnItsSideWithLargestText", {720, 390, 1}, 250, false, 5, 20, 44, 0.49},
                    Screen{"Tablet", {1640, 2360, 2, true}, 100, false, 11, 0, 88},
                    Screen{"Laptop", {1280, 720, 1}, 75, false, 9}, Screen{"LargeText", {1280, 720, 1}, 175, false, 7},
                    Screen{"LargestText", {1024, 768, 1}, 250, true, 3},
                    Screen{"FourK", {3840, 2160, 2}, 100, true, 13}),
    [](const auto& screen) { return std::string(screen.param.name); });

}  // namespace
}  // namespace hitbox
