#include <gmock/gmock.h>

#include "records/hand_in.h"
#include "records/keeper.h"
#include "records/saved_files.h"
#include "support/fixture.h"
#include "support/memory_storage.h"

namespace hitbox {
namespace {

TaskRecord& taskIn(Keeper& keeper) {
    return keeper.work.progress.courses["c"].tasks["p"];
}

TEST(Outcomes, PagesDoneUnderFormatOneStayDoneWhateverHappensLater) {
    CourseProgress record = readProgress(fixture("progress/format-1.json")).courses.at("hitbox");
    EXPECT_EQ(record.outcomeOf("welcome"), TaskOutcome::Unrecorded);
    EXPECT_EQ(record.outcomeOf("four-numbers"), TaskOutcome::Open);
    record.tasks["welcome"].reach(TaskOutcome::Shown);
    EXPECT_THAT(record.pagesDone(), testing::ElementsAre("welcome"));
    EXPECT_THAT(record.pagesOnlyShown(), testing::IsEmpty());
}

TEST(Outcomes, WrongAnswersAreKeptOnceEachAndBounded) {
    TaskRecord task;
    task.addWrongNumber(INFINITY);
    for (int answer = 0; answer < 100; ++answer) task.addWrongNumber(std::floor(answer / 2.0));
    EXPECT_THAT(task.wrongNumbers, testing::ElementsAre(0, 1, 2, 3, 4, 5, 6, 7));
}

TEST(Outcomes, TwoWindowsAddTheirAttemptsOnceAndTheBetterOutcomeWins) {
    MemoryStorage storage;
    Keeper one(&storage, "");
    taskIn(one) = {.attempts = 2, .wrongOptions = {1}};
    one.save();
    Keeper other(&storage, "");
    taskIn(other) = {.outcome = TaskOutcome::Solved, .attempts = 3, .wrongOptions = {1}};
    other.save();
    taskIn(one) = {.outcome = TaskOutcome::Shown, .attempts = 3, .showings = 1, .wrongOptions = {1, 2}};
    one.save();
    other.refresh();
    other.save();
    one.refresh();
    const TaskRecord both{.outcome = TaskOutcome::Solved, .attempts = 4, .showings = 1, .wrongOptions = {1, 2}};
    EXPECT_EQ(taskIn(one), both);
    EXPECT_EQ(taskIn(other), both);

    storage.documents.clear();
    one.work.progress.learner = "Ada";
    one.save();
    EXPECT_EQ(taskIn(one), both) << "a lost file takes nothing away";
}

TEST(Outcomes, AnotherWindowsResetLeavesOnlyWhatCameAfter) {
    MemoryStorage storage;
    Keeper one(&storage, "");
    taskIn(one) = {.outcome = TaskOutcome::Shown, .attempts = 2, .showings = 1, .wrongOptions = {1}};
    one.save();
    Keeper other(&storage, "");
    other.work.progress.courses["c"].reset();
    other.save();
    ++taskIn(one).attempts;
    taskIn(one).addWrongOption(2);
    one.save();
    EXPECT_EQ(taskIn(one), (TaskRecord{.attempts = 1, .wrongOptions = {2}}));
}

TEST(HandIns, FormatTwoOpensWhole) {
    const HandIn handIn = readHandIn(fixture("progress/format-2.json"));
    EXPECT_EQ(handIn.learner, "Zoë Example");
    EXPECT_EQ(handIn.savedAt, 1790000000);
    EXPECT_EQ(handIn.planId, "first-20");
    EXPECT_EQ(handIn.planTitle, "Twenty minutes");
    EXPECT_EQ(handIn.progress.drafts.size(), 2);
    const CourseProgress& record = handIn.progress.courses.at("hitbox");
    EXPECT_EQ(record.tasks.at("four-numbers"), (TaskRecord{TaskOutcome::Hinted, 3, 1, 0, {1}, {8, -2.5}}));
    EXPECT_EQ(record.outcomeOf("gap"), TaskOutcome::Skipped);
    EXPECT_THAT(record.pagesDone(), testing::ElementsAre("four-numbers", "welcome"));
    EXPECT_THAT(record.pagesOnlyShown(), testing::ElementsAre("shadows"));
    EXPECT_EQ(readHandIn(writeHandIn(handIn)), handIn);
    EXPECT_EQ(readProgress({"f", writeProgress(handIn.progress)}), handIn.progress);
}

TEST(HandIns, PlainProgressIsOneWithoutANameOrATime) {
    const NamedFile plain = fixture("progress/format-1.json");
    EXPECT_EQ(readHandIn(plain), (HandIn{.progress = readProgress(plain)}));
}

TEST(HandIns, AreNamedForTheLearnerAndNeverAPath) {
    EXPECT_EQ(writeHandIn({"  Zoë \n O'Example "}).name, "hitbox-Zoë-O'Example.json");
    EXPECT_EQ(writeHandIn({"../a\\b:c"}).name, "hitbox-a-b-c.json");
    EXPECT_EQ(readHandIn(writeHandIn({"../a\\b:c"})).learner, "../a\\b:c");
    EXPECT_EQ(readHandIn(writeHandIn({std::string(5000, 'x')})).learner.size(), kLongestLearnerName);
}

TEST(HandIns, ImportedAgainAndAgainCountNothingTwice) {
    const Progress backup = readProgress(fixture("progress/format-2.json"));
    Versions versions;
    Progress restored = backup;
    restored.courses["hitbox"].resets = 0;
    EXPECT_EQ(withImported({}, backup, versions), restored);

    Progress own = backup;
    own.learner = "Ada";
    own.courses["hitbox"].done.insert("shadows");
    own.courses["hitbox"].tasks["shadows"] = {TaskOutcome::Hinted, 2, 0, 1, {2}};
    EXPECT_EQ(withImported(withImported(own, backup, versions), backup, versions), own);
    EXPECT_EQ(withImported(backup, own, versions).courses, own.courses);
}

}  // namespace
}  // namespace hitbox
