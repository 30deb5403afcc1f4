#include <gmock/gmock.h>

#include "base/number.h"
#include "explain/decimal.h"
#include "explain/live_code.h"
#include "explain/number_style.h"
#include "explain/on_paper.h"
#include "geometry/collide.h"
#include "support/oracle.h"

namespace hitbox {
namespace {

using testing::HasSubstr;

LiveLine lineAbout(const Trace& trace, Focus focus) {
    const std::vector<LiveLine> lines = liveCode(trace);
    return *std::find_if(lines.begin(), lines.end(), [&](const LiveLine& line) { return line.focus == focus; });
}

TEST(LiveCode, SubstitutesDownToTheOrigin) {
    const Trace trace = traceCollision(makeRect(40, 60, 20, 20, 10, 20), makeRect(100, 0, 30, 5, -2, 0));
    EXPECT_EQ(lineAbout(trace, Focus::Right).values.at(0).text, "40 - 10 + 20 = 50");
    EXPECT_EQ(lineAbout(trace, Focus::Right).values.at(1).text, "100 - (-2) + 30 = 132");
    EXPECT_EQ(lineAbout(trace, Focus::Check1).flow, LiveLine::Flow::Returns);
    EXPECT_EQ(lineAbout(trace, Focus::Check4).outcome, "true: not reached");
    EXPECT_LT(lineAbout(trace, Focus::Bottom).step, lineAbout(trace, Focus::Check1).step);
    EXPECT_FALSE(lineAbout(trace, Focus::Check2).step);
}

TEST(LiveCode, ALessonWithOneCheckShowsOneAndDoesNotClaimAHit) {
    const Trace trace = traceCollision(makeRect(0, 0, 4, 4), makeRect(2, 2, 4, 4));
    const std::vector<LiveLine> lines = liveCode(trace, Language::JavaScript, 0b0001);
    EXPECT_EQ(std::count_if(lines.begin(), lines.end(), [](const LiveLine& line) { return line.focus != Focus::None; }),
              1);
    EXPECT_EQ(describeVerdict(trace, {}, 0b0001).kind, VerdictText::Kind::Undecided);
}

TEST(Sentences, CallOutExactTouchingAndNothingElse) {
    Random random(6);
    for (int round = 0; round < 3000; ++round) {
        const Shape a = randomShape(random);
        const Trace trace = traceCollision(a, randomShape(random), kBothRules[round % 2]);
        const VerdictText text = describeVerdict(trace, {});
        ASSERT_EQ(text.sentence.starts_with("They touch exactly"), trace.exactlyTouching) << text.sentence;
        ASSERT_EQ(text.headline, trace.hit ? "HIT" : "MISS");
    }
}

TEST(ShownNumbers, CompareAsTheRealOnesDo) {
    Random random(7);
    for (int round = 0; round < 5000; ++round) {
        const Shape a = moved(inTenths(randomShape(random)), {round % 2 * std::pow(10, -random.between(3, 14)), 0});
        const Trace trace = traceCollision(a, inTenths(randomShape(random)));
        const NumberStyle number(trace);
        std::vector<Check> compared(trace.checks.begin(), trace.checks.end());
        compared.push_back({trace.distanceSquared, trace.radiusSquared});
        for (const Check& check : compared) {
            ASSERT_EQ(parseNumber(number(check.left)) < parseNumber(number(check.right)), check.left < check.right);
            ASSERT_EQ(number(check.left) == number(check.right), check.left == check.right);
        }
    }
    EXPECT_EQ(describeVerdict(traceCollision(makeCircle(13, 14.01, 5), makeRect(0, 0, 10, 10)), {}).summary,
              "d² 25.0801 > r² 25");
}

TEST(OnPaper, ShowsBothWhereTheyDisagree) {
    const auto paper = differsOnPaper(traceCollision(makeRect(0.1, 0, 0.2, 1), makeRect(0.3, 0, 1, 1)));
    ASSERT_TRUE(paper);
    EXPECT_FALSE(paper->hit);
    EXPECT_THAT(paper->note, testing::AllOf(HasSubstr("0.3 = 0.3"), HasSubstr("0.30000000000000004 > 0.3")));
}

TEST(OnPaper, TenthsBehaveAsTheirWholeNumbersDo) {
    Random random(8);
    int disagreements = 0;
    for (int round = 0; round < 4000; ++round) {
        const Shape a = randomShape(random);
        const Shape b = randomShape(random);
        const Trace trace = traceCollision(inTenths(a), inTenths(b));
        const auto paper = differsOnPaper(trace);
        ASSERT_EQ(paper ? paper->hit : trace.hit, oracle::collide(a, b, trace.touching)) << a << b;
        disagreements += paper ? 1 : 0;
    }
    EXPECT_GT(disagreements, 20);
}

TEST(Decimals, AreExact) {
    EXPECT_EQ((Decimal(0.1) + Decimal(0.2)).text(), "0.3");
    EXPECT_EQ((Decimal(0.05) - Decimal(1200)).text(), "-1199.95");
    EXPECT_EQ((Decimal(-4.01) * Decimal(-4.01)).text(), "16.0801");
    EXPECT_TRUE(Decimal(1e6) < Decimal(1e6) + Decimal(1e-300));
}

}  // namespace
}  // namespace hitbox
