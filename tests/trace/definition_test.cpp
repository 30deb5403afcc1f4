#include "trace/definition.h"

#include <gmock/gmock.h>

#include "base/text.h"
#include "pairs/collide.h"
#include "support/looping_test.h"
#include "support/oracle.h"
#include "trace/expr_text.h"

namespace hitbox {
namespace {

using testing::HasSubstr;

TEST(ExactNumbers, NeverRound) {
    EXPECT_EQ((Exact(0.1) + Exact(0.2)).text(), "0.3");
    EXPECT_EQ((Exact(0.05) - Exact(1200)).text(), "-1199.95");
    EXPECT_EQ((Exact(-4.01) * Exact(-4.01)).text(), "16.0801");
    EXPECT_EQ((Exact(0.1) / Exact(-0.3)).text(), "-1/3");
    EXPECT_EQ((Exact(1) / Exact(80)).text(), "0.0125");
    EXPECT_EQ(Exact(1) / Exact(49) * Exact(49), Exact(1));
    EXPECT_EQ(Exact().text(), "0");
    EXPECT_LT(Exact(1e6), Exact(1e6) + Exact(1e-300));
    EXPECT_THROW(Exact(1) / Exact(), std::overflow_error);
}

TEST(Expressions, KeepJustTheBracketsThatMatter) {
    RoutineWriter code("f");
    const Expr a = code.parameter("a", numberType());
    const Expr b = code.parameter("sideB", numberType());
    const ExprPrinter javaScript(dialectOf(Language::JavaScript), Touching::Hit);
    EXPECT_EQ(javaScript(a + b + (a + b) * -(a - b) / (a * b)),
              "a + sideB + (a + sideB) * (-(a - sideB)) / (a * sideB)");
    EXPECT_EQ(javaScript(a + (b + 1.0)), "a + (sideB + 1)");
    const Expr condition = !within(a, b) && (equals(a, 0.0) || clearOf(a, maxOf(b, 2.0)));
    EXPECT_EQ(javaScript(condition), "!(a <= sideB) && (a === 0 || a < Math.max(sideB, 2))");
    EXPECT_EQ(ExprPrinter(dialectOf(Language::Python), Touching::Miss)(condition),
              "not (a < side_b) and (a == 0 or a <= max(side_b, 2))");
    EXPECT_EQ(ExprPrinter(dialectOf(Language::Cpp), Touching::Hit)(maxOf(b, 2.0)), "std::max(sideB, 2.0)");
}

TEST(Expressions, RefuseWhatTheThreeLanguagesWouldReadDifferently) {
    EXPECT_THROW(Expr(1) / Expr(2), std::logic_error);
    EXPECT_THROW(minOf(1, 2.5), std::logic_error);
    EXPECT_THROW(Expr(true) + 1.0, std::logic_error);
    EXPECT_THROW(makeRecord(listedType(Point{}), {1.0, 2.0})["z"], std::logic_error);
}

TEST(OnPaper, DividesExactly) {
    RoutineWriter code("thereAndBack");
    const Expr n = code.parameter("n", numberType());
    const RoutineRef routine = code.returns(within(1.0, 1.0 / n * n));
    EXPECT_FALSE(differsOnPaper(runInDoubles(*routine, {{4}}, Touching::Hit), false));
    EXPECT_EQ(differsOnPaper(runInDoubles(*routine, {{49}}, Touching::Hit), false).value().note,
              "Rounding matters for 1 and 1 / n * n. On paper 1 = 1, touching: a hit. "
              "In doubles 1 > 0.9999999999999999, apart: a miss.");
}

class Loops : public testing::Test {
protected:
    static LiveLine lineWith(const std::vector<LiveLine>& lines, std::string_view code) {
        return *std::find_if(lines.begin(), lines.end(),
                             [&](const LiveLine& line) { return trimmed(line.code).starts_with(code); });
    }

    /// The first stop at which the outer loop is in its third turn.
    size_t startOfThirdTurn() const {
        size_t step = 0;
        while (step < live.stepCount() && lineWith(live.lines(step), "for (let i").outcome != "turn 3 of 4") ++step;
        return step;
    }

