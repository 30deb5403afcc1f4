// Files as people write them: whole games, pages, other conventions, and helpers in other files.

#include <gmock/gmock.h>

#include <map>

#include <unistd.h>
#include "base/text.h"
#include "checker/checker_pool.h"
#include "checker/checking.h"
#include "checker/gathering.h"

namespace hitbox {
namespace {

using testing::HasSubstr;

CodeReport checkWhole(Submission submission) {
    CodeChecker checker(makeTestWorker());
    checker.check(std::move(submission));
    awaitChecker(checker);
    return checker.report().value_or(CodeReport{});
}

std::string_view outcomeOf(const CodeReport& report) {
    constexpr std::array<std::string_view, 3> kVerdicts{"passes", "fails", "error"};
    if (report.rightIf && report.verdict == CodeReport::Verdict::Fails) return nameOf(*report.rightIf);
    return kVerdicts[static_cast<size_t>(report.verdict)];
}

Submission submissionOf(const CodeSample& sample) {
    return {.task = findCodeTask(sample.task), .source = sample.source, .fileName = sample.title};
}

using FileAsWritten = testing::TestWithParam<CodeSample>;

TEST_P(FileAsWritten, GetsItsVerdictAndPassesUnderItsConvention) {
    Submission submission = submissionOf(GetParam());
    const CodeReport report = checkWhole(submission);
    EXPECT_EQ(outcomeOf(report), GetParam().expected) << report.message;
    EXPECT_THAT(report.message, HasSubstr(GetParam().call));
    if (!report.rightIf) return;
    submission.assumed = report.rightIf;
    EXPECT_EQ(outcomeOf(checkWhole(submission)), "passes");
}

INSTANTIATE_TEST_SUITE_P(Samples, FileAsWritten, testing::ValuesIn(readCodeSamples("as_written.txt")));

TEST(FileLines, AreThoseOfThePage) {
    const CodeReport report =
        checkWhole({.task = findCodeTask("rect-rect"),
                    .source = "<p>\r\n<script>\r\nfunction f(a, b) {\r\n  return a.spot.x;\r\n}</script>",
                    .fileName = "PAGE.HTM"});
    EXPECT_EQ(report.functionLine, 3);
    EXPECT_EQ(report.errorLine, 4);
    EXPECT_EQ(report.language, "javascript");
}

TEST(Neighbours, ARightOneNeverExcusesAKnownMistake) {
    for (const CodeSample& sample : readCodeSamples("mistaken.txt")) {
        if (sample.task != "rect-rect" || sample.expected == "none" || sample.expected == "no-return") continue;
        const std::string wrong = replaced(replaced(sample.source, "≺", "<"), "≻", ">");
        EXPECT_NE(outcomeOf(checkSource(sample.task, wrong + kRightRects)), "passes") << wrong;
    }
}

TEST(Conventions, ExcuseNoSlip) {
    Submission submission{.task = findCodeTask("rect-rect"), .source = replaced(kRightRects, "&& a.top", "|| a.top")};
    EXPECT_FALSE(checkWhole(submission).rightIf);
    for (const Convention convention : kConventions) {
        submission.assumed = convention;
        EXPECT_EQ(outcomeOf(checkWhole(submission)), "fails") << nameOf(convention);
    }
}

TEST(Siblings, SupplyWhatIsImportedOrMissing) {
    const std::map<std::string, std::string> disk{
        {"game/lib/limits.ts",
         "import low from '../low'; export const pinch = (v: number, a, b) => low(Math.max(v, a), b);"},
        {"game/low.js", "module.exports = Math.min; for (;;);"},
        {"game/span.js", "function span(x, y) { return Math.hypot(x, y); }"},
        {"game/broken.js", "function span( {"},
        {"game/notes.txt", "function span() {}"}};
    const FileFinder find = [&](const std::string& path) {
        return disk.contains(path) ? std::optional(NamedFile{path, disk.at(path)}) : std::nullopt;
    };
    Submission submission{.task = findCodeTask("circle-rect"),
                          .source = R"(import { pinch } from './lib/limits.js';
        const f = (c, r) => span(c.x - pinch(c.x, r.left, r.right), c.y - pinch(c.y, r.top, r.bottom)) <= c.r;)",
                          .fileName = "game/main.js"};
    submission.siblings = siblingsOf({submission.fileName, submission.source}, find);
    EXPECT_EQ(submission.siblings.size(), 2U);
    EXPECT_THAT(checkWhole(submission).message, HasSubstr("f needs span"));

    submission.siblings = siblingsOf({submission.fileName, submission.source}, find,
                                     {"game/notes.txt", "game/broken.js", "game/span.js"});
    const CodeReport report = checkWhole(submission);
    EXPECT_EQ(outcomeOf(report), "passes") << report.message;
    EXPECT_THAT(report.message, HasSubstr("game/span.js"));
}

TEST(Pool, GivesReportsInOrder) {
    CheckerPool pool(2, makeTestWorker);
    pool.check({findCodeTask("rect-rect"), kRightRects});
    pool.add({.message = "unread"});
    pool.check({findCodeTask("rect-rect"), "}"});
    EXPECT_FALSE(pool.hasRoom());
    std::vector<std::string> messages;
    while (messages.size() < 3) {
        if (const std::optional<CodeReport> report = pool.poll()) messages.push_back(report->message);
        usleep(500);
    }
    EXPECT_THAT(messages, testing::ElementsAre(HasSubstr("agreed"), "unread", HasSubstr("Syntax error")));
}

}  // namespace
}  // namespace hitbox
