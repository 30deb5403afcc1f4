#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "checker/checking.h"
#include "checker/class_report.h"
#include "pairs/pair_test.h"

namespace hitbox {
namespace {

TEST(SlantedTasks, HitboxsOwnListingsPassUnderEitherRule) {
    for (const CodeTask& task : verdictTasks()) {
        if (task.test->contactPlaces().empty()) continue;
        for (const Touching rule : {Touching::Hit, Touching::Miss}) {
            if (rule == Touching::Miss && !task.answers.front().empty()) continue;
            const CodeReport report = checkSource(task.id, task.solution(rule, Language::JavaScript), rule);
            EXPECT_EQ(report.verdict, CodeReport::Verdict::Passes) << task.id << ": " << report.message;
        }
    }
}

TEST(SlantedTasks, MissingOnlyWhatLiesInLineIsAMistakeAndNotAMixture) {
    const CodeReport report = checkSource("segment-segment", R"(function f(a, b) {
  const den = (a.x1 - a.x2) * (b.y1 - b.y2) - (a.y1 - a.y2) * (b.x1 - b.x2);
  if (den === 0) return false;
  const t = ((a.x1 - b.x1) * (b.y1 - b.y2) - (a.y1 - b.y1) * (b.x1 - b.x2)) / den;
  const u = ((a.x1 - b.x1) * (a.y1 - a.y2) - (a.y1 - b.y1) * (a.x1 - a.x2)) / den;
  return t >= 0 && t <= 1 && u >= 0 && u <= 1;
}
)");
    EXPECT_EQ(report.verdict, CodeReport::Verdict::Fails);
    EXPECT_EQ(report.mistake, "collinear-missed");
    const ShapePair pair = report.counterexample.value_or(Counterexample{}).pair;
    EXPECT_EQ(findCodeTask("segment-segment")->test->placeOfContact(pair), 0) << report.message;
}

TEST(SlantedTasks, ABoxInRadiansIsRightByThatConventionAndItsCaseIsWrittenForExplain) {
    const CodeReport report = checkSource("circle-turned-box", R"(function f(c, box) {
  const a = -box.angle, dx = c.x - box.x, dy = c.y - box.y;
  const x = dx * Math.cos(a) - dy * Math.sin(a), y = dx * Math.sin(a) + dy * Math.cos(a);
  return Math.hypot(Math.max(0, Math.abs(x) - box.w / 2), Math.max(0, Math.abs(y) - box.h / 2)) <= c.r;
}
)");
    EXPECT_EQ(report.rightIf, Convention::Radians);
    EXPECT_THAT(csvRow({"f.js", report}), testing::ContainsRegex(R"("rect:([0-9.-]+,){5}[0-9.]+@[0-9]+")"));
}

TEST(SlantedTasks, AFieldThatAPolygonLacksIsNamed) {
    const CodeReport report = checkSource("point-polygon", "const f = (p, polygon) => polygon.nodes[0].x < p.x + p.y;");
    EXPECT_EQ(report.mistake, kUnknownField);
    EXPECT_THAT(report.message, testing::HasSubstr("a polygon here has corners"));
}

}  // namespace
}  // namespace hitbox