    const LoopingTest test;
    // B is below A, so the gap is beyond A's third side.
    const Trace trace{test, makeRect(0, 0, 4, 2), makeRect(1, 5, 2, 2), std::nullopt};
    const LiveCode live = trace.liveCode();
};

TEST_F(Loops, GiveTheVerdictOfThePlainGeometry) {
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        const Shape a = grownBy(randomShapeLike(Rect{}, random), {1, 1});
        const Shape b = randomShapeLike(Rect{}, random);
        const Touching rule = kBothRules[round % 2];
        const Trace other(test, a, b, rule);
        ASSERT_EQ(other.hit, collides(a, b, rule)) << a << b;
        ASSERT_EQ(other.exactlyTouching, collides(a, b, opposite(rule)) != other.hit) << a << b;
        if (round % 10 != 0) continue;
        ASSERT_EQ(runExactly(*other.run().routine, other.run().arguments, rule).hit, other.hit) << a << b;
    }
}

TEST_F(Loops, AreListedWithTheirHelpers) {
    const Definition& definition = test.definition();
    EXPECT_THAT(definition.source(Touching::Miss, Language::JavaScript),
                HasSubstr("  for (let i = 0; i < count; i++) {\n    const p = a.corners[i];\n"
                          "    const q = a.corners[(i + 1) % count];\n"));
    EXPECT_THAT(definition.source(Touching::Miss, Language::Python),
                HasSubstr("    for corner in shape.corners:\n        along = "));
    EXPECT_THAT(definition.source(Touching::Miss, Language::Cpp),
                HasSubstr("struct Outline { std::vector<Point> corners; };"));
}

TEST_F(Loops, SteppingShowsTheThirdTurnAndNothingOfTheSecond) {
    const size_t start = startOfThirdTurn();
    ASSERT_LT(start, live.stepCount());
    EXPECT_EQ(lineWith(live.lines(start - 1), "const axis").values.at(0).text, "(2 - 0, -(4 - 4)) = (2, 0)");

    const std::vector<LiveLine> lines = live.lines(start + 1);
    EXPECT_EQ(lineWith(lines, "for (let i").values.at(0).text, "i = 2");
    const LiveLine axis = lineWith(lines, "const axis");
    EXPECT_EQ(axis.step, start + 1);
    EXPECT_EQ(axis.values.at(0).text, "(2 - 2, -(0 - 4)) = (0, 4)");
    for (const std::string_view later : {"const gap", "const along", "if (0 <= gap)"})
        EXPECT_GT(lineWith(lines, later).step, start + 1) << later;

    // A figure gets that turn's geometry from the line's focus.
    EXPECT_EQ(pointIn(valueOf(trace.run(), "p", axis.focus.step.value())), (Vec2{4, 2}));
}

TEST_F(Loops, InAHelperCountTheirOwnTurnsForEachCall) {
    std::vector<std::string> turns;
    for (size_t step = startOfThirdTurn(); step < live.stepCount(); ++step) {
        const LiveLine loop = lineWith(live.lines(step), "for (const corner");
        if (loop.step == step) turns.push_back((loop.values.at(0).owner == Owner::First ? "A " : "B ") + loop.outcome);
    }
    EXPECT_THAT(turns, testing::ElementsAre("A turn 1 of 4", "A turn 2 of 4", "A turn 3 of 4", "A turn 4 of 4",
                                            "B turn 1 of 4", "B turn 2 of 4", "B turn 3 of 4", "B turn 4 of 4"));
}

TEST_F(Loops, EndOnTheTurnThatReturned) {
    const std::vector<LiveLine> lines = live.lines();
    EXPECT_EQ(lineWith(lines, "for (let i").outcome, "turn 3 of 4");
    EXPECT_EQ(lineWith(lines, "const shadowB").values.at(0).text, "castShadow(b, (0, 4)) = (20, 28)");
    EXPECT_EQ(lineWith(lines, "const gap").values.at(0).text, "(20 - 8) / (0 * 0 + 4 * 4) = 0.75");
    EXPECT_EQ(lineWith(lines, "if (0 <= gap)").flow, LiveLine::Flow::Returns);
    EXPECT_EQ(lineWith(lines, "if (0 <= gap)").step, live.stepCount() - 1);
    EXPECT_EQ(lineWith(lines, "return true").flow, LiveLine::Flow::NotReached);
}

}  // namespace
}  // namespace hitbox
