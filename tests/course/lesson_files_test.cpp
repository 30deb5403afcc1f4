#include <gmock/gmock.h>

#include "base/text.h"
#include "course/courses.h"
#include "course/facts.h"
#include "course/handout.h"
#include "course/lint.h"

namespace hitbox {
namespace {

using testing::HasSubstr;

std::string faultsIn(const std::vector<NamedFile>& files) {
    std::string faults;
    for (const Problem& problem :
         lintCourse(loadCourse(files, "dir"), files, {[](char32_t letter) { return letter < 0x3000; }}))
        faults += problem.text() + "\n";
    return faults;
}

std::vector<std::string> spokenIn(const std::string& body) {
    const LoadedCourse loaded = loadCourse({pageFile(1, "", body)}, "dir");
    std::vector<std::string> lines;
    for (const Turn& turn : loaded.course.pages.at(0).dialogue.beforeTask) {
        lines.push_back(Cast{}.nameOf(turn.speaker));
        for (const Block& block : turn.blocks)
            lines.back() += "|" + std::string(trimmed(FactWriter({}, {}, false).text(block.prose)));
    }
    return lines;
}

TEST(LessonFiles, FormatOneOpensWhole) {
    EXPECT_EQ(faultsIn(fixtureCourseFiles()), "");
    const Course course = fixtureCourse();
    ASSERT_EQ(course.pages.size(), 6);
    const Page& first = course.pages[0];
    EXPECT_EQ(first.id, "arrange");
    EXPECT_EQ(first.scene.compare->id, "missing-check");
    EXPECT_EQ(first.task->goal.size(), 3);
    ASSERT_EQ(first.dialogue.beforeTask.size(), 3);
    EXPECT_EQ(first.dialogue.afterTask.size(), 1);
    const FactWriter facts(sceneFacts(first.scene), first.scene, false);
    EXPECT_EQ(facts.text(first.dialogue.beforeTask[1].blocks.at(0).prose), "crate ends at 80. Look: a.right.");
    EXPECT_EQ(first.dialogue.beforeTask[2].blocks.at(2).number, 2);
    EXPECT_EQ(first.dialogue.beforeTask[2].blocks.at(3).rows.size(), 2);
    EXPECT_EQ(course.pages[2].task->rightOption().value, 25);
    EXPECT_EQ(course.pages[5].chapter, "Shapes");
}

TEST(LessonFiles, SpeakersAreFoundHoweverTheyAreWritten) {
    EXPECT_THAT(
        spokenIn("**Balthazar:** One\nand two.\nyou: Three.\n**You**: Four.\n\nNote: five \\{x} <b>.\n---\n> Six."),
        testing::ElementsAre("Balthazar|One and two.", "You|Three.", "You|Four.|Note: five {x} <b>.", "|Six."));
}

TEST(LessonFiles, ReadAlikeWithWindowsHabits) {
    std::vector<NamedFile> files = fixtureCourseFiles();
    for (NamedFile& file : files)
        file.bytes = "\xEF\xBB\xBF\r\n" + replaced(replaced(file.bytes, "title =", "Title ="), "\n", "\r\n");
    EXPECT_EQ(courseHandout(loadCourse(files, "fixture").course), courseHandout(fixtureCourse()));
}

TEST(Lint, ReportsEachFaultWithItsFileAndLine) {
    const std::string shapes = "shapes = ['rect:0,0,2,2', 'rect:5,0,2,2']\n";
    const std::string task = shapes + "[task]\nprompt = 'Go'\n";
    const std::vector<std::pair<std::vector<NamedFile>, std::string>> courses{
        {{pageFile(1, "badge = ")}, "1.md:4: cannot read"},
        {{pageFile(1, "chaptr = 'x'")}, "1.md:4: unknown key 'chaptr'; did you mean 'chapter'?"},
        {{pageFile(1, shapes, "You: Hm.\n\nYou: {a.rihgt}")},
         "1.md:9: unknown value 'a.rihgt'; did you mean 'a.right'?"},
        {{pageFile(1, "", "Baltazar: Hm.")}, "1.md:6: unknown speaker"},
        {{pageFile(1, "goto = 7")}, "1.md:4: dead GOTO: there is no page 7"},
        {{pageFile(1, "goto = ['end', 2]"), pageFile(2)}, "1.md:4: dead GOTO: the one before"},
        {{pageFile(1, "goto = 3"), pageFile(2), pageFile(3)}, "2.md:2: page 2 is unreachable"},
        {{pageFile(1), pageFile(2, "goto = 1")}, "2.md:4: this GOTO closes a loop"},
        {{pageFile(1, "goto = [{page = 2, if_badge = 'key'}, {page = 'end'}]"), pageFile(2, "badge = 'key'")},
         "1.md:4: the badge 'key' cannot be earned"},
        {{pageFile(1, task + "goal = 'miss'\nsolution = {}")}, "1.md:5: the task is already solved"},
        {{pageFile(1, task + "goal = 'hit'\nsolution = {a = 'rect:3,0,2,2'}")},
         "1.md:5: the stored solution does not solve"},
        {{pageFile(1, task + "goal = 'hit'\nsolution = {a = 'rect:0,0,9,2'}")},
         "1.md:8: the solution changes 'a', but the learner cannot"},
        {{pageFile(1, task + "goal = 'hit < 3'\nsolution = {}")}, "1.md:7: 'hit < 3' compares values"},
        {{pageFile(1, "", "You: 箱")}, "1.md:6: missing glyph"},
        {{pageFile(1, "", std::string(5000, '>') + " deep")}, "nested more than"},
        {{pageFile(1), {"b.md", pageFile(1).bytes}}, "b.md:2: page 1 is also 1.md"},
        {{{"a.md", "---\ntitle: x\n---\n"}}, "a.md:1: front matter is TOML"},
        {std::vector<NamedFile>(kMaxPages + 1, pageFile(1)), "2000 pages at most"}};
    for (const auto& course : courses) EXPECT_THAT(faultsIn(course.first), HasSubstr(course.second));
}

TEST(Handout, KeepsAnswersInTheKeyAndTextAsText) {
    const std::string html = courseHandout(fixtureCourse());
    const size_t key = html.find("<h2 id=\"answers\">");
    for (const char* answer : {"Afterwards.", "Tangency hits.", "Square first.", "Math.hypot"}) {
        EXPECT_NE(html.find(answer), std::string::npos) << answer;
        EXPECT_GT(html.find(answer), key) << answer;
    }
    EXPECT_THAT(html, HasSubstr("d² is <strong>?</strong>"));
    const std::string marked = courseHandout(
        loadCourse({pageFile(1, "chapter = '<img>'\nshapes = ['<img>=point:0,0']", "You: <img> `<img>`")}, "<img>")
            .course);
    EXPECT_THAT(marked, testing::AllOf(HasSubstr("&lt;img&gt;"), testing::Not(HasSubstr("<img"))));
}

}  // namespace
}  // namespace hitbox
