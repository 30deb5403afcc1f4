#include <gmock/gmock.h>

#include "base/text.h"
#include "checker/checking.h"
#include "platform/worker/process_worker.h"

namespace hitbox {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Verdict = CodeReport::Verdict;

CodeReport expectError(const std::string& source, const std::string& cause, int line = 0) {
    CodeReport report = checkSource("rect-rect", source);
    EXPECT_EQ(report.verdict, Verdict::Error) << source;
    EXPECT_THAT(report.message, HasSubstr(cause));
    EXPECT_EQ(report.errorLine, line) << report.message;
    return report;
}

ShapePair failingPair(const CodeReport& report) {
    EXPECT_EQ(report.verdict, Verdict::Fails) << report.message;
    return report.counterexample.value_or(Counterexample{}).pair;
}

TEST(Verdict, AStarterFailsAndIsNotAccusedOfAMistake) {
    for (const CodeTask& task : verdictTasks()) {
        const CodeReport report = checkSource(task.id, task.starter());
        EXPECT_EQ(report.verdict, Verdict::Fails) << task.id;
        EXPECT_EQ(report.mistake, "");
        EXPECT_THAT(report.message, HasSubstr("miss for every pair"));
    }
    EXPECT_EQ(checkSource("rect-rect", "const always = () => true;").mistake, "");
}

TEST(Verdict, AFaultFarFromTheOriginIsShrunkToItsThreshold) {
    const CodeReport report =
        checkSource("point-circle", "const f = (p, c) => p.x < 700 && dist(p.x, p.y, c.x, c.y) <= c.r;");
    const ShapePair pair = failingPair(report);
    EXPECT_EQ(pair.a, makePoint(700, 0));
    EXPECT_EQ(position(pair.b).y, 0);
    EXPECT_EQ(report.mistake, "");
}

TEST(Verdict, AMarginOfAHundredthIsCaught) {
    failingPair(checkSource("point-circle", "const f = (p, c) => dist(p.x, p.y, c.x, c.y) <= c.r + 0.01;"));
}

TEST(Verdict, AnUnknownFieldIsNamed) {
    const CodeReport report =
        checkSource("circle-circle", "const f = (a, b) => dist(a.x, a.y, b.x, b.y) < a.rad + b.rad;");
    EXPECT_THAT(report.message, HasSubstr("'rad', but a circle here has x, y and radius"));
    EXPECT_EQ(expectError("function f(a, b) {\n  return a.spot.x < b.spot.x;\n}", "'spot'", 2).mistake, kUnknownField);
}

TEST(Verdict, AWordIsTrueWhateverItSays) {
    EXPECT_THAT(checkSource("rect-rect", "const f = (a, b) => a.x < b.x ? 'false' : 'no';").message,
                HasSubstr("count as true"));
}

TEST(Verdict, AnswersThatDependOnEarlierCallsAreCalledOut) {
    const CodeReport report = checkSource("point-circle", R"(let hit = false;
        function f(p, c) { if (dist(p.x, p.y, c.x, c.y) <= c.r) hit = true; return hit; })");
    EXPECT_EQ(report.verdict, Verdict::Fails);
    EXPECT_EQ(report.mistake, "");
    EXPECT_THAT(report.message, HasSubstr("an earlier call"));
}

TEST(TouchingRule, ARequiredRuleIsEnforcedWithATouchingCounterexample) {
    EXPECT_EQ(checkSource("rect-rect", kRightRects, Touching::Miss).verdict, Verdict::Passes);
    const CodeReport report = checkSource("rect-rect", kRightRects, Touching::Hit);
    EXPECT_EQ(contactOf(failingPair(report)), Contact::Touching);
    EXPECT_TRUE(report.counterexample && report.counterexample->expected);
    EXPECT_EQ(report.touching, CodeReport::Rule::Miss);
    EXPECT_EQ(report.mistake, "");
}

TEST(TouchingRule, AMixtureIsLocated) {
    const std::string halfOpen =
        "const f = (p, r) => p.x >= r.left && p.x < r.right && p.y >= r.top && p.y < r.bottom;";
    EXPECT_THAT(checkSource("point-rect", halfOpen).message,
                HasSubstr("a hit at the rectangle's left and top edges, but a miss at its right and bottom edges"));
    EXPECT_EQ(checkSource("point-rect", halfOpen, Touching::Hit).verdict, Verdict::Fails);
    EXPECT_EQ(checkSource("point-rect", halfOpen, Touching::Miss).verdict, Verdict::Fails);

    const CodeReport corners = checkSource("circle-rect", R"(function f(c, r) {
        const dx = max(r.left - c.x, 0, c.x - r.right), dy = max(r.top - c.y, 0, c.y - r.bottom);
        return dx && dy ? dx * dx + dy * dy < c.r * c.r : dx + dy <= c.r; })");
    EXPECT_THAT(corners.message, HasSubstr("a hit at the rectangle's edges, but a miss at its corners"));
}

