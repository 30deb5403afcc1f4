// Worksheets: wording for paper, the form that a task takes, and where answers may stand.
#include <gmock/gmock.h>

#include "course/courses.h"
#include "course/handout.h"
#include "course/paper_wording.h"
#include "course/plan_link.h"

namespace hitbox {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string worksheetOf(std::string_view plan, Answers answers) {
    static const Course kCourse = builtInCourse();
    return planWorksheet(readPlanLink(plan, kCourse), kCourse, answers);
}

std::string questionSheets(const std::string& html) {
    return html.substr(0, html.find("<div class=\"last\">"));
}

std::string joinedSpans(const Prose& prose) {
    std::string text;
    for (const Span& span : prose) text += span.text;
    return text;
}

TEST(PaperWording, EachMediumHasItsOwnWords) {
    const LoadedCourse loaded = loadCourse({pageFile(1, "",
                                                     "You: <screen>Press **P**</screen><PAPER>*Draw*</PAPER> it. "
                                                     "`<paper>` a < b\n\nYou: <screen>Gone.</screen>")},
                                           "c");
    const Prose& prose = loaded.course.pages.at(0).dialogue.beforeTask.at(0).blocks.at(0).prose;
    EXPECT_EQ(joinedSpans(prose), "Press P it. <paper> a < b");
    EXPECT_EQ(joinedSpans(onPaper(prose)), "Draw it. <paper> a < b");
    EXPECT_TRUE(loaded.warnings.empty());
    EXPECT_THAT(courseHandout(loaded.course),
                AllOf(HasSubstr("<em>Draw</em>"), Not(HasSubstr("Gone")), Not(HasSubstr("You:</b> </p>"))));
}

TEST(PaperWording, ATagWithoutItsPartnerStaysAndIsWarnedOf) {
    for (const std::string text : {"a <paper>b", "a</screen>", "<screen><paper>a</paper></screen>"}) {
        const LoadedCourse loaded = loadCourse({pageFile(1, "", "You: " + text)}, "c");
        EXPECT_EQ(joinedSpans(loaded.course.pages.at(0).dialogue.beforeTask.at(0).blocks.at(0).prose), text);
        EXPECT_EQ(loaded.warnings.size(), 1) << text;
    }
}

TEST(PaperWording, TheBuiltInCourseAsksPaperForNothingThatOnlyAScreenCanDo) {
    for (const Page& page : builtInCourse().pages) {
        std::string words = page.task ? joinedSpans(onPaper(page.task->prompt)) : "";
        for (const auto* turns : {&page.dialogue.beforeTask, &page.dialogue.afterTask}) {
            for (const Turn& turn : *turns) {
                for (const Block& block : turn.blocks) words += joinedSpans(onPaper(block.prose));
            }
        }
        for (const char* word : {"Press ", "press ", "Drag ", "Click ", "slider", "arrow keys", "<screen>", "<paper>"})
            EXPECT_THAT(words, Not(HasSubstr(word))) << page.file;
    }
}

TEST(Worksheet, KeepsEachClosingExplanationAwayFromItsQuestion) {
    const std::string closing = "there are two jobs";
    const std::string answer = "It slides along the edges";
    const std::string without = worksheetOf("20-29", Answers::None);
    EXPECT_THAT(without, AllOf(HasSubstr(closing), Not(HasSubstr(answer)), Not(HasSubstr("Answer key")),
                               Not(HasSubstr("Question 30"))));
    EXPECT_THAT(questionSheets(without), AllOf(HasSubstr("Question 29"), Not(HasSubstr(closing))));
    const std::string with = worksheetOf("20", Answers::Last);
    EXPECT_THAT(with, AllOf(HasSubstr(closing), HasSubstr(answer), HasSubstr("x = 108")));
    EXPECT_THAT(questionSheets(with), AllOf(Not(HasSubstr(closing)), Not(HasSubstr(answer))));
}

TEST(Worksheet, NoFigureGivesAnAnswerAway) {
    EXPECT_THAT(worksheetOf("24", Answers::None), HasSubstr(">d² 100<"));
    EXPECT_THAT(worksheetOf("23-24", Answers::None), Not(HasSubstr("d² 100")));
    EXPECT_THAT(worksheetOf("94-95", Answers::None), Not(HasSubstr("<figure class=\"question\">")));
    EXPECT_THAT(worksheetOf("41", Answers::None), Not(HasSubstr("<figcaption>")));
}

TEST(Worksheet, ATaskIsDrawnOrIsSaidToBeForTheScreen) {
    const auto drawn = AllOf(HasSubstr("<figure class=\"drawing\">"), Not(HasSubstr("is for the screen")));
    EXPECT_THAT(worksheetOf("3", Answers::None), AllOf(drawn, HasSubstr("y = <span class=\"blank\">")));
    EXPECT_THAT(worksheetOf("103", Answers::None), drawn);
    for (const char* page : {"14", "51", "111", "121"})
        EXPECT_THAT(worksheetOf(page, Answers::None), HasSubstr("is for the screen")) << page;
}

TEST(Worksheet, AKeyToNoQuestionsSaysSo) {
    EXPECT_THAT(worksheetOf("59", Answers::Only), HasSubstr("These pages have no questions."));
    EXPECT_THAT(worksheetOf("58-59", Answers::Only), Not(HasSubstr("These pages have no questions.")));
}

TEST(Worksheet, OnlyTheSeparateKeyHasTheNotesAndTheyStayText) {
    const std::string plan = "21&title=<i>T&notes21=<script>x";
    EXPECT_THAT(worksheetOf(plan, Answers::Only), AllOf(HasSubstr("&lt;script&gt;x"), HasSubstr("<h1>&lt;i&gt;T"),
                                                        HasSubstr("If you said"), Not(HasSubstr("Question 21"))));
    EXPECT_THAT(worksheetOf(plan, Answers::Last), Not(HasSubstr("script&gt;x")));
}

}  // namespace
}  // namespace hitbox
