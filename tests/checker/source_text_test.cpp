#include <gmock/gmock.h>

#include "checker/checking.h"
#include "checker/source_file.h"

namespace hitbox {
namespace {

using BeforeARightTest = testing::TestWithParam<const char*>;

TEST_P(BeforeARightTest, ALiteralOrADivisionHidesNothing) {
    // All on one line, so that a quote or a slash that is misread pairs up with a later one.
    const std::string source = std::string(GetParam()) +
                               "; export function collide(a, b) { return a.left < b.right && b.left < a.right && "
                               "a.top < b.bottom && b.top < a.bottom; } const last = `'\"` + 1 / 2; /* end */";
    const CodeReport report = checkSource("rect-rect", source);
    EXPECT_EQ(report.verdict, CodeReport::Verdict::Passes) << report.message;
    EXPECT_EQ(report.function, "collide");
}

INSTANTIATE_TEST_SUITE_P(
    Lines, BeforeARightTest,
    testing::Values("function q(s){return /['`]/.test(s)}", "const q = (s) => /`/.test(s)",
                    "const q = [/[/]`/, /\\/'/]", "const q = 1 && !/\"/.test('') ? /'/ : /`/", "if (1) /`/.test('')",
                    "{} /`/.test('')", "if (0); else /`/.test('')", "for (const c of /`/.source);", "const q = /[/*]/",
                    "switch (1) { case 1: {} /`/.test('') }", "let n = 4; n++ / 2", "const q = (4) / 2",
                    "const q = [4][0] / 2", "const q = { return: 4 }.return / 2", "const of = 4, q = of / 2",
                    "const q = {} / 2", "const q = 4. / 2", "const q = `a` / 2", "const q = `${`${'`'}`}`",
                    "const q = `${{ a: '}' }.a} export \\` $ import x`", "const q = `${/`/.source /* ` */}`",
                    "const q = '\\\\', r = \"//\"", "<!-- `\n", "const q = `\nimport x\n`"));

TEST(SourceText, AHelperIsSeenInsideATemplate) {
    const std::string caller = "const test = (a, b) => `${collide(a, b)}` === 'false';";
    EXPECT_EQ(checkSource("rect-rect", kRightRects + caller).mistake, "inverted");
}

TEST(SourceText, ADefaultValueDoesNotAddParameters) {
    const CodeReport report =
        checkSource("point-circle", "const ℓ = (px, py, cx, cy, r = `,${1, 2})`) => dist(px, py, cx, cy) <= r;");
    EXPECT_EQ(report.verdict, CodeReport::Verdict::Passes) << report.message;
}

TEST(SourceText, P5sHelpersTakeAllTheirForms) {
    const CodeReport report = checkSource("rect-rect", std::string(kRightRects) + R"(
        console.log(round(4.5), round(12.782383, 2), round(1234, -2), dist(1, 1, 4, 5), dist(1, 1, 1, 3, 4, 7));
        console.log(min(3, 2), min([3, 1, 2]), max(1, 5, 2), max([4]), mag(3, 4), constrain(9, 0, 5));
        console.log(int(-2.7), int(true), int('12px'), int('ff', 16), int([1.5, '2', false]));)");
    EXPECT_THAT(report.log, testing::ElementsAre("5 12.78 1200 5 7", "2 1 5 4 5 5", "-2 1 12 255 [1, 2, 0]"));
}

TEST(SourceText, AWordProcessorsCharacterIsNamed) {
    const std::vector<std::pair<std::string, std::string>> causes{
        {"a.x – b.x", "long dash (U+2013)"},
        {"a.x − b.x", "long dash (U+2212)"},
        {"a[‘x’]", "curly quote"},
        {"a['x’]", "curly quote"},
        {"a.x\u200B < 1", "invisible character"},
        {"a.x ≤ b.x", "≤ (U+2264)"},
        {"a.x；", "Type ; in its place"},
        {"1; const half = 0,5", "0,5 has a decimal comma. In JavaScript it is 0.5."},
        {decodeSource({"windows.js", "a[\x93x\x94]"}), "curly quote"}};
    for (const auto& [code, cause] : causes) {
        const CodeReport report = checkSource("rect-rect", "// “a” – b\nfunction f(a, b) {\n  return " + code + "\n}");
        EXPECT_THAT(report.message, testing::HasSubstr(cause));
        EXPECT_EQ(report.errorLine, 3) << code;
    }
}

TEST(SourceText, ANoBreakSpaceIsASpace) {
    const std::string source = "export\u00A0const\u00A0f = (p,\u00A0c) =>\u202Fdist(p.x, p.y, c.x, c.y) <= c.r;";
    EXPECT_EQ(checkSource("point-circle", source).verdict, CodeReport::Verdict::Passes);
    EXPECT_THAT(checkSource("point-circle", "\u00A0import x from 'x';").message, testing::HasSubstr("no function"));
}

TEST(SourceText, ADecimalCommaThatRunsIsPointedOutWhenTheFunctionFails) {
    const std::string start = "function f(p, c) {\n  return dist(p.x, p.y, c.x, c.y) <= ";
    EXPECT_THAT(checkSource("point-circle", start + "c.r * 2 * 0,5; }").message,
                testing::EndsWith("On line 2, 0,5 has a decimal comma, so JavaScript reads two numbers. Write 0.5."));
    EXPECT_THAT(checkSource("point-circle", start + "max(0,5) + [1,2][0] + { a: 1,2: 3 }.a; }").message,
                testing::Not(testing::HasSubstr("comma")));
}

}  // namespace
}  // namespace hitbox