TEST(TouchingRule, RoundingAtAnAngleDoesNotBreakARequiredRule) {
    const std::string rounds = "const f = (p, c) => ((p.x - c.x) / c.r) ** 2 + ((p.y - c.y) / c.r) ** 2 <= 1;";
    EXPECT_EQ(checkSource("point-circle", rounds, Touching::Hit).verdict, Verdict::Passes);
}

TEST(EntryPoint, TwoAttemptsAreAmbiguousUntilOneIsNamed) {
    const std::string source =
        std::string(kRightRects) +
        "function old(a, b) { return a.left < b.right && b.left < a.right || a.top < b.bottom && b.top < a.bottom; }";
    EXPECT_THAT(expectError(source, "More than one").candidates, ElementsAre("collide", "old"));
    EXPECT_EQ(checkSource("rect-rect", source, {}, "collide").verdict, Verdict::Passes);
    EXPECT_EQ(checkSource("rect-rect", source, {}, "old").mistake, "one-axis");
    EXPECT_THAT(checkSource("rect-rect", source, {}, "colide").message, HasSubstr("no function called colide"));
}

TEST(EntryPoint, EveryCandidateCanBeNamed) {
    const std::string longName(70, 'n');
    const std::string source =
        replaced(R"(
        class Box { overlaps(b) { const a = this; return TEST; } }
        class Twin { static meets(a, b) { return TEST; } meets(b) { const a = this; return TEST; } }
        const odd = { 'two\nlines ': (a, b) => TEST, LONG1: (a, b) => TEST, LONG2: (a, b) => TEST };
        function same(a, b) { return TEST; }
        module.exports = { same: (a, b) => TEST };)",
                 "TEST", "a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom");
    const auto checked = [&](const std::string& function) {
        return checkSource("rect-rect", replaced(source, "LONG", longName), {}, function);
    };
    const CodeReport missing = checked("gone");
    EXPECT_TRUE(missing.functionMissing);
    EXPECT_THAT(missing.candidates,
                testing::AllOf(testing::SizeIs(8),
                               testing::IsSupersetOf({"Box.overlaps", "Twin.meets", "Twin.prototype.meets"})));
    for (const std::string& name : missing.candidates) {
        const CodeReport report = checked(name);
        EXPECT_EQ(report.verdict, Verdict::Passes) << report.message;
        EXPECT_EQ(report.function, name);
    }
    EXPECT_EQ(checked("overlaps").function, "Box.overlaps");
    EXPECT_EQ(checked("odd." + longName + "2").verdict, Verdict::Passes);
}

TEST(EntryPoint, OnlyANameThatIsNotThereIsMissing) {
    EXPECT_TRUE(checkSource("rect-rect", "const size = 1;", {}, "f").functionMissing);
    EXPECT_FALSE(checkSource("rect-rect", "const size = 1;").functionMissing);
    EXPECT_FALSE(checkSource("rect-rect", "function f(a, b) {", {}, "f").functionMissing);
    EXPECT_FALSE(checkSource("rect-rect", "function f(a) {}", {}, "f").functionMissing);
}

TEST(EntryPoint, ARightHelperDoesNotExcuseTheFunctionThatCallsIt) {
    const std::string helper = kRightRects;
    EXPECT_EQ(checkSource("rect-rect", helper + "const test = (a, b) => !collide(a, b);").mistake, "inverted");
    expectError(helper + "const test = (a, b) => collide(bounds(a), b);", "bounds", 2);
    expectError(helper + "function test(a, b) { collide(a, b); }", "More than one");
}

