// A learner's own lines with their values, and that recording them changes nothing.

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include "base/text.h"
#include "checker/checking.h"
#include "checker/languages.h"
#include "checker/own_listing.h"

namespace hitbox {
namespace {

using testing::HasSubstr;

Submission ownSubmission(std::string name, std::string source) {
    return {.task = findCodeTask("rect-rect"), .source = std::move(source), .fileName = std::move(name)};
}

/// The function f of a file, called as its first way.
class OwnCode {
public:
    OwnCode(const std::string& name, const std::string& source) : source_(printableSource(source)) {
        live_.use({ownSubmission(name, source), {.task = findCodeTask("rect-rect"), .function = "f"}});
    }

    /// With A at this x, and B at 5.
    LiveResult recordAt(double x) {
        live_.record({makeRect(x, 0, 10, 10), makeRect(5, 0, 10, 10)});
        for (;; usleep(500)) {
            if (std::optional<LiveResult> result = live_.poll()) return *result;
        }
    }

    /// Each line's number, "-" if it was not reached or "<" if it returned, and its notes.
    std::string listingAt(double x, std::optional<size_t> stop = std::nullopt) {
        std::string text;
        for (const OwnLine& line : ownListing(source_, recordAt(x).recording, stop)) {
            constexpr std::array kMarks{"", "<", "-"};
            if (line.notes.empty() && line.flow == OwnLine::Flow::Runs) continue;
            text += fmt::format("{}{}", line.number, kMarks[static_cast<size_t>(line.flow)]);
            for (const OwnNote& note : line.notes)
                text += fmt::format(" [{}]", trimmed(note.values + " " + note.outcome));
            text += "\n";
        }
        return replaced(text, "\u00A0", " ");
    }

private:
    std::vector<std::string> source_;
    LiveFunction live_{makeTestWorker()};
};

TEST(OwnLines, ShowValuesBranchesHelpersAndTheReturn) {
    OwnCode code("game.html", R"(<p>A game</p>
<script>
const half = (n) => n / 2;
function f(a, b) {
  const gap = Math.abs(a.x - b.x);
  if (gap >= half(a.width) + half(b.width)) {
    return false;
  }
  return a.y > b.y + b.height &&
    b.y < a.y;
}
</script>)");
    EXPECT_EQ(code.listingAt(-2), R"(5 [gap = Math.abs(-2 - 5) → 7]
6 [7 >= half(10) + half(10) → 7 >= 10 → false goes past]
7- [not reached]
9 [0 > 0 + 10 → 0 > 10 → false]
10< [b.y < a.y not looked at] [false ← returned]
3 [call 1: n = 10; 10 / 2 → 5] [call 2: n = 10; 10 / 2 → 5]
)");
    EXPECT_THAT(code.listingAt(40), HasSubstr("→ true goes in]\n7< [false ← returned]\n9- [not reached]\n10-\n"));
}

TEST(OwnLines, ShowOneTurnOfALoopInBothLanguages) {
    OwnCode typed("a.ts", R"(interface Box { x: number }
function f(a: Box, b: Box): boolean {
  for (const step of [1, 2, 3] as number[]) {
    if (a.x + step > b.x) return true;
  }
  return false;
})");
    EXPECT_THAT(typed.listingAt(0), HasSubstr("3 [step = 3 turn 3 of 3]\n4 [0 + 3 > 5 → 3 > 5 → false goes past]\n6<"));
    OwnCode python("a.py", R"(def f(a, b):
    for step in [1, 2, 3]:
        if a.x + step > b.x or a.y < 0:
            return True
    return False
)");
    EXPECT_EQ(python.listingAt(4), R"(2 [step = 2 turn 2 of 2]
3 [4 + 2 > 5 → 6 > 5 → True] [a.y < 0 not looked at] [True goes in]
4< [True ← returned]
5- [not reached]
)");
    EXPECT_EQ(python.listingAt(4, 3), "2 [step = 1 turn 1 of 2]\n3 [4 + 1 > 5 → 5 > 5 → False]\n");
}

TEST(OwnLines, RecoverFromAnEndlessLoopAThrowAndAHugeValue) {
    OwnCode script("a.js", R"(function f(a, b) {
  while (a.x === 701) {}
  if (a.x === 702) return a.no.such;
  if (a.x === 703) { const text = 'ab'.repeat(1e6), items = new Array(1e9), number = 7n ** 9999n; }
  return a.x < b.x;
})");
    OwnCode python("a.py", R"(def f(a, b):
    while a.x == 701: pass
    if a.x == 702: 1 / 0
    if a.x == 703: text = "ab" * 10 ** 6; items = [0] * 10 ** 6; number = 7 ** 9999
    return a.x < b.x
)");
    for (OwnCode* code : {&script, &python}) {
        EXPECT_THAT(code->recordAt(701).trouble, HasSubstr("never ends"));
        EXPECT_THAT(code->listingAt(703), testing::AllOf(HasSubstr("5< [703 < 5"), testing::SizeIs(testing::Lt(900))));
        EXPECT_EQ(code->recordAt(0).outcomes, std::vector{Outcome::Hit});
    }
    EXPECT_EQ(python.recordAt(702).troubleLine, 3);
    EXPECT_THAT(python.recordAt(702).trouble, HasSubstr("ZeroDivisionError"));
}

TEST(OwnLines, GetANewEngineAfterOneIsLost) {
    OwnCode code("a.py", "def f(a, b):\n    if a.x == 701: hoard = [0] * 10 ** 9\n    return a.x < b.x\n");
    EXPECT_THAT(code.recordAt(701).trouble, HasSubstr("512 MB"));
    EXPECT_EQ(code.recordAt(0).outcomes, std::vector{Outcome::Hit});
}

/// One file in two workers, with probes and without.
class Twins {
public:
    explicit Twins(const Submission& submission) {
        const Language language = languageOf(submission).checkedAs.value_or(Language::JavaScript);
        plain.reset(language);
        probed.reset(language);
        plain.load(submission, keep(0));
        probed.loadForTracing(submission, keep(1));
    }

