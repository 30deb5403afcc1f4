// A teacher writes a course at the desk.
#include <gmock/gmock.h>

#include "authoring/course_bundle.h"
#include "base/text.h"
#include "platform/files.h"
#include "support/driver.h"
#include "support/images.h"

namespace hitbox {
namespace {

using testing::HasSubstr;
using testing::Not;

class WritingDesk : public testing::Test {
protected:
    void SetUp() override {
        driver.follow("desk=writing");
        driver.click("writing.start.new");
        driver.type("Year 9\n");
    }

    void clickEach(std::initializer_list<const char*> ids) {
        for (const char* id : ids) driver.click(id);
    }

    std::string text() const {
        const nlohmann::json roles = driver.state()["roles"];
        for (const nlohmann::json& control : roles) {
            if (control["id"] == "writing.editor") return control["value"];
        }
        return "no editor";
    }

    void typeAtEnd(std::string_view words) {
        driver.click("writing.editor");
        driver.press(Key::End, {.ctrl = true});
        driver.type(words);
    }

    void paste(const std::string& page) {
        driver.click("writing.editor");
        driver.host.copied = page;
        driver.press(Key::A, {.ctrl = true});
        driver.press(Key::V, {.ctrl = true});
    }

    bool comesToSay(const std::string& words) {
        return driver.waitUntil([&](const nlohmann::json&) { return driver.words().find(words) != std::string::npos; });
    }

    void drop(const NamedFile& file) {
        driver.app->open({{}, {file}});
        driver.settle();
    }

    NamedFile savedAs(const std::string& name) {
        driver.press(Key::A, {.ctrl = true});
        driver.type(folder / name + "\n");
        return {name, readFile(folder / name).bytes};
    }

    void reopenWindow() {
        driver.restart({});
        driver.follow("desk=writing");
    }