TEST(EntryPoint, UnusableSignaturesAreExplained) {
    expectError("", "no function");
    expectError("const f = (a, b, c, d, e) => true;", "takes 5 arguments");
    expectError("async function f(a, b) { return true; }", "async");
    EXPECT_THAT(checkSource("circle-rect", "const f = (a, b, c, d, e, g, h) => a < d;").message,
                HasSubstr("ambiguous"));
}

TEST(ScriptErrors, AreFoundWhereverTheyStand) {
    const std::vector<std::string> lines{"function f(a, b) {",
                                         "  const c = [",
                                         "    1].length;",
                                         "",
                                         "  /* note */",
                                         "  const d = c;",
                                         "  return d;",
                                         "}",
                                         "// end"};
    const auto withLine = [&](const std::string& added, int number) {
        std::string source;
        int count = 0;
        for (const std::string& line : lines) source.append(++count == number ? added + "\n" : "").append(line + "\n");
        return source;
    };
    for (const int number : {1, 2, 5, 7}) {
        expectError(withLine("two words;", number), "Syntax error", number);
        expectError(withLine("let s = 'open;", number), "Syntax error", number);
        if (number > 1) expectError(withLine("missing();", number), "missing", number);
    }
    expectError(withLine("let d;", 7), "Syntax error", 7);
    expectError(withLine("return 1;", 9), "Syntax error", 9);
}

TEST(ScriptErrors, CarryTheirLine) {
    expectError("// one\nfunction f(a, b) {\n  return a.x < ;\n}", "Syntax error", 3);
    expectError("function f(a, b) {\n  return true;\n}\n}\n\n// end", "Syntax error", 4);
    expectError("function f(a, b) {\n  return true;\n\n", "Syntax error", 2);
    expectError("export function f(a, b) {\n\n  return dx < 1;\n}", "dx", 3);
    expectError("\nconsole.log(“hi”);", "curly quote", 2);
    expectError("def collide(a, b):\n    return True", "Syntax error", 1);
    expectError("import { meet } from './shapes.js';\nconst f = (a, b) => meet(a, b);", "meet from ./shapes.js", 2);
    expectError("\nconst { meet } = require('shapes'), f = (a, b) => meet(a, b);", "meet from shapes", 2);
    expectError("function f(a, b) {\n  return a.x < b.x and a.y < b.y;\n}", "no 'and'. Write &&.", 2);
    expectError("function f(a, b) {\n  return a.x =< b.x;\n}", "no '=<'. Write <=.", 2);
    expectError("boolean hits(float x, float y) {\n  return true;\n}", "looks like Java", 1);
    expectError("function f(a, b) { throw 'not done'; }", "not done");
    expectError("function f(a, b) { return !f(b, a); }", "recursion", 1);
}

TEST(Limits, AnEndlessLoopEndsAndLeavesTheCheckerUsable) {
    CodeChecker checker(makeTestWorker());
    checker.check({findCodeTask("rect-rect"), "console.log('before'); function f(a, b) { for (;;); }"});
    awaitChecker(checker);
    const CodeReport report = checker.report().value_or(CodeReport{});
    EXPECT_THAT(report.message, HasSubstr("2 seconds"));
    EXPECT_THAT(report.log, ElementsAre("before"));
    EXPECT_FALSE(checker.canAsk());

    checker.check({findCodeTask("rect-rect"), kRightRects});
    awaitChecker(checker);
    EXPECT_EQ(checker.report().value_or(CodeReport{}).verdict, Verdict::Passes);
}

TEST(Limits, SlownessFloodsAndLongFilesAreErrors) {
    expectError("function f(a, b) { for (const end = Date.now() + 5; Date.now() < end;); return true; }", "too slow");
    expectError("function f(a, b) { try { for (;;) console.log(a); } catch { return true; } }", "floods");
    expectError(kRightRects + std::string(kMaxSourceBytes, ' '), "1 MB");
}

TEST(Limits, AMissingWorkerIsAnError) {
    CodeChecker checker(makeProcessWorker(HITBOX_WORKER "-missing"));
    checker.check({findCodeTask("rect-rect"), kRightRects});
    awaitChecker(checker);
    EXPECT_THAT(checker.report().value_or(CodeReport{}).message, HasSubstr("cannot start"));
}

