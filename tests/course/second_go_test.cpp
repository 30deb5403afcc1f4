// What is recorded of a task, and how one that was shown comes to count.
#include <gmock/gmock.h>

#include "course/course_translation.h"
#include "course/courses.h"
#include "course/facts.h"
#include "course/fresh_task.h"
#include "course/player.h"
#include "course/practice.h"
#include "course/quoted_numbers.h"
#include "records/work.h"

namespace hitbox {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const Course& sharedCourse() {
    static const Course kCourse = builtInCourse();
    return kCourse;
}

std::string wordsOf(const Prose& prose) {
    std::string text;
    for (const Span& span : prose) text += span.text;
    return text;
}

class HonestProgress : public testing::Test {
protected:
    void goToTask(int number) {
        player.jumpTo(*course.indexOfNumber(number));
        player.revealAll();
    }
    void goThroughAnotherPage() {
        goToTask(59);
        player.next();
    }
    TaskRecord task() const { return player.record().tasks.at(player.page().id); }
    TaskOutcome outcome() const { return player.record().outcomeOf(player.page().id); }
    SecondGo offer() const { return player.secondGoAt(player.pageIndex()); }
    size_t rightOption() const {
        return static_cast<size_t>(&player.page().task->rightOption() - player.page().task->options.data());
    }

