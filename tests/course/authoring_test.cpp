// Lesson files as teachers really write, paste and save them.
#include <gmock/gmock.h>

#include "base/text.h"
#include "course/courses.h"
#include "course/facts.h"
#include "course/handout.h"
#include "course/lint.h"

namespace hitbox {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

/// With these keys, the dialogue starts on line 10.
const std::string kTaskKeys =
    "shapes = ['rect:0,0,2,2', 'rect:5,0,2,2']\n[task]\nprompt = 'Go'\ngoal = 'hit'\nsolution = {a = 'rect:4,0,2,2'}";

std::string glued(std::string_view text) {
    return replaced(text, "~", "\u00A0");
}

std::vector<std::string> wordsOf(const std::vector<Turn>& turns) {
    std::vector<std::string> lines;
    for (const Turn& turn : turns) {
        std::string line = Cast{"M", "L"}.nameOf(turn.speaker);
        for (const Block& block : turn.blocks) {
            line += "|";
            if (block.kind == Block::Kind::Item) line += block.number ? std::to_string(*block.number) + ". " : "- ";
            line += trimmed(FactWriter({}, {}, false).text(block.prose));
        }
        lines.push_back(line);
    }
    return lines;
}

/// A folder "dir" as check-lessons sees it.
struct Checked {
    explicit Checked(const std::vector<NamedFile>& files) {
        const SortedCourseFiles sorted = sortCourseFiles(files, "dir");
        const LoadedCourse loaded = loadSortedCourse(sorted, "dir", Image::checked);
        const LintTools tools{[](char32_t letter) { return letter < 0x3000; }};
        for (const Problem& problem : lintCourse(loaded, sorted.own, tools)) faults.push_back(problem.text());
        for (const Problem& warning : courseWarnings(loaded, sorted.own, tools)) warnings.push_back(warning.text());
        course = loaded.course;
    }
    std::vector<std::string> before() const { return wordsOf(course.pages.at(0).dialogue.beforeTask); }
    std::vector<std::string> after() const { return wordsOf(course.pages.at(0).dialogue.afterTask); }

