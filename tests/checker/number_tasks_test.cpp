#include <gmock/gmock.h>

#include "checker/advice.h"
#include "checker/checking.h"
#include "checker/class_report.h"
#include "checker/number_judge.h"

namespace hitbox {
namespace {

std::span<const CodeTask> tasksOnNumbers() {
    return allCodeTasks().subspan(verdictTasks().size());
}

using NumberSample = testing::TestWithParam<CodeSample>;

TEST_P(NumberSample, PassesOrHasItsMistakeNamed) {
    const CodeSample& sample = GetParam();
    const bool isPython = sample.source.starts_with("def") || sample.source.starts_with("from");
    CodeChecker checker(makeTestWorker());
    checker.check({.task = findCodeTask(sample.task),
                   .source = sample.source,
                   .language = isPython ? Language::Python : Language::JavaScript});
    awaitChecker(checker);
    const CodeReport report = checker.report().value_or(CodeReport{});
    EXPECT_EQ(report.verdict == CodeReport::Verdict::Passes ? "passes" : report.mistake, sample.expected)
        << report.message;
}

INSTANTIATE_TEST_SUITE_P(Samples, NumberSample, testing::ValuesIn(readCodeSamples("numbers.txt")));

TEST(NumberTasks, HitboxsOwnAnswersPassAndStartersFailWithoutBlame) {
    ASSERT_EQ(tasksOnNumbers().size(), 3);
    for (const CodeTask& task : tasksOnNumbers()) {
        const CodeReport own = checkSource(task.id, task.solution(std::nullopt, Language::JavaScript));
        EXPECT_EQ(own.verdict, CodeReport::Verdict::Passes) << own.message;
        EXPECT_GT(own.cases, 3000U);
        const CodeReport starter = checkSource(task.id, task.starter());
        EXPECT_EQ(starter.verdict, CodeReport::Verdict::Fails) << starter.message;
        EXPECT_EQ(starter.mistake, "") << starter.message;
    }
}

TEST(NumberTasks, TheCasesTellEveryFormOfEveryMistakeFromAllOthers) {
    for (const CodeTask& task : tasksOnNumbers()) {
        for (const NumberMistake& mistake : task.numbers->mistakes()) {
            EXPECT_NE(mistakeAdvice(mistake.id), "");
            for (const auto form : mistake.forms) {
                ScriptResult result;
                for (const MovingPair& moving : movingCasesFor(task)) {
                    const Numbers answer = form(moving);
                    result.outcomes.push_back(answer.empty() ? Outcome::Miss : Outcome::Hit);
                    result.values.insert(result.values.end(), answer.begin(), answer.end());
                }
                CodeReport report;
                judgeNumbers(report, task, result, Language::JavaScript);
                EXPECT_EQ(report.mistake, mistake.id) << task.id << ": " << report.message;
            }
        }
    }
}

TEST(NumberTasks, EitherOfTwoEqualPushOutsIsRightAndNoOther) {
    const NumberTask& task = *findCodeTask("push-out")->numbers;
    const MovingPair corner{{makeRect(0, 0, 2, 2), makeRect(1, 1, 4, 4)}};
    EXPECT_TRUE(task.isRight(corner, {-1, 0}));
    EXPECT_TRUE(task.isRight(corner, {0, -1.0005}));
    EXPECT_FALSE(task.isRight(corner, {0, -1.002}));
    EXPECT_FALSE(task.isRight(corner, {-1, -1}));
    EXPECT_FALSE(task.isRight(corner, {0, std::nan("")}));
}

TEST(NumberTasks, ReportsGiveBothAnswers) {
    const NumberExample numbers{.velocity = {4, 0}, .expected = {}, .got = {std::nan("")}};
    const FileReport entry{
        "f.js",
        {.verdict = CodeReport::Verdict::Fails,
         .counterexample = Counterexample{.pair = {makeRect(0, 0, 1, 1), makeRect(2, 1, 1, 1)}, .numbers = numbers}}};
    EXPECT_THAT(jsonLine(entry), testing::HasSubstr(R"("velocity":[4,0],"expected":null,"got":"NaN"})"));
    EXPECT_THAT(csvRow(entry), testing::HasSubstr(R"("rect:0,0,1,1","rect:2,1,1,1",none,NaN,)"));
    EXPECT_THAT(classTable({&entry, 1}), testing::HasSubstr("--move=4,0"));
}

}  // namespace
}  // namespace hitbox