    LearnerScript::Then keep(size_t twin) {
        return [this, twin](const ScriptResult& result) { results[twin] = result; };
    }

    /// Waits for both, and expects the same of them. Returns whether they can go on.
    bool agree() {
        std::array<std::string, 2> failures;
        for (; plain.busy() || probed.busy(); usleep(200)) {
            if (const auto failure = plain.poll()) failures[0] = failure->message;
            if (const auto failure = probed.poll()) failures[1] = failure->message;
        }
        EXPECT_EQ(failures[0], failures[1]);
        EXPECT_EQ(results[0].outcomes, results[1].outcomes);
        EXPECT_EQ(results[0].absentFields, results[1].absentFields);
        log = plain.takeLog();
        EXPECT_EQ(log, probed.takeLog());
        return failures[0].empty() && failures[1].empty();
    }

    LearnerScript plain{makeTestWorker()};
    LearnerScript probed{makeTestWorker()};
    std::array<ScriptResult, 2> results;
    std::vector<std::string> log;
};

/// Every way of every function on the samples, and then some calls of each function with the recorder on.
/// Returns how many steps were recorded.
size_t expectNoChange(const Submission& submission) {
    const CodeTask& task = *submission.task;
    Twins twins(submission);
    if (!twins.agree()) return 0;
    twins.plain.survey(task, std::nullopt, "", twins.keep(0));
    twins.probed.survey(task, std::nullopt, "", twins.keep(1));
    if (!twins.agree()) return 0;
    const auto answersOf = [](const ScriptResult& survey) {
        std::vector<std::vector<Outcome>> answers;
        for (const SurveyedFunction& function : survey.functions) {
            for (const Trial& way : function.ways) answers.push_back(way.outcomes);
        }
        return answers;
    };
    EXPECT_EQ(answersOf(twins.results[0]), answersOf(twins.results[1]));

    size_t steps = 0;
    const std::vector<ShapePair>& pairs = samplesFor(task).pairs;
    for (const SurveyedFunction& function : std::exchange(twins.results[0].functions, {})) {
        const Call call{.task = &task, .function = function.name};
        const bool answers = !function.ways.empty() && !function.ways.front().thrown;
        for (size_t index = 0; answers && index < pairs.size(); index += pairs.size() / 6) {
            twins.plain.run(call, {&pairs[index], 1}, twins.keep(0));
            twins.probed.trace(call, {pairs[index]}, twins.keep(1));
            if (!twins.agree()) return steps;
            steps += twins.results[1].recording.steps.size();
        }
    }
    return steps;
}

using RecordedSamples = testing::TestWithParam<std::string>;

TEST_P(RecordedSamples, AnswerAsTheyDoUnrecorded) {
    const std::vector<CodeSample> samples = readCodeSamples(GetParam() + ".txt");
    // Each takes two new workers.
    constexpr size_t kOneIn = 4;
    size_t withSteps = 0;
    for (size_t index = 0; index < samples.size(); index += kOneIn) {
        const CodeSample& sample = samples[index];
        SCOPED_TRACE(sample.title);
        const Submission submission{.task = findCodeTask(sample.task),
                                    .source = sample.source,
                                    .fileName = GetParam() == "as_written" ? sample.title : "",
                                    .language = GetParam() == "python" ? Language::Python : Language::JavaScript};
        if (expectNoChange(submission) > 0) ++withSteps;
    }
    EXPECT_GT(withSteps, samples.size() / kOneIn / 2);
}

INSTANTIATE_TEST_SUITE_P(Files, RecordedSamples, testing::Values("right", "as_written", "python"));

/// Each function is a hit only if everything happened once, and in its order.
TEST(Recording, KeepsShortCircuitsGettersAndOrder) {
    OwnCode script("a.js", R"(function f(a, b) {
  'use strict';
  let log = ''
  const note = (mark, value) => (log += mark, value)
  const thing = { get g() { return note('g', 1) }, valueOf() { return note('v', 2) }, toString() { return note('s', '') },
                  own() { return this === thing } }
  const named = () => 0, copy = thing, spy = new Proxy({}, { ownKeys: () => note('k', []) })
  note('a', 0) && note('X'); note('b', 1) || note('X'); note('c', null)?.x.y; note('d', 0) ?? note('X')
  let i = 0; const list = [0, 0]; list[i++] = i++ + thing.g * thing
  outer: for (const p of [1, 2]) for (;;) { note(p); continue outer }
  try { note('t', undefined).x } catch { note('u') }
  const strict = (function () { return this })() === undefined
  return log === 'abcdgv12tu' && list[0] === 3 && thing.own() && named.name === 'named' && strict &&
    typeof nowhere === 'undefined' && a.x < b.x
})");
    OwnCode python("a.py", R"(def f(a, b):
    "Its words."
    log = []
    class Thing:
        def __init__(self, mark, truth): self.mark, self.truth = mark, truth
        def __bool__(self): log.append(self.mark); return self.truth
        def __repr__(self): log.append("r"); return ""
        @property
        def g(self): log.append("g"); return 1
    no, yes = Thing("n", False), Thing("y", True)
    if no and yes: log.append("X")
    kept = yes or no
    while not (yes or no): log.append("X")
    first = any(each for each in (no, yes, no))
    chained = 5 < no.g < yes.g
    return "".join(log) == "nyynyg" and kept is yes and f.__doc__ == "Its words." and a.x < b.x
)");
    for (OwnCode* code : {&script, &python}) {
        const LiveResult result = code->recordAt(0);
        EXPECT_EQ(result.outcomes, std::vector{Outcome::Hit}) << code->listingAt(0) << result.trouble;
        EXPECT_GT(result.recording.steps.size(), 20U);
    }
}

}  // namespace
}  // namespace hitbox
