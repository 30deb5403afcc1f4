#include "checker/cases.h"

#include <gtest/gtest.h>

#include "checker/advice.h"
#include "checker/diagnosis.h"
#include "checker/shrink.h"
#include "checker/touching_rule.h"

namespace hitbox {
namespace {

TEST(Cases, EveryTaskHasThousandsSimplestFirstAndBalanced) {
    for (const CodeTask& task : verdictTasks()) {
        SCOPED_TRACE(task.id);
        const CaseSet& cases = casesFor(task);
        EXPECT_GE(cases.pairs.size(), 20000U / static_cast<size_t>(task.thinning));
        EXPECT_TRUE(std::is_sorted(cases.pairs.begin(), cases.pairs.end(), [](const ShapePair& a, const ShapePair& b) {
            return complexityOf(a) < complexityOf(b);
        }));
        const auto share = [&](Contact contact) {
            return std::count(cases.contacts.begin(), cases.contacts.end(), contact);
        };
        EXPECT_GT(share(Contact::Apart), 4000 / task.thinning);
        EXPECT_GT(share(Contact::Overlapping), 4000 / task.thinning);
        EXPECT_EQ(share(Contact::Unfair), 0);
    }
}

TEST(Cases, TouchEverySideAndCornerManyTimes) {
    for (const CodeTask& task : verdictTasks()) {
        const CaseSet& cases = casesFor(task);
        std::array<int, 9> touches{};
        for (size_t index = 0; index < cases.pairs.size(); ++index) {
            if (cases.contacts[index] == Contact::Touching) ++touches[task.test->placeOfContact(cases.pairs[index])];
        }
        const size_t named = task.test->contactPlaces().size();
        for (size_t place = 0; place < (named > 0 ? named : touches.size()); ++place) {
            if (named == 0 && place == 4) continue;
            EXPECT_GE(touches[place], 20) << task.id << " at " << place;
        }
    }
}

TEST(Cases, KeepThePromisesOfTheirBriefs) {
    for (const CodeTask& task : verdictTasks()) {
        for (const ShapePair& pair : casesFor(task).pairs) ASSERT_EQ(task.admitted(pair), pair) << task.id;
    }
}

TEST(Cases, ZeroSizesAndHairlineGapsAreUnfair) {
    EXPECT_EQ(contactOf({makeRect(2, 0, 0, 4), makeRect(0, 2, 4, 1)}), Contact::Unfair);
    EXPECT_EQ(contactOf({makePoint(1000, 1), makeCircle(0, 0, 1000)}), Contact::Unfair);
    EXPECT_EQ(contactOf({makePoint(3, 4), makeCircle(0, 0, 5)}), Contact::Touching);
}

TEST(Shrinking, OffersOnlySimplerFairPairs) {
    const ShapePair pair{makeCircle(413.25, -77, 30), makeRect(400, -60, 90, 18.5)};
    const std::vector<ShapePair> simpler = simplerPairs(pair, *findCodeTask("circle-rect"));
    ASSERT_FALSE(simpler.empty());
    for (const ShapePair& other : simpler) {
        EXPECT_LT(complexityOf(other), complexityOf(pair));
        EXPECT_NE(contactOf(other), Contact::Unfair);
    }
}

TEST(Shrinking, DropsCornersAndKeepsPolygonsConvexWhereTheTaskSaysSo) {
    const ShapePair pair{Polygon{{{0, 0}, {9, 1}, {12, 7}, {5, 11}, {-2, 6}}}, Polygon{{{4, 4}, {20, 5}, {9, 17}}}};
    const std::vector<ShapePair> simpler = simplerPairs(pair, *findCodeTask("polygon-polygon"));
    EXPECT_TRUE(std::any_of(simpler.begin(), simpler.end(),
                            [](const ShapePair& other) { return cornersOf(other.a).size() == 4; }));
    for (const ShapePair& other : simpler) {
        EXPECT_EQ(formFault(other.a) + formFault(other.b), "");
        EXPECT_EQ(plainestForm(other.a), ShapeForm::Convex);
        EXPECT_EQ(plainestForm(other.b), ShapeForm::Convex);
    }
}

TEST(Diagnosis, TheCasesTellEveryFormOfEveryMistakeFromAllOthers) {
    for (const CodeTask& task : verdictTasks()) {
        const CaseSet& cases = casesFor(task);
        std::vector<ShapePair> pairs = task.test->isProbedInsideOut() ? insideOutPairs(task) : std::vector<ShapePair>();
        // The later tasks' forms are dear, and what a part of their cases tells apart the whole does too.
        const size_t stride = task.thinning > 1 ? 5 : 1;
        for (size_t index = 0; index < cases.pairs.size(); index += stride) pairs.push_back(cases.pairs[index]);
        std::vector<Outcome> outcomes(pairs.size());
        for (const Mistake& mistake : allMistakes()) {
            EXPECT_FALSE(mistakeAdvice(mistake.id).empty()) << mistake.id;
            if (mistake.id.starts_with("origin") && !task.origins) continue;
            for (const MistakenTest& form : mistake.forms(*task.test)) {
                for (const Touching rule : {Touching::Hit, Touching::Miss}) {
                    // Lying along one another is touching, so that one shows only where touching is a hit.
                    if (mistake.id == "collinear-missed" && rule == Touching::Miss) continue;
                    std::transform(pairs.begin(), pairs.end(), outcomes.begin(), [&](const ShapePair& pair) {
                        return form(pair.a, pair.b, rule) ? Outcome::Hit : Outcome::Miss;
                    });
                    EXPECT_EQ(diagnose(*task.test, pairs, outcomes).mistake, &mistake)
                        << task.id << " " << mistake.id << " form " << &form - mistake.forms(*task.test).data();
                }
            }
        }
    }
}

}  // namespace
}  // namespace hitbox
