#include <gmock/gmock.h>

#include "base/number.h"
#include "base/text.h"
#include "pairs/collide.h"
#include "pairs/trace.h"
#include "pairs/verdict.h"
#include "support/oracle.h"
#include "trace/number_style.h"

namespace hitbox {
namespace {

using testing::HasSubstr;

LiveLine lineAbout(const Trace& trace, std::string_view topic) {
    const std::vector<LiveLine> lines = trace.liveCode().lines();
    return *std::find_if(lines.begin(), lines.end(), [&](const LiveLine& line) { return line.focus.topic == topic; });
}

TEST(LiveCode, SubstitutesDownToTheOrigin) {
    const Trace trace = traceCollision(makeRect(40, 60, 20, 20, 10, 20), makeRect(100, 0, 30, 5, -2, 0));
    EXPECT_EQ(lineAbout(trace, "right").values.at(0).text, "40 - 10 + 20 = 50");
    EXPECT_EQ(lineAbout(trace, "right").values.at(1).text, "100 - (-2) + 30 = 132");
    EXPECT_EQ(lineAbout(trace, "check 1").flow, LiveLine::Flow::Returns);
    EXPECT_EQ(lineAbout(trace, "check 4").outcome, "true: not reached");
    EXPECT_LT(lineAbout(trace, "bottom").step, lineAbout(trace, "check 1").step);
    EXPECT_FALSE(lineAbout(trace, "check 2").step);
}

TEST(LiveCode, ALessonWithOneCheckShowsOneAndDoesNotClaimAHit) {
    const Trace trace = traceCollision(makeRect(0, 0, 4, 4), makeRect(2, 2, 4, 4));
    const std::vector<LiveLine> lines = trace.liveCode(Language::JavaScript, 0b0001).lines();
    EXPECT_EQ(std::count_if(lines.begin(), lines.end(), [](const LiveLine& line) { return bool(line.focus); }), 1);
    EXPECT_EQ(describeVerdict(trace, {}, 0b0001).kind, VerdictText::Kind::Undecided);
}

TEST(Sentences, CallOutExactTouchingAndNothingElse) {
    Random random(6);
    for (int round = 0; round < 3000; ++round) {
        const Shape a = randomShape(random);
        const Shape b = randomShape(random);
        const Trace trace = traceCollision(a, b, kBothRules[round % 2]);
        const VerdictText text = describeVerdict(trace, {});
        ASSERT_EQ(text.sentence.starts_with("They touch exactly"), oracle::touch(a, b)) << a << b << text.sentence;
        ASSERT_EQ(text.headline, trace.hit ? "HIT" : "MISS");
    }
}

TEST(Sentences, ACircleOfNoRadiusTouchesOnlyAtTheOutline) {
    const Shape box = makeRect(0, 0, 10, 10);
    for (const Touching rule : kBothRules) {
        const Trace inside = traceCollision(makeCircle(5, 5, 0), box, rule);
        EXPECT_TRUE(inside.exactlyTouching) << "the rule still decides";
        EXPECT_THAT(describeVerdict(inside, {}).sentence,
                    testing::StartsWith("The centre of A is within B, so d² is 0."));
        EXPECT_TRUE(traceCollision(makeCircle(10, 5, 0), box, rule).touches);
        EXPECT_TRUE(traceCollision(makeCircle(0, 5, 0), makeRect(0, 0, 0, 10), rule).touches);
        EXPECT_TRUE(traceCollision(makePoint(5, 5), makeCircle(5, 5, 0), rule).touches);
        EXPECT_FALSE(traceCollision(makeCircle(5, 5, 1e-200), box, rule).touches);
        EXPECT_FALSE(traceCollision(makeRect(5, 5, 0, 0), box, rule).touches);
    }
}

/// Works out printed arithmetic, such as "(-3) * (-3) + 4 * 4" or "clamp(7, 0, 5)", as a reader would.
double workOut(std::string_view sum) {
    if (sum.starts_with("clamp(")) {
        const auto parts = split(sum.substr(6, sum.size() - 7), ',');
        return std::max(workOut(parts[1]), std::min(workOut(parts[0]), workOut(parts[2])));
    }
    const size_t plus = sum.rfind(" + ");
    if (plus != sum.npos) return workOut(sum.substr(0, plus)) + workOut(sum.substr(plus + 3));
    const size_t minus = sum.rfind(" - ");
    if (minus != sum.npos) return workOut(sum.substr(0, minus)) - workOut(sum.substr(minus + 3));
    const size_t times = sum.rfind(" * ");
    if (times != sum.npos) return workOut(sum.substr(0, times)) * workOut(sum.substr(times + 3));
    return parseNumber(sum.starts_with('(') ? sum.substr(1, sum.size() - 2) : sum).value();
}

/// An equation must be right to its last digit, and to four decimals at least; a comparison must have its outcome.
testing::AssertionResult follows(std::string_view text, std::string_view outcome) {
    const std::vector<std::string_view> parts = words(text);
    bool right = false;
    if (parts.size() == 1) {
        right = parseNumber(text).has_value();
    } else if (const size_t equals = text.find(" = "); equals != text.npos) {
        const double worked = workOut(text.substr(0, equals));
        const double printed = workOut(parts.back());
        right = worked == printed;
        for (int decimals = 4; decimals < 18; ++decimals)
            right = right || parseNumber(roundedNumber(worked, decimals)) == printed;
    } else {
        const double left = workOut(parts.at(0));
        const double limit = workOut(parts.at(2));
        right = (parts[1] == "<" ? left < limit : left <= limit) == outcome.starts_with("true");
    }
    return right ? testing::AssertionSuccess() : testing::AssertionFailure() << text << " " << outcome;
}

TEST(ShownNumbers, EveryLineFollowsFromThem) {
    Random random(11);
    std::vector<Trace> traces{traceCollision(makeCircle(322.2, 470.4, 12), makeRect(270, 480, 90, 18, 45, 0))};
    for (int round = 0; round < 3000; ++round) {
        const double scale = std::array{0.1, 0.1, 1.2, 1.23456, 1.0 / 3, 1e-5, 1234.56789}[round % 7];
        const Vec2 far = Vec2{315, 480.7} * random.between(0, 2);
        const Vec2 hair{round % 2 * std::pow(10, -random.between(3, 14)), 0};
        const Shape a = moved(scaled(randomShape(random), scale), far + hair);
        traces.push_back(traceCollision(a, moved(scaled(randomShape(random), scale), far), kBothRules[round / 2 % 2]));
    }
    for (const Trace& trace : traces) {
        for (const LiveLine& line : trace.liveCode().lines()) {
            for (const Substitution& value : line.values) ASSERT_TRUE(follows(value.text, line.outcome));
        }
    }
    EXPECT_EQ(lineAbout(traces[0], "dx").values.at(0).text, "322.2 - 315 = 7.199999999999989");
}

TEST(ShownNumbers, CompareAsTheRealOnesDo) {
    Random random(7);
    for (int round = 0; round < 5000; ++round) {
        const Shape a = moved(inTenths(randomShape(random)), {round % 2 * std::pow(10, -random.between(3, 14)), 0});
        const Trace trace = traceCollision(a, inTenths(randomShape(random)));
        const NumberStyle& number = trace.numberStyle();
        for (const Comparison& check : trace.run().comparisons) {
            ASSERT_EQ(parseNumber(number(check.left)) < parseNumber(number(check.right)), check.left < check.right);
            ASSERT_EQ(number(check.left) == number(check.right), check.left == check.right);
        }
    }
    EXPECT_EQ(describeVerdict(traceCollision(makeCircle(13, 14.01, 5), makeRect(0, 0, 10, 10)), {}).summary,
              "d² 25.0801 > r² 25");
}

TEST(OnPaper, ShowsBothWhereTheyDisagree) {
    const auto paper = traceCollision(makeRect(0.1, 0, 0.2, 1), makeRect(0.3, 0, 1, 1)).onPaper();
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
        const auto& paper = trace.onPaper();
        ASSERT_EQ(paper ? paper->hit : trace.hit, oracle::collide(a, b, trace.touching)) << a << b;
        disagreements += paper ? 1 : 0;
    }
    EXPECT_GT(disagreements, 20);
}

}  // namespace
}  // namespace hitbox
