#include <gmock/gmock.h>
#include <unistd.h>

#include "base/text.h"
#include "checker/advice.h"
#include "classroom/class_tables.h"
#include "classroom/feedback.h"
#include "course/course_file.h"
#include "figure/svg.h"
#include "platform/worker/process_worker.h"
#include "support/sample_class.h"

namespace hitbox {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

class Findings : public ::testing::Test {
protected:
    const Page& firstPageOf(TaskKind kind) const {
        return *std::find_if(course.pages.begin(), course.pages.end(),
                             [&](const Page& page) { return page.task && page.task->kind == kind; });
    }

    void handIn(const std::string& learner, const Page& page, const TaskRecord& task, const std::string& draft = "") {
        HandIn own{.learner = learner};
        CourseProgress& record = own.progress.courses[course.id];
        record.tasks[page.id] = task;
        if (task.outcome >= TaskOutcome::Hinted) record.done.insert(page.id);
        if (!draft.empty()) own.progress.drafts[course.id + "/" + page.id] = draft;
        files.push_back(workFileInMemory(writeHandIn(own)));
    }

    void handInCode(const std::string& learner, const std::string& source) {
        files.push_back(workFileInMemory({"class/" + learner + "/game.js", source}));
    }

    static void start(Homework& homework) {
        homework.start(1, [] { return makeProcessWorker(HITBOX_WORKER); });
    }

    static void finish(Homework& homework) {
        for (start(homework); homework.running(); homework.poll()) usleep(1000);
    }

    const Course course = builtInCourse();
    std::vector<WorkFile> files;
};

TEST_F(Findings, StuckIsShownSkippedOrGivenUpAndAWrongAnswerCountsOnceALearner) {
    const Page& page = firstPageOf(TaskKind::Number);
    handIn("a", page, {.outcome = TaskOutcome::Solved, .attempts = 1});
    handIn("b", page, {.outcome = TaskOutcome::Hinted, .attempts = 3, .wrongNumbers = {777, 888}});
    handIn("c", page, {.outcome = TaskOutcome::Shown, .attempts = 1, .wrongNumbers = {888}});
    handIn("d", page, {.outcome = TaskOutcome::Skipped});
    handIn("e", page, {.attempts = 1, .wrongOptions = {99}});
    const ClassWork work = readClass(files);
    const ClassStanding standing = standingOf(work, course);
    ASSERT_EQ(standing.pages.size(), 1U);
    const PageStanding& only = standing.pages[0];
    EXPECT_EQ(only.standings,
              std::vector({Standing::Solved, Standing::Hinted, Standing::Shown, Standing::Skipped, Standing::Begun}));
    EXPECT_EQ(only.stuck, 3U);
    ASSERT_EQ(only.wrongAnswers.size(), 2U);
    EXPECT_EQ(answerText(page, only.wrongAnswers[0]), "888");
    EXPECT_EQ(only.wrongAnswers[0].learners, 2U);
}

TEST_F(Findings, EveryQuestionAndAnswerOfTheCourseHasWords) {
    for (const Page& page : course.pages) {
        if (!page.task || !page.task->isQuestion()) continue;
        EXPECT_NE(questionText(page), "") << page.id;
        for (size_t option = 0; page.task->kind != TaskKind::Number && option < page.task->options.size(); ++option)
            EXPECT_NE(answerText(page, {.option = option}), "") << page.id;
    }
}

TEST_F(Findings, NamesStayTextInTheSpreadsheetAndOnTheSheets) {
    const Page& page = firstPageOf(TaskKind::Number);
    handIn("=1+1", page, {.outcome = TaskOutcome::Solved});
    handIn(R"(Lee, "Ann" <b>)", page, {.outcome = TaskOutcome::Shown});
    const ClassWork work = readClass(files);
    const ClassStanding standing = standingOf(work, course);
    const std::string csv = classCsv({work, course, standing});
    EXPECT_THAT(csv, StartsWith("\uFEFFlearner,"));
    EXPECT_THAT(csv, HasSubstr("\r\n'=1+1,,1,0,0,0,0,,solved\r\n\"Lee, \"\"Ann\"\" <b>\",,0,0,1,0,0,,shown\r\n"));
    EXPECT_THAT(classCsv({work, course, standing}, CsvSeparator::Semicolon), HasSubstr("'=1+1;;1;0;"));
    EXPECT_THAT(feedbackSheets(work.learners, course, Homework(work, course)), HasSubstr("&lt;b&gt;</h1>"));
}

TEST_F(Findings, HomeworkIsGroupedByMistakeAndEachSheetHasItsOwn) {
    handInCode("Ann", sampleFunction(kRightCondition));
    handInCode("Ben", sampleFunction("dx * dx + dy * dy <= c.radius"));
    handInCode("Cy", sampleFunction(kSquareCondition));
    handInCode("Di", sampleFunction(kSquareCondition));
    handInCode("Ed", "function (");
    const ClassWork work = readClass(files);
    Homework homework(work, course);
    finish(homework);
    ASSERT_EQ(homework.taskOfFiles()->id, "circle-rect");
    const std::vector<HomeworkGroup> groups = homework.results().at(0).groups;
    ASSERT_EQ(groups.size(), 4U);
    EXPECT_EQ(groups[0].mistake, "circle-as-square");
    EXPECT_EQ(groups[0].pieces.size(), 2U);
    EXPECT_EQ(groups[2].kind, HomeworkGroup::Kind::Error);
    EXPECT_EQ(groups[3].kind, HomeworkGroup::Kind::Passes);

    const std::string sheet = feedbackSheets({&work.learners[2], 1}, course, homework);
    EXPECT_THAT(sheet, HasSubstr("<svg"));
    EXPECT_THAT(sheet, HasSubstr(xmlEscaped(mistakeAdvice("circle-as-square"))));
    EXPECT_THAT(sheet, HasSubstr("Revisit page"));
    EXPECT_THAT(feedbackSheets({work.learners.data(), 1}, course, homework), Not(HasSubstr("<svg")));
}

TEST_F(Findings, CodeIsCheckedWhateverItsProgressClaimsAndACancelledCheckCarriesOn) {
    const Page& page = firstPageOf(TaskKind::Code);
    handIn("Ann", page, {.outcome = TaskOutcome::Solved}, "const collide = (a, b) => a.x < b.x");
    handIn("Ben", page, {}, page.task->solvedSource);
    handIn("Cy", page, {}, page.task->starter.source);
    const ClassWork work = readClass(files);
    Homework homework(work, course);
    ASSERT_EQ(homework.total(), 2U);
    start(homework);
    homework.poll();
    homework.cancel();
    EXPECT_TRUE(homework.isWaiting(work.learners[1]));
    EXPECT_THAT(feedbackSheets(work.learners, course, homework), HasSubstr("not been checked"));
    finish(homework);
    EXPECT_NE(homework.resultsOf(work.learners[0]).at(0)->report->verdict, CodeReport::Verdict::Passes);
    EXPECT_EQ(homework.resultsOf(work.learners[1]).at(0)->report->verdict, CodeReport::Verdict::Passes);
}

TEST_F(Findings, TheTaskIsWorkedOutFromWhatTheCodeDoesWhenItsWordsSayNothing) {
    handInCode("Ann", "const f = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) <= a.r + b.r");
    const ClassWork work = readClass(files);
    Homework homework(work, course);
    finish(homework);
    EXPECT_EQ(homework.taskOfFiles()->id, "circle-circle");
    EXPECT_EQ(homework.results().at(0).groups.at(0).kind, HomeworkGroup::Kind::Passes);
}

}  // namespace
}  // namespace hitbox
