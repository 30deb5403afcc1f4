#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "checker/advice.h"
#include "checker/checking.h"
#include "pairs/collide.h"

namespace hitbox {
namespace {

/// Wrong under either touching rule, by the geometry itself.
void expectRealDisagreement(const CodeReport& report) {
    ASSERT_TRUE(report.counterexample) << report.message;
    const Counterexample example = report.counterexample.value_or(Counterexample{});
    EXPECT_NE(example.got, example.expected);
    EXPECT_EQ(collides(example.pair.a, example.pair.b, Touching::Hit), example.expected);
    EXPECT_EQ(collides(example.pair.a, example.pair.b, Touching::Miss), example.expected);
}

using RightFunction = testing::TestWithParam<CodeSample>;

TEST_P(RightFunction, PassesWithItsTouchingRule) {
    using Rule = CodeReport::Rule;
    const CodeSample& sample = GetParam();
    const CodeReport report = checkSource(sample.task, sample.source);
    EXPECT_EQ(report.verdict, CodeReport::Verdict::Passes) << report.message;
    EXPECT_EQ(report.touching, sample.expected == "hit"    ? Rule::Hit
                               : sample.expected == "miss" ? Rule::Miss
                                                           : Rule::Mixed)
        << report.message;
    EXPECT_GE(report.cases, 20000U / static_cast<size_t>(findCodeTask(sample.task)->thinning));
}

INSTANTIATE_TEST_SUITE_P(Samples, RightFunction, testing::ValuesIn(readCodeSamples("right.txt")));
INSTANTIATE_TEST_SUITE_P(Slanted, RightFunction, testing::ValuesIn(readCodeSamples("slanted_right.txt")));

using MistakenFunction = testing::TestWithParam<CodeSample>;

TEST_P(MistakenFunction, IsNamedUnderEitherRuleWithASmallCounterexample) {
    const CodeSample& sample = GetParam();
    for (const std::string equals : {"", "="}) {
        const CodeReport report =
            checkSource(sample.task, replaced(replaced(sample.source, "≺", "<" + equals), "≻", ">" + equals));
        SCOPED_TRACE(report.message);
        EXPECT_EQ(report.verdict, CodeReport::Verdict::Fails);
        EXPECT_EQ(report.mistake, sample.expected == "none" ? "" : sample.expected);
        EXPECT_EQ(mistakeAdvice(report.mistake).empty(), report.mistake.empty());
        expectRealDisagreement(report);
        const ShapePair pair = report.counterexample.value_or(Counterexample{}).pair;
        const int forCorners =
            8 * static_cast<int>(takesCorners(pair.b) ? cornersOf(pair.a).size() + cornersOf(pair.b).size() : 0);
        EXPECT_LE(complexityOf(pair),
                  (sample.expected == "truncated" ? 50 : 20) + forCorners + (isTurned(pair.b) ? 10 : 0));
    }
}

INSTANTIATE_TEST_SUITE_P(Samples, MistakenFunction, testing::ValuesIn(readCodeSamples("mistaken.txt")));
INSTANTIATE_TEST_SUITE_P(Slanted, MistakenFunction, testing::ValuesIn(readCodeSamples("slanted_mistaken.txt")));

/// The source with one slip, for every place where one can be made.
std::vector<std::string> mutantsOf(const std::string& source) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 19> kSlips{{
        {" < ", " <= "},       {" <= ", " < "},       {" > ", " < "},           {" <= ", " >= "},  {" + ", " - "},
        {" - ", " + "},        {" * ", " + "},        {" && ", " || "},         {" || ", " && "},  {".y", ".x"},
        {".height", ".width"}, {".bottom", ".right"}, {"Math.max", "Math.min"}, {"Math.abs", ""},  {"Math.sqrt", ""},
        {" / 2", ""},          {" ** 2", " * 2"},     {" > 0", " > 0.125"},     {"false", "true"},
    }};
    std::vector<std::string> mutants;
    for (const auto& [from, to] : kSlips) {
        for (size_t at = source.find(from); at != std::string::npos; at = source.find(from, at + 1)) {
            mutants.push_back(std::string(source).replace(at, from.size(), to));
        }
    }
    return mutants;
}

std::vector<CodeSample> samplesToMutate() {
    std::vector<CodeSample> samples = readCodeSamples("right.txt");
    std::erase_if(samples, [](const CodeSample& sample) { return sample.call.empty(); });
    return samples;
}

using MutatedFunction = testing::TestWithParam<CodeSample>;

TEST_P(MutatedFunction, PassesExactlyWhenAnIndependentJudgeFindsNothingWrong) {
    const CodeSample& sample = GetParam();
    const auto judge = makeTestWorker();
    judge->restart(readSampleFile("judge.js"));
    const auto judged = [&](const std::string& source) {
        judge->post(nlohmann::json{{"task", sample.task}, {"source", source}, {"call", sample.call}}.dump(), 60);
        return awaitReply(*judge).text;
    };
    ASSERT_EQ(judged(sample.source), "right");

    size_t caught = 0;
    for (const std::string& mutant : mutantsOf(sample.source)) {
        const CodeReport report = checkSource(sample.task, mutant);
        SCOPED_TRACE(mutant + report.message);
        EXPECT_EQ(report.verdict == CodeReport::Verdict::Passes ? "right" : "wrong", judged(mutant));
        if (report.verdict != CodeReport::Verdict::Fails) continue;
        expectRealDisagreement(report);
        ++caught;
    }
    EXPECT_GT(caught, 0U);
}

INSTANTIATE_TEST_SUITE_P(Samples, MutatedFunction, testing::ValuesIn(samplesToMutate()));

}  // namespace
}  // namespace hitbox
