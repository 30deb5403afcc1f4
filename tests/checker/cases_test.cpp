#include "checker/cases.h"

#include <gtest/gtest.h>

#include "checker/advice.h"
#include "checker/diagnosis.h"
#include "checker/shrink.h"
#include "checker/touching_rule.h"

namespace hitbox {
namespace {

TEST(Cases, EveryTaskHasTwentyThousandSimplestFirstAndBalanced) {
    for (const CodeTask& task : allCodeTasks()) {
        SCOPED_TRACE(task.id);
        const CaseSet& cases = casesFor(task);
        EXPECT_GE(cases.pairs.size(), 20000U);
        EXPECT_TRUE(std::is_sorted(cases.pairs.begin(), cases.pairs.end(), [](const ShapePair& a, const ShapePair& b) {
            return complexityOf(a) < complexityOf(b);
        }));
        const auto share = [&](Contact contact) {
            return std::count(cases.contacts.begin(), cases.contacts.end(), contact);
        };
        EXPECT_GT(share(Contact::Apart), 4000);
        EXPECT_GT(share(Contact::Overlapping), 4000);
        EXPECT_EQ(share(Contact::Unfair), 0);
    }
}

TEST(Cases, TouchEverySideAndCornerManyTimes) {
    for (const CodeTask& task : allCodeTasks()) {
        const CaseSet& cases = casesFor(task);
        std::array<int, 9> touches{};
        for (size_t index = 0; index < cases.pairs.size(); ++index) {
            if (cases.contacts[index] == Contact::Touching) ++touches[task.test->placeOfContact(cases.pairs[index])];
        }
        for (const size_t place : {0, 1, 2, 3, 5, 6, 7, 8}) EXPECT_GE(touches[place], 20) << task.id << " at " << place;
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

TEST(Diagnosis, TheCasesTellEveryFormOfEveryMistakeFromAllOthers) {
    for (const CodeTask& task : allCodeTasks()) {
        const CaseSet& cases = casesFor(task);
        std::vector<ShapePair> pairs = task.test->isProbedInsideOut() ? insideOutPairs(task) : std::vector<ShapePair>();
        pairs.insert(pairs.end(), cases.pairs.begin(), cases.pairs.end());
        std::vector<Outcome> outcomes(pairs.size());
        for (const Mistake& mistake : allMistakes()) {
            EXPECT_FALSE(mistakeAdvice(mistake.id).empty()) << mistake.id;
            if (mistake.id.starts_with("origin") && !task.origins) continue;
            for (const MistakenTest& form : mistake.forms(*task.test)) {
                for (const Touching rule : {Touching::Hit, Touching::Miss}) {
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
