#include "course/two_languages.h"

#include <gmock/gmock.h>

#include "course/course_file.h"
#include "course/player.h"
#include "support/temporary_folder.h"

namespace hitbox {
namespace {

using testing::HasSubstr;
constexpr Language kJs = Language::JavaScript;
constexpr Language kPy = Language::Python;

LoadedCourse bilingualCourse(const std::string& keys, const std::string& body, int format = 3) {
    return loadCourse(
        {{"1.md", "+++\nformat = " + std::to_string(format) + "\nnumber = 1\ntitle = 'T'\n" + keys + "\n+++\n" + body}},
        "both");
}

constexpr const char* kPlainCodeTask = "[task]\nkind = 'code'\nfunction = 'point-circle'\nprompt = 'P'\n";

TEST(TwoLanguages, KeepsOneHalfOfEachPairAndEveryLine) {
    const std::string text = "A <js>j</js><Python>p</PYTHON>.\n```js\nj\n```\n\n```Py\np\n```\n```js\nalone\n```";
    EXPECT_EQ(pageTextIn(kJs, text, "f"), "A j.\n```js\nj\n```\n\n\n\n\n```js\nalone\n```");
    EXPECT_EQ(pageTextIn(kPy, text, "f"), "A p.\n\n\n\n\n```Py\np\n```\n```js\nalone\n```");
}

TEST(TwoLanguages, NamesTheLineOfATagWithoutItsPartner) {
    for (const char* text : {"\n<js>open", "\n</js>", "\n<js>two\nlines</js>", "\n<js>a<js>b</js>"})
        EXPECT_THAT(failureOf([&] { pageTextIn(kPy, text, "f"); }), HasSubstr("f:2: <js> and </js>")) << text;
}

TEST(TwoLanguages, EarlierFormatsShowBothFences) {
    const std::string body = "You: Look.\n```js\nj\n```\n```python\np\n```\n";
    EXPECT_EQ(bilingualCourse("", body, 2).course.pages.at(0).in(kPy).dialogue.beforeTask.at(0).blocks.size(), 3);
    EXPECT_EQ(bilingualCourse("", body).course.pages.at(0).in(kPy).dialogue.beforeTask.at(0).blocks.size(), 2);
}

TEST(TwoLanguages, ATaskFollowsUnlessItHasOnlyJavaScript) {
    const auto starterOf = [](const std::string& keys) {
        return bilingualCourse(kPlainCodeTask + keys, "").course.pages.at(0).in(kPy).task->starter.source;
    };
    EXPECT_THAT(starterOf(""), HasSubstr("def point_in_circle(point, circle):"));
    EXPECT_EQ(starterOf("starter = 'j'"), "j");
    EXPECT_EQ(starterOf("starter = 'j'\n[task.python]\nstarter = 'p'"), "p");
}

TEST(TwoLanguages, RefusesWhatWouldPartTheLanguages) {
    const std::string python = std::string(kPlainCodeTask) + "[task.python]\n";
    EXPECT_THAT(bilingualCourse("", "You: A.\n\n<js>You: B.</js>").problems.at(0).text(), HasSubstr("same turns"));
    EXPECT_THAT(bilingualCourse(python + "function = 'rect-rect'", "").problems.at(0).text(), HasSubstr("function"));
    EXPECT_THAT(bilingualCourse(python, "", 2).problems.at(0).text(), HasSubstr("format = 3"));
}

TEST(TwoLanguages, APuzzleKeepsItsTurnAndEachLanguagesAnswer) {
    const Course course = builtInCourse();
    Progress progress;
    Player player(course, progress);
    player.jumpTo(course.indexOfNumber(63).value_or(0));
    player.revealAll();
    player.fill({"if ("});
    EXPECT_TRUE(player.setLanguage(kPy));
    EXPECT_TRUE(player.taskOpen());
    EXPECT_EQ(player.visit().puzzle.filling, Filling{""});
    player.fill({"if b"});
    player.setLanguage(kJs);
    EXPECT_EQ(player.visit().puzzle.filling, Filling{"if ("});
    player.showMe();
    player.setLanguage(kPy);
    EXPECT_TRUE(player.visit().solved);
    EXPECT_EQ(player.visit().puzzle.filling, Filling{"if b.right <= a.left: return False"});
}

}  // namespace
}  // namespace hitbox