    const Course& course = sharedCourse();
    Work work;
    Player player{course, work.progress};
};

TEST_F(HonestProgress, AttemptsAndWrongAnswersAreKeptUntilItIsDone) {
    goToTask(2);
    for (const double answer : {50, 50, 71, 71, 70}) player.answerNumber(answer);
    const TaskRecord solved{TaskOutcome::Solved, 3, 0, 0, {2}, {50, 71}};
    EXPECT_EQ(task(), solved);
    player.resetPage();
    player.answerNumber(3);
    player.showMe();
    EXPECT_EQ(task(), solved);
    const Progress before = work.progress;
    EXPECT_TRUE(Player(course, work.progress).visit().solved);
    EXPECT_EQ(work.progress, before) << "reopening is no attempt";
}

TEST_F(HonestProgress, ResetDoesNotHideAHintAndASkippedTaskCanStillBeSolved) {
    goToTask(2);
    player.hint();
    player.resetPage();
    player.answerNumber(70);
    EXPECT_EQ(outcome(), TaskOutcome::Hinted);

    goToTask(5);
    const size_t skipped = player.pageIndex();
    player.next();
    EXPECT_THAT(pagesToTryAgain(course, work.progress), ElementsAre(skipped));
    player.tryAgain(skipped);
    EXPECT_EQ(outcome(), TaskOutcome::Skipped);
    player.choose(rightOption());
    EXPECT_EQ(outcome(), TaskOutcome::Solved);
}

TEST_F(HonestProgress, AShownNumberEarnsItsBadgeOnlyOnFreshNumbers) {
    goToTask(32);
    player.showMe();
    EXPECT_TRUE(player.visit().solved);
    EXPECT_THAT(player.record().badges, IsEmpty());
    EXPECT_THAT(player.record().pagesOnlyShown(), ElementsAre(player.page().id));
    EXPECT_EQ(player.pageAwaitedBy("all five pairs"), &player.page());

    player.tryAgain(player.pageIndex());
    EXPECT_EQ(wordsOf(player.page().task->prompt),
              "The radii are 30 and 15. What is the largest d² between the centres that is still a hit?");
    player.answerNumber(225);
    EXPECT_TRUE(player.taskOpen());
    player.answerNumber(45 * 45);
    EXPECT_THAT(player.record().badges, ElementsAre("all five pairs"));
    EXPECT_EQ(task(), (TaskRecord{TaskOutcome::Hinted, 2, 0, 1}));
}

TEST_F(HonestProgress, NoAnswerThatHasJustBeenShownIsAskedForAgain) {
    goToTask(32);
    std::set<double> answers;
    do {
        EXPECT_TRUE(answers.insert(player.page().task->rightOption().value).second);
        player.showMe();
        player.tryAgain(player.pageIndex());
    } while (offer() == SecondGo::Fresh);
    player.resetPage();
    EXPECT_EQ(answers.size(), 4);
    player.answerNumber(225);
    EXPECT_TRUE(player.visit().solved);
    EXPECT_EQ(outcome(), TaskOutcome::Shown);
}

TEST_F(HonestProgress, AChoiceCountsOnlyAfterAnotherPageAndInAnotherOrder) {
    goToTask(41);
    const size_t index = player.pageIndex();
    player.showMe();
    player.revealAll();
    player.next();
    player.back();
    player.resetPage();
    player.choose(rightOption());
    EXPECT_EQ(offer(), SecondGo::Later);
    EXPECT_THAT(player.record().badges, IsEmpty());

    goThroughAnotherPage();
    player.jumpTo(index);
    EXPECT_FALSE(player.taskShown()) << "it must not open at its answer";
    EXPECT_EQ(outcome(), TaskOutcome::Shown);
    player.resetPage();
    player.revealAll();
    EXPECT_NE(player.visit().optionOrder.at(rightOption()), rightOption());
    player.choose(rightOption());
    EXPECT_EQ(player.record().badges.count("tester"), 1);
}

TEST_F(HonestProgress, ShowingEveryTaskReachesTheEndAndEarnsNoTasksBadge) {
    std::vector<int> pages;
    for (int press = 0; press < 2000 && !player.finished(); ++press) {
        if (pages.empty() || pages.back() != player.page().number) pages.push_back(player.page().number);
        // To play the games and worlds is slow, and only the platform game's badges open GOTOs.
        if (player.taskOpen() && player.page().number < 42) {
            EXPECT_EQ(player.lacking(player.pageIndex()), nullptr);
            player.showMe();
            player.solve();
        }
        player.next();
    }
    EXPECT_TRUE(player.finished());
    EXPECT_THAT(pages, testing::IsSupersetOf({16, 17, 18, 19}));
    EXPECT_THAT(player.record().badges, ElementsAre(course.pages[*course.indexOfNumber(59)].badge));
}

TEST_F(HonestProgress, EveryTaskThatWasShownCanStillBeEarnedAndNoneEarnsItself) {
    for (size_t index = 0; index < course.pages.size(); ++index) {
        const Page& page = course.pages[index];
        if (!page.task) continue;
        SCOPED_TRACE(page.file);
        goToTask(page.number);
        player.showMe();
        player.solve();
        player.revealAll();
        EXPECT_EQ(outcome(), TaskOutcome::Shown);
        EXPECT_EQ(player.record().badges.count(page.badge), 0);
        EXPECT_THAT(player.exits(), testing::Not(IsEmpty()));

        player.take(Exit{});
        player.tryAgain(index);
        EXPECT_TRUE(player.taskOpen());
        EXPECT_FALSE(player.goalMet());
        EXPECT_FALSE(player.hasPuzzle() && player.visit().puzzle.filling == page.task->puzzle.solution);
        page.task->isQuestion() ? player.choose(rightOption()) : player.solve();
        EXPECT_EQ(outcome(), TaskOutcome::Hinted);
        EXPECT_EQ(player.record().badges.count(page.badge), page.badge.empty() ? 0 : 1);
    }
}

TEST_F(HonestProgress, TryingPagesAgainLeadsBackToTheVeryTurnThatWasLeft) {
    for (const int number : {2, 32}) {
        goToTask(number);
        player.showMe();
    }
    player.jumpTo(*course.indexOfNumber(20));
    player.next();
    for (const int number : {2, 32}) player.tryAgain(*course.indexOfNumber(number));
    EXPECT_EQ(player.pageToReturnTo(), &course.pages[*course.indexOfNumber(20)]);
    player.returnFromTryingAgain();
    EXPECT_EQ(player.page().number, 20);
    EXPECT_EQ(player.visit().turnsShown, 2);
    EXPECT_EQ(player.pageToReturnTo(), nullptr);

    player.tryAgain(*course.indexOfNumber(2));
    player.next();
    EXPECT_EQ(player.pageToReturnTo(), nullptr) << "they have chosen to go on from there";
}

TEST_F(HonestProgress, AChangeOfLanguageKeepsTheFreshNumbersAndWhatWasJustShown) {
    auto english = std::make_unique<Player>(course, work.progress);
    for (const int number : {41, 32}) {
        english->jumpTo(*course.indexOfNumber(number));
        english->revealAll();
        english->showMe();
    }
    english->tryAgain(english->pageIndex());
    const std::string prompt = wordsOf(english->page().task->prompt);

    const Course inSpanish = translated(course, "es");
    Player spanish(inSpanish, work.progress);
    spanish.carryOnFrom(*english);
    english.reset();
    EXPECT_EQ(spanish.secondGoAt(*course.indexOfNumber(41)), SecondGo::Later);
    EXPECT_NE(wordsOf(spanish.page().task->prompt), prompt);
    EXPECT_THAT(wordsOf(spanish.page().task->prompt), testing::HasSubstr("30"));
    spanish.answerNumber(45 * 45);
    EXPECT_THAT(spanish.record().badges, ElementsAre("all five pairs"));
}

TEST_F(HonestProgress, TheShownCodeIsSetAsideAtTheSecondGoButOnesOwnStays) {
    goToTask(13);
    const size_t index = player.pageIndex();
    const Task& code = *player.page().task;
    player.showMe();
    player.solve();
    goThroughAnotherPage();
    player.tryAgain(index);
    const std::string key = course.id + "/" + player.page().id;
    std::string& draft = work.progress.drafts[key];
    draft = "function half() {";
    player.setCopiedCodeAside(work);
    EXPECT_EQ(draft, "function half() {");
    draft = "// mine\n" + replaced(code.solvedSource, "  ", "\t");
    player.setCopiedCodeAside(work);
    EXPECT_EQ(draft, code.starter.source);
    EXPECT_EQ(work.versions[key].size(), 1);
}

TEST_F(HonestProgress, PresentingRecordsNothingAndEachSideKeepsItsPlace) {
    goToTask(2);
    player.answerNumber(50);
    const Progress own = work.progress;
    player.setPresenting(true);
    player.hint();
    player.answerNumber(80);
    goToTask(4);
    player.choose(0);
    goToTask(60);
    player.fill(player.page().task->puzzle.solution);
    goToTask(32);
    player.showMe();
    EXPECT_EQ(player.record().badges.size(), 1) << "the class still sees its badge";
    player.setPresenting(false);
    EXPECT_EQ(work.progress, own);
    EXPECT_EQ(player.page().number, 2);
    EXPECT_THAT(player.visit().tried, ElementsAre(2));

    player.setPresenting(true);
    EXPECT_EQ(player.page().number, 32);
    player.setPresenting(false);
    goToTask(3);
    player.setPresenting(true);
    EXPECT_EQ(player.page().number, 3);

    Progress blank;
    Player(course, blank, /*presenting=*/true).jumpTo(4);
    EXPECT_EQ(blank, Progress{});
}

TEST_F(HonestProgress, PracticeBringsBackWhatWasShownOrMissed) {
    Random random(3);
    WeakSpots& spots = work.progress.weakSpots;
    EXPECT_FALSE(askOwedQuestion(random, spots, Syllabus::EveryShape));
    goToTask(32);
    player.showMe();
    const Question question = askOwedQuestion(random, spots, Syllabus::FirstShapes).value();
    EXPECT_EQ(question.topic, "circle-circle");
    recordAnswer(spots, question, question.right);
    EXPECT_FALSE(askOwedQuestion(random, spots, Syllabus::FirstShapes));

    goToTask(12);
    player.answerNumber(1);
    EXPECT_EQ(spots["rect-origin"], 1);
    recordAnswer(spots, question, std::nullopt);
    EXPECT_EQ(spots["circle-circle"], 1);
}

TEST(FreshTasks, EachStartsUndoneAndIsDoneByItsOwnSolution) {
    std::set<int> varied;
    for (const Page& page : sharedCourse().pages) {
        for (const Page& fresh : freshTasks(page, "en")) {
            varied.insert(page.number);
            const Task& task = *fresh.task;
            if (task.kind == TaskKind::Number) {
                EXPECT_NE(task.rightOption().value, page.task->rightOption().value) << page.file;
                continue;
            }
            EXPECT_FALSE(isMet(task.goal, sceneFacts(fresh.scene))) << page.file;
            EXPECT_TRUE(isMet(task.goal, sceneFacts(task.solvedScene))) << page.file;
        }
    }
    EXPECT_THAT(varied, testing::IsSupersetOf({1, 2, 12, 21, 28, 32, 49, 120}));
    EXPECT_EQ(varied.count(36) + varied.count(71) + varied.count(97), 0);
    EXPECT_THAT(freshTasks(sharedCourse().pages.front(), "fi"), IsEmpty());
}

TEST(FreshTasks, WordsAreKeptOnlyWhileTheyAreSureToBeTrue) {
    const auto changed = [](const std::string& text, bool mirrored = false) {
        const std::optional<Prose> prose = requoted(plainProse(text), {{{20, 26}, {-10, -13}, {7.5, 9.75}}, mirrored});
        return prose ? wordsOf(*prose) : "dropped";
    };
    EXPECT_EQ(changed("From (20, -10) to x1 = 7.5, then d2 is 20-20."),
              "From (26, -13) to x1 = 9.75, then d2 is 26-26.");
    EXPECT_EQ(changed("Go left by 20."), "Go left by 26.");
    for (const char* doubtful : {"It is 21.", "It is 20,20.", "It is Twenty.", "Mide dieciséis."})
        EXPECT_EQ(changed(doubtful), "dropped");
    EXPECT_EQ(changed("The top-left corner", true), "dropped");
    EXPECT_EQ(changed("A bright upright box", true), "A bright upright box");
}

}  // namespace
}  // namespace hitbox