    TemporaryFolder folder;
    Driver driver{{ViewKind::Desk}};
};

TEST_F(WritingDesk, ThePreviewFollowsTheTextAndOutlastsAFault) {
    const std::string page = "+++\nnumber = 10\ntitle = \"Mine\"\nshapes = [\"rect:3,0,4,4\", \"point:0,0\"]\n+++\n\n";
    paste(page + "You: It ends at {a.right}.");
    ASSERT_TRUE(comesToSay("It ends at 7"));
    EXPECT_EQ(driver.shape(0), "rect:3,0,4,4");
    EXPECT_THAT(driver.words(), HasSubstr("No faults"));

    paste(replaced(page, "4,4", "4") + "You: Hm.");
    ASSERT_TRUE(comesToSay("As it was before the fault"));
    EXPECT_EQ(driver.shape(0), "rect:3,0,4,4");
    driver.click("writing.fault.0");
    driver.type("#here");
    EXPECT_THAT(text(), HasSubstr("\"point:0,0\"]#here\n"));
}

TEST_F(WritingDesk, ANewPageIsReadyForItsTitle) {
    driver.type(" m");
    EXPECT_THAT(text(), HasSubstr(R"(title = "Something to say m")"));
    clickEach({"writing.add", "writing.add.arrange"});
    driver.type(" q");
    EXPECT_THAT(text(), HasSubstr(R"(title = "Move a shape q")"));
}

TEST_F(WritingDesk, TheCanvasGivesTheSceneAndTheSolution) {
    clickEach({"writing.add", "writing.add.arrange", "writing.pane.shapes"});
    const auto dragBallBy = [&](double units) {
        const Vec2 from = Driver::middleOf(driver.state()["shapes"][0]["box"]) + Vec2{0, 12};
        driver.pause();
        driver.drag(from, from + Vec2{units * driver.state()["zoom"].get<double>(), 0});
    };
    dragBallBy(10);
    driver.click("writing.scene");
    EXPECT_THAT(text(), HasSubstr(R"(shapes = ["ball=circle:30,30,15", "wall=rect:80,0,20,60"])"));
    dragBallBy(10);
    driver.click("writing.solution");
    EXPECT_THAT(text(), HasSubstr(R"(solution = { ball = "circle:40,30,15" })"));
    EXPECT_TRUE(driver.has("writing.fault.0"));
    dragBallBy(25);
    EXPECT_THAT(driver.words(), HasSubstr("Meets the goal"));
    driver.click("writing.solution");
    EXPECT_THAT(driver.words(), HasSubstr("No faults"));
    driver.click("writing.undo");
    EXPECT_THAT(text(), HasSubstr("circle:40,30,15"));
}

TEST_F(WritingDesk, ACodeTasksSolutionIsRun) {
    clickEach({"writing.add", "writing.add.write"});
    paste(replaced(text(), "<= r * r;", "<= r;"));
    EXPECT_TRUE(driver.waitUntil([&](const nlohmann::json&) { return driver.has("writing.fault.0"); }));
}

TEST_F(WritingDesk, TypingOutlastsLeavingThePageTheTabTheViewAndTheWindow) {
    typeAtEnd("one");
    clickEach({"writing.add", "writing.add.talk"});
    typeAtEnd("two");
    clickEach({"desk.class", "desk.writing"});
    typeAtEnd(" three");
    driver.follow("view=sandbox");
    driver.follow("desk=writing");
    typeAtEnd(" four");
    reopenWindow();
    EXPECT_THAT(text(), testing::EndsWith("\ntwo three four"));
    driver.click("writing.previous");
    EXPECT_THAT(text(), testing::EndsWith("\none"));
}

TEST_F(WritingDesk, TypingIsKeptWithoutTheWindowBeingClosed) {
    typeAtEnd("unasked");
    EXPECT_TRUE(driver.waitUntil([&](const nlohmann::json&) {
        const auto& documents = driver.host.saved.documents;
        return std::any_of(documents.begin(), documents.end(),
                           [](const auto& kept) { return kept.second.find("unasked") != std::string::npos; });
    }));
}

TEST_F(WritingDesk, AWindowThatCannotKeepTheCourseAsksToStayOpenAndStillSavesAZip) {
    EXPECT_TRUE(driver.app->mayClose());
    driver.host.saved.full = true;
    typeAtEnd("precious");
    driver.follow("view=sandbox");
    EXPECT_FALSE(driver.app->mayClose());
    driver.settle();
    EXPECT_THAT(driver.words(), HasSubstr("Not kept"));
    clickEach({"writing.save", "writing.save.zip"});
    EXPECT_THAT(unpackCourse(savedAs("rescued.zip")).files.at(0).bytes, testing::EndsWith("precious"));

    driver.follow("view=sandbox");
    driver.host.saved.full = false;
    EXPECT_TRUE(driver.app->mayClose());
    reopenWindow();
    EXPECT_THAT(text(), testing::EndsWith("precious"));
}

TEST_F(WritingDesk, ASavedZipIsWrittenOnOrPlayedAndLaterTypingStays) {
    typeAtEnd("\nYou: Saved.");
    clickEach({"writing.save", "writing.save.zip"});
    const NamedFile zip = savedAs("mine.zip");
    typeAtEnd(" Later.");
    drop(zip);
    EXPECT_THAT(text(), testing::EndsWith("Saved."));
    clickEach({"writing.courses", "writing.course.0"});
    EXPECT_THAT(text(), testing::EndsWith("Saved. Later."));

    driver.follow("view=sandbox");
    drop(zip);
    EXPECT_EQ(driver.state()["title"], "Something to say");
}

TEST_F(WritingDesk, ACourseWithAFaultIsNotGivenToTheClass) {
    clickEach({"writing.add", "writing.add.talk"});
    typeAtEnd("\nYou: {nothing}");
    clickEach({"writing.previous", "writing.save", "writing.save.html"});
    EXPECT_THAT(driver.words(), testing::AllOf(HasSubstr("Mend 1 fault first"), HasSubstr("Something to say, line")));
    driver.click("writing.save.fault.0");
    EXPECT_THAT(text(), testing::EndsWith("{nothing}"));
}

TEST_F(WritingDesk, ADoubleClickRemovesOnePageAndUndoBringsItBack) {
    clickEach({"writing.add", "writing.add.predict", "writing.add", "writing.add.choice"});
    typeAtEnd("mine");
    clickEach({"writing.edit", "writing.earlier", "writing.edit"});
    driver.click("writing.remove", 2);
    driver.click("writing.pages");
    EXPECT_THAT(driver.words(), testing::AllOf(HasSubstr("030 Hit or miss?"), HasSubstr("010 Something")));
    EXPECT_FALSE(driver.has("writing.page.3"));
    driver.press(Key::Escape);
    driver.press(Key::Z, {.ctrl = true});
    EXPECT_THAT(text(), testing::AllOf(HasSubstr("number = 20"), testing::EndsWith("mine")));
}

TEST_F(WritingDesk, ADroppedPictureIsShownAndKept) {
    drop(blockPng());
    reopenWindow();
    EXPECT_THAT(text(), HasSubstr("![block](pictures/block.png)"));
    EXPECT_THAT(driver.words(), HasSubstr("No faults"));
}

TEST_F(WritingDesk, PlayingThePreviewLeavesTheTeachersOwnWorkAlone) {
    const auto ownWork = [&] {
        driver.app->flush();
        auto documents = driver.host.saved.documents;
        std::erase_if(documents, [](const auto& kept) { return kept.first.starts_with("writing"); });
        return documents;
    };
    driver.follow("page=2");
    driver.follow("desk=writing");
    const auto before = ownWork();
    EXPECT_THAT(before, Not(testing::IsEmpty()));
    clickEach({"writing.courses", "writing.start.example", "task.show"});
    for (int turn = 0; turn < 3; ++turn) driver.click("lesson.next");
    EXPECT_THAT(text(), HasSubstr("A question"));
    clickEach({"writing.add", "writing.add.code"});
    driver.writeCode("// tried in the preview");
    EXPECT_EQ(ownWork(), before);
}

TEST_F(WritingDesk, EveryKindOfPageAndEveryMenuFits) {
    for (const Display& screen : {Display{1280, 720, 1}, Display{390, 720, 1}}) {
        driver.display = screen;
        driver.settle();
        const auto expectFitsAfter = [&](const std::string& id) {
            driver.click(id);
            EXPECT_EQ(driver.state()["overflows"].dump(), "[]") << id << " at " << screen.width;
        };
        for (const char* kind : {"arrange", "number", "fill", "order", "code", "play", "world"}) {
            driver.click("writing.add");
            expectFitsAfter(fmt::format("writing.add.{}", kind));
            for (const char* pane : {"shapes", "help", "preview"})
                expectFitsAfter(fmt::format("writing.pane.{}", pane));
        }
        for (const char* menu : {"pages", "add", "edit", "courses", "save"}) {
            expectFitsAfter(fmt::format("writing.{}", menu));
            driver.press(Key::Escape);
        }
    }
}

}  // namespace
}  // namespace hitbox
