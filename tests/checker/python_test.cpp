#include <gmock/gmock.h>

#include "checker/checking.h"

namespace hitbox {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

CodeReport checkPython(std::string_view task, std::string source, std::vector<NamedFile> siblings = {}) {
    CodeChecker checker(makeTestWorker());
    checker.check({.task = findCodeTask(task),
                   .source = std::move(source),
                   .language = Language::Python,
                   .siblings = std::move(siblings)});
    awaitChecker(checker);
    return checker.report().value_or(CodeReport{.message = "no report"});
}

using PythonSample = testing::TestWithParam<CodeSample>;

TEST_P(PythonSample, PassesOrHasItsMistakeNamed) {
    const CodeSample& sample = GetParam();
    const CodeReport report = checkPython(sample.task, sample.source);
    EXPECT_EQ(report.verdict == CodeReport::Verdict::Passes ? "passes" : report.mistake, sample.expected)
        << report.message;
}

INSTANTIATE_TEST_SUITE_P(Samples, PythonSample, testing::ValuesIn(readCodeSamples("python.txt")));

TEST(Python, EveryTasksListingPassesAndItsStarterFails) {
    for (const CodeTask& task : allCodeTasks()) {
        const CodeReport listed = checkPython(task.id, task.solution(std::nullopt, Language::Python));
        EXPECT_EQ(listed.verdict, CodeReport::Verdict::Passes) << task.id << ": " << listed.message;
        const CodeReport starter = checkPython(task.id, task.starter(Language::Python));
        EXPECT_EQ(starter.verdict, CodeReport::Verdict::Fails) << task.id << ": " << starter.message;
    }
}

TEST(Python, GetsTheReportThatJavaScriptGets) {
    const std::string condition = "(a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= a.radius + b.radius";
    const CodeReport python = checkPython("circle-circle", "def hit(a, b):\n    return " + condition);
    const CodeReport javaScript = checkSource("circle-circle", "function hit(a, b) { return " + condition + " }");
    EXPECT_EQ(python.mistake, "radius-not-squared");
    EXPECT_EQ(python.message, javaScript.message);
}

TEST(Python, FindsAnotherConvention) {
    const CodeReport report = checkPython("rect-rect", R"(def hit(a, b):
    return abs(a.x - b.x) * 2 < a.w + b.w and abs(a.y - b.y) * 2 < a.h + b.h)");
    EXPECT_EQ(report.verdict, CodeReport::Verdict::Fails);
    EXPECT_EQ(report.rightIf, Convention::Centred);
}

TEST(Python, TakesHelpersFromSiblingsAndNamesOneThatIsMissing) {
    const std::string source =
        "from lib.maths import gap\nimport sizes\ndef hit(a, b):\n    return gap(a, b) <= sizes.ONE * (a.r + b.r)\n";
    const NamedFile maths{"lib/maths.py", "from math import *\ndef gap(a, b): return hypot(a.x - b.x, a.y - b.y)\n"};
    const NamedFile sizes{"sizes.py", "ONE = 1\nwhile True: pass\n"};
    EXPECT_THAT(checkPython("circle-circle", source, {maths, sizes}).message, HasSubstr("uses code from lib/maths.py"));
    EXPECT_THAT(checkPython("circle-circle", source, {sizes}).message, HasSubstr("needs gap from lib.maths"));
}

TEST(Python, SaysWhereAndWhyItCannotRun) {
    struct Fault {
        const char* body;
        int line;
        const char* advice;
    };
    for (const Fault& fault :
         std::initializer_list<Fault>{{"return True", 2, "must start further in"},
                                      {"  x = 1\n    return x", 3, "further in than the one above"},
                                      {"    if a:\n        x = 1\n      return x", 4, "level with none"},
                                      {"        x = 1\n\treturn x", 3, "tabs and spaces"},
                                      {"  x = 1\nreturn x", 3, "outside the function"},
                                      {"  if a.x < b.x\n    return True", 2, "starts with if must end with a colon"},
                                      {"  if a.x = b.x:\n    return True", 2, "write =="},
                                      {"  return a.x && b.x", 2, "Write and"},
                                      {"  x = a.x + b.w\n  return true", 3, "Write True"},
                                      {"  return a.x – b.x", 2, "long dash"},
                                      {"  x = (a.x +\n  b.x\n", 2, "never closed"},
                                      {"  x = 0\n  return a.w < b.w / x", 3, "ZeroDivisionError"},
                                      {"  return hit(b, a)", 2, "recursion"},
                                      {"  while a: print(b)", 0, "10,000 lines"},
                                      {"  return [a] * 10 ** 10", 0, "512 MB"}}) {
        const CodeReport report = checkPython("rect-rect", std::string("def hit(a, b):\n") + fault.body);
        EXPECT_EQ(report.verdict, CodeReport::Verdict::Error) << fault.body;
        EXPECT_EQ(report.errorLine, fault.line) << fault.body;
        EXPECT_THAT(report.message, HasSubstr(fault.advice));
    }
}

TEST(Python, KeepsWhatIsPrintedAtTheTopAndForTheCounterexample) {
    const CodeReport report =
        checkPython("point-circle", "def hit(p, c):\n  print(c, end='')\n  return False\nprint(6 * 7)");
    EXPECT_THAT(report.log, ElementsAre("42", testing::StartsWith("circle(x=")));
}

}  // namespace
}  // namespace hitbox