TEST(Isolation, TheScriptHasNoWayOut) {
    const CodeReport report = checkSource(
        "rect-rect",
        std::string(kRightRects) +
            "console.log(typeof fetch, typeof process, typeof XMLHttpRequest, typeof readFile, typeof load);");
    EXPECT_THAT(report.log, ElementsAre("undefined undefined undefined undefined undefined"));
}

TEST(Isolation, OneSubmissionCannotAffectTheNext) {
    CodeChecker checker(makeTestWorker());
    checker.check({findCodeTask("point-circle"), "Math.hypot = () => 0; Object.prototype.toJSON = () => 7;"});
    awaitChecker(checker);
    checker.check({findCodeTask("point-circle"), "for (;;);"});
    checker.check({findCodeTask("point-circle"), "const f = (p, c) => Math.hypot(p.x - c.x, p.y - c.y) < c.r;"});
    awaitChecker(checker);
    EXPECT_EQ(checker.report().value_or(CodeReport{}).verdict, Verdict::Passes);
}

TEST(Log, IsBoundedAndPrintable) {
    const CodeReport report = checkSource(
        "rect-rect",
        std::string(kRightRects) +
            R"(console.log('a\x1bb', [1, {c: 'd'}], '\ud800'); for (let i = 0; i < 999; i++) console.log('x'.repeat(9999));)");
    EXPECT_EQ(report.verdict, Verdict::Passes);
    ASSERT_EQ(report.log.size(), 50U);
    EXPECT_EQ(report.log[0], "a b [1, {c: \"d\"}] \uFFFD");
    EXPECT_LT(report.log[1].size(), 210U);
}

TEST(Log, AfterAFailureIsThatOfTheCounterexample) {
    const CodeReport report =
        checkSource("point-circle", "console.log('top'); function f(p, c) { console.log(c.r); return p.x == c.x; }");
    EXPECT_THAT(report.log, ElementsAre("top", std::to_string(static_cast<int>(radiusOf(failingPair(report).b)))));
}

TEST(Asking, GivesAnAnswerForEachPairOnce) {
    CodeChecker checker(makeTestWorker());
    EXPECT_FALSE(checker.canAsk());
    checker.check({findCodeTask("point-rect"),
                   "function f(p, r) { if (p.x === 1e-7) throw 1; return p.x === 0.1 + 0.2 && r.x + r.w === 4; }"});
    awaitChecker(checker);
    ASSERT_TRUE(checker.canAsk());

    // Enough different numbers for indices of three digits. The origin is folded in, as this task has none.
    const Shape rect = makeRect(5, 0, 1, 1, 2, 0);
    std::vector<ShapePair> pairs(3000, {makePoint(0, 0), rect});
    for (size_t index = 0; index < pairs.size(); ++index)
        std::get<Point>(pairs[index].a).x = static_cast<double>(index) / 7;
    std::vector<Answer> expected(pairs.size(), Answer::Miss);
    pairs.insert(pairs.end(), {{makePoint(0.1 + 0.2, 0), rect}, {makePoint(1e-7, 0), rect}, {makePoint(0.3, 0), rect}});
    expected.insert(expected.end(), {Answer::Hit, Answer::Threw, Answer::Miss});
    checker.ask(pairs);
    EXPECT_FALSE(checker.canAsk());
    awaitChecker(checker);
    EXPECT_EQ(checker.takeAnswers(), expected);
    EXPECT_FALSE(checker.takeAnswers());

    checker.ask({});
    awaitChecker(checker);
    EXPECT_EQ(checker.takeAnswers(), std::vector<Answer>());
}

TEST(Asking, AFunctionThatBreaksDownThereTurnsTheReportIntoAnError) {
    CodeChecker checker(makeTestWorker());
    checker.check({findCodeTask("point-circle"),
                   "function f(p, c) { while (p.x === 0.1) console.log(); return dist(p.x, p.y, c.x, c.y) < c.r; }"});
    awaitChecker(checker);
    checker.ask({{makePoint(0.1, 0), makeCircle(0, 0, 1)}});
    awaitChecker(checker);
    EXPECT_FALSE(checker.takeAnswers());
    EXPECT_EQ(checker.report().value_or(CodeReport{.verdict = Verdict::Passes}).verdict, Verdict::Error);
}

}  // namespace
}  // namespace hitbox