    Course course;
    std::vector<std::string> faults;
    std::vector<std::string> warnings;
};

/// A one-page course, which must have no faults.
Checked pageSaying(const std::string& body, const std::string& keys = "", const std::string& courseKeys = "") {
    Checked checked({pageFile(1, keys, body), {"course.toml", courseKeys}});
    EXPECT_THAT(checked.faults, IsEmpty()) << body;
    return checked;
}

TEST(CourseFiles, AStrayPageIsNamedButNotRead) {
    const std::string page = pageFile(1).bytes;
    const Checked checked({{"dir/1.MD", page},
                           {"dir/2.markdown", page},
                           {"dir/3.md.txt", page},
                           {"dir/4.txt", "\xEF\xBB\xBF\r\n" + page},
                           {"dir/README.md", page},
                           {"dir/ch2/2.md", page},
                           {"dir/course.toml.txt", "id = 'x'"}});
    EXPECT_THAT(checked.faults, IsEmpty());
    EXPECT_EQ(checked.course.pages.size(), 1);
    EXPECT_THAT(checked.warnings,
                ElementsAre(StartsWith("dir/2.markdown:1: this page is not read; rename it to '2.md'"),
                            HasSubstr("named '3.md'"), HasSubstr("rename it to '4.md'"), HasSubstr("a README never is"),
                            StartsWith("dir/ch2/2.md:1: this page is not read, as it is in a subfolder"),
                            HasSubstr("named 'course.toml'")));
}

TEST(CourseFiles, WhatIsPlainlyNoPageIsPassedOverQuietly) {
    const std::string page = pageFile(1).bytes;
    const Checked checked({{"dir/1.md", page},
                           {"dir/~$1.md", "\x05\xFF"},
                           {"dir/._1.md", "\xFF"},
                           {"dir/1.md.bak", page},
                           {"dir/notes.txt", "caf\xE9"},
                           {"dir/README.md", "# Hi"},
                           {"dir/docs/plan.md", "# Plan"},
                           {"dir/_drafts/2.md", page},
                           {"dir/other/course.toml", ""},
                           {"dir/other/1.md", page}});
    EXPECT_THAT(checked.faults, IsEmpty());
    EXPECT_THAT(checked.warnings, IsEmpty());
    EXPECT_EQ(checked.course.pages.size(), 1);
}

TEST(CourseFiles, AFolderOfOnlyStraysSaysWhyItHasNoPages) {
    EXPECT_THAT(Checked({{"dir/1.md.txt", pageFile(1).bytes}}).faults,
                ElementsAre(HasSubstr("no pages (.md files) here; dir/1.md.txt:1")));
}

TEST(CourseFiles, NewCoursesHaveTheirOwnIdsAndOldOnesKeepTheFolders) {
    EXPECT_NE(loadCourse(exampleCourse(1), "a/lessons").course.id, loadCourse(exampleCourse(2), "b/lessons").course.id);
    EXPECT_THAT(Checked(exampleCourse(1)).faults, IsEmpty());
    EXPECT_THAT(Checked(exampleCourse(1)).warnings, IsEmpty());
    EXPECT_EQ(loadCourse({pageFile(1)}, "a/Mine/").course.id, "folder:Mine");
}

TEST(CourseFiles, TheBuiltInCourseHasNoWarnings) {
    for (const Page& page : builtInCourse().pages) {
        for (const Problem& warning : page.dialogue.warnings) ADD_FAILURE() << warning.text();
    }
}

TEST(Dialogue, AnAutocorrectedRuleStillHoldsTheAnswerBack) {
    for (const std::string dash : {"—", "–", "—-", "\n--"}) {
        const Checked page = pageSaying("You: Hm.\n" + dash + "\nBalthazar: Answer.", kTaskKeys);
        EXPECT_THAT(page.before(), ElementsAre("L|Hm.")) << dash;
        EXPECT_THAT(page.after(), ElementsAre("M|Answer.")) << dash;
        EXPECT_THAT(page.warnings, ElementsAre(HasSubstr("is taken for ---")));
    }
    EXPECT_THAT(pageSaying(glued("You: Hm.\n---~\nBalthazar: Answer."), kTaskKeys).after(), ElementsAre("M|Answer."));
    EXPECT_THAT(pageSaying("You: Hm.\n----\nBalthazar: Answer.", kTaskKeys).warnings,
                ElementsAre(StartsWith("1.md:11: these dashes make a heading")));
}

TEST(Dialogue, ADashIsOnlyADashWhereNoRuleIsLacking) {
    EXPECT_THAT(pageSaying("You: Hm.\n\n—\n\n---\nYou: Ah.", kTaskKeys).before(), ElementsAre("L|Hm.|—"));
    EXPECT_THAT(pageSaying("You: Hm.\n\n—").before(), ElementsAre("L|Hm.|—"));
}

TEST(Dialogue, EntitiesAreDecodedOnce) {
    const Checked page = pageSaying("You: 2 &times; 3 &#8804; &#x37; &amp;lt; &lt;p&gt; `&times;` &#123;a}");
    EXPECT_THAT(page.before(), ElementsAre("L|2 × 3 ≤ 7 &lt; <p> &times; {a}"));
    EXPECT_THAT(page.warnings, IsEmpty());
    EXPECT_THAT(pageSaying("You: a\n&tiems;\n&#x7BB1;").warnings,
                ElementsAre(StartsWith("1.md:7: '&tiems;' is no HTML entity"), StartsWith("1.md:8: missing glyph")));
}

TEST(Dialogue, LinksKeepTheirAddress) {
    const Checked page = pageSaying(
        "You: [the **docs**](https://a.org/?x=1&amp;y=\"2\"), <https://b.org>, [GJK][g] <me@c.org>\n\n[g]: "
        "HTTP://d.org/G–J");
    EXPECT_THAT(page.before(),
                ElementsAre("L|the docs (https://a.org/?x=1&y=\"2\"), https://b.org, GJK (HTTP://d.org/G–J) me@c.org"));
    EXPECT_THAT(page.warnings, IsEmpty());
    EXPECT_THAT(courseHandout(page.course), HasSubstr(R"(href="https://a.org/?x=1&amp;y=&quot;2&quot;")"));
}

TEST(Dialogue, AMailAddressIsShownBare) {
    EXPECT_THAT(courseHandout(pageSaying("[Ask](mailto:me@c.org)").course),
                HasSubstr(R"(href="mailto:me@c.org" rel="noreferrer">me@c.org<)"));
}

TEST(Dialogue, OnlyWebAndMailAddressesCanBeFollowed) {
    for (const std::string address :
         {"javascript:go", "java&#115;cript:go", "data:text/html,go", "file:///go", "2.md"}) {
        const Checked page = pageSaying("You: [here](" + address + ")");
        EXPECT_THAT(courseHandout(page.course), Not(HasSubstr("<a class=\"address\""))) << address;
        EXPECT_THAT(page.warnings, ElementsAre(HasSubstr("cannot be followed")));
    }
}

TEST(Dialogue, SpeakersAreFoundInAnyScriptAndSpacing) {
    const Checked page = pageSaying(glued("учитель: Раз.\nTU\u0301~:~Dos.\n**УЧИТЕЛЬ** : Три.\n- item\nTú: Cuatro."),
                                    "", "mentor = 'Учитель'\nlearner = 'Tú'");
    EXPECT_THAT(page.before(), ElementsAre("M|Раз.", "L|Dos.", "M|Три.|- item", "L|Cuatro."));
    EXPECT_THAT(page.warnings, IsEmpty());
}

TEST(Dialogue, AnUndeclaredSpeakerIsWarnedOfOnce) {
    EXPECT_THAT(pageSaying("Balthazar: Hola.\nTú: Hola.\n\nTú: Otra vez.").warnings,
                ElementsAre(StartsWith("1.md:7: 'Tú' is not a speaker")));
    EXPECT_THAT(pageSaying("Ntae: Hi.", "", "mentor = 'Nate'").warnings,
                ElementsAre(HasSubstr("did you mean 'Nate'?")));
    EXPECT_THAT(pageSaying("|a|\n|-|\n|b|\nYou: Hm.").warnings,
                ElementsAre(StartsWith("1.md:9: this turn has become a row")));
}

TEST(Dialogue, ALabelIsNoSpeaker) {
    for (const char* line : {"Note: this.", "Try this: that.", "A: the crate.", "https://a.org", "Nota\\: esto.",
                             "Steps:", "# Part: one", "At 10:30."}) {
        const Checked page = pageSaying(std::string("Nate: Hi.\n\n") + line, "", "mentor = 'Nate'");
        EXPECT_EQ(page.before().size(), 1) << line;
        EXPECT_THAT(page.warnings, IsEmpty()) << line;
    }
}

TEST(Dialogue, ListsKeepTheirNumbersAndMayBePasted) {
    const Checked page = pageSaying("0. a\n1. b");
    EXPECT_THAT(page.before(), ElementsAre("|0. a|1. b"));
    EXPECT_THAT(courseHandout(page.course), HasSubstr("<li value=\"0\">a"));
    EXPECT_THAT(pageSaying(glued("-~a\n•\tb\n– c\n– d\n~\n3.~e")).before(), ElementsAre("|- a|- b|- c|- d|3. e"));
    EXPECT_THAT(pageSaying("One\n– an aside").before(), ElementsAre("|One – an aside"));
}

TEST(Dialogue, CodeIsLeftAloneInAnyFence) {
    for (const std::string fence : {"````", "~~~"}) {
        const Checked page =
            pageSaying(fmt::format("{0}\n```\n---\n|-|\nYou: x\n{0}\u00A0\nYou: Hm.\n---\nYou: Ah.", fence), kTaskKeys);
        EXPECT_THAT(page.before(), ElementsAre("|```\n---\n|-|\nYou: x", "L|Hm."));
        EXPECT_THAT(page.after(), ElementsAre("L|Ah."));
        EXPECT_THAT(page.warnings, IsEmpty());
    }
    EXPECT_THAT(pageSaying("You: Hm.\n```js\n\nx\n\nYou: Ah.").warnings,
                ElementsAre(StartsWith("1.md:7: this fence is never closed")));
}

TEST(Dialogue, ATableKeepsItsDashes) {
    const Checked page = pageSaying("| a | b |\n| — | — |\n| - | — |");
    const auto& rows = page.course.pages.at(0).dialogue.beforeTask.at(0).blocks.at(0).rows;
    ASSERT_EQ(rows.size(), 2);
    EXPECT_EQ(rows[1].at(0).at(0).text + rows[1].at(1).at(0).text, "-—");
}

TEST(Dialogue, AFewKilobytesCannotMakeMillionsOfCells) {
    const auto thousandsOf = [](std::string_view text) { return replaced(std::string(3000, 'x'), "x", text); };
    const std::string table = thousandsOf("|a") + "\n" + thousandsOf("|-") + "\n" + thousandsOf("|b\n");
    EXPECT_THAT(Checked({pageFile(1, "", table)}).faults, ElementsAre(HasSubstr("cells at most")));
}

TEST(Dialogue, PastedProseCanWrapAndCommentsAreNotSecret) {
    EXPECT_THAT(pageSaying(glued("You:~a~whole~sentence~in~one~piece by 10~px")).before(),
                ElementsAre(glued("L|a whole sentence in one piece by 10~px")));
    EXPECT_THAT(pageSaying("<!-- it is 7 -->").warnings, ElementsAre(StartsWith("1.md:6: learners will see")));
}

TEST(FrontMatter, GoalsTakePastedSignsAndNumbers) {
    const auto withGoal = [](const std::string& goal) {
        return Checked({pageFile(
                           1, glued("shapes = ['Ящик=circle:0,0,1', 'rect:5,0,2,2']\n[task]\nprompt = 'Go'\ngoal = \"" +
                                    goal + "\"\nsolution = {'ящик' = 'circle:6,–2.5,1'}"))})
            .faults;
    };
    for (const char* goal :
         {"a.y~==~–2,5", "not~hit~and~a.x ≥ 6", "a.y ≤ -5/2", "region == “top”", "a == ящик and a.x ≠ 0"})
        EXPECT_THAT(withGoal(goal), IsEmpty()) << goal;
    EXPECT_THAT(withGoal("a.x < 1,000"),
                ElementsAre(StartsWith("1.md:7: The comma in '1,000' can be read in two ways")));
}

TEST(FrontMatter, AnAnswerInQuotesIsReadAsTyped) {
    EXPECT_EQ(pageSaying("", "[task]\nkind = 'number'\nprompt = 'Go'\nanswer = '0,3'")
                  .course.pages.at(0)
                  .task->rightOption()
                  .value,
              0.3);
}

TEST(FrontMatter, ABadgeMatchesInAnyCaseAndKeepsItsSavedName) {
    const Checked checked({pageFile(1, "badge = 'Ключ'\ngoto = {page = 'end', if_badge = 'ключ'}")});
    EXPECT_THAT(checked.faults, IsEmpty());
    EXPECT_EQ(checked.course.pages.at(0).badge, "Ключ");
    EXPECT_EQ(checked.course.pages.at(0).exits.at(0).ifBadge, "Ключ");
}

TEST(Lint, SuggestsABadgeForTheFirstNamesAndReportsThemAll) {
    std::vector<NamedFile> files;
    for (int number = 100; number < 200; ++number) {
        const std::string digits = std::to_string(number);
        files.push_back(
            pageFile(number, fmt::format("badge = 'key{0}'\ngoto = {{page = 'end', if_badge = 'kye{0}'}}", digits)));
    }
    const std::vector<std::string> faults = Checked(files).faults;
    ASSERT_EQ(faults.size(), 100);
    EXPECT_THAT(faults.front(), testing::EndsWith("did you mean 'key100'?"));
    EXPECT_THAT(faults.back(), testing::EndsWith("no reachable page awards it"));
}

TEST(Handout, JoinsNoSigns) {
    EXPECT_THAT(courseHandout(fixtureCourse()), HasSubstr("body { font-variant-ligatures: none; }"));
}

}  // namespace
}  // namespace hitbox
