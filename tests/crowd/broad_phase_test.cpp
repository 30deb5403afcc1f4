#include "crowd/broad_phase.h"

#include <gmock/gmock.h>

#include "base/random.h"
#include "crowd/grid.h"

namespace hitbox {
namespace {

/// In tenths, so that edges often touch each other and the cells' borders, and rounding is everywhere.
std::vector<Bounds> awkwardBoxes(Random& random) {
    std::vector<Bounds> boxes(static_cast<size_t>(random.between(0, 50)));
    for (Bounds& box : boxes) {
        const auto size = [&] { return random.chance(3) ? 1e7 : random.between(0, 6) * 0.1; };
        box = Bounds::at({random.between(-15, 15) * 0.1, random.between(-15, 15) * 0.1}, {size(), size()});
    }
    return boxes;
}

TEST(BroadPhase, EveryMethodFindsEachMeetingPairOnce) {
    Random random(1);
    for (int round = 0; round < 150; ++round) {
        const std::vector<Bounds> boxes = awkwardBoxes(random);
        std::vector<IndexPair> expected;
        for (BoxId one = 0; one < boxes.size(); ++one) {
            for (BoxId other = one + 1; other < boxes.size(); ++other) {
                if (boxesMeet(boxes[one], boxes[other])) expected.push_back({one, other});
            }
        }
        for (const BroadPhase method : kSoundBroadPhases)
            ASSERT_EQ(meetingBoxes(boxes, {method}), expected) << round << nameOf(method);
        ASSERT_EQ(meetingBoxes(boxes, {.method = BroadPhase::Sweep, .axis = SortAxis::Y}), expected) << round;
        for (const double cell : {0.0, 0.1, 0.3, 1.0, 1e9})
            ASSERT_EQ(meetingBoxes(boxes, {.cell = cell}), expected) << round << " " << cell;
    }
}

TEST(BroadPhase, AGridTestsExactlyThePairsThatShareACell) {
    Random random(2);
    for (int round = 0; round < 100; ++round) {
        const std::vector<Bounds> boxes = awkwardBoxes(random);
        const double cell = random.between(1, 20) * 0.05;
        size_t sharing = 0;
        for (size_t one = 0; one < boxes.size(); ++one) {
            for (size_t other = 0; other < one; ++other)
                sharing += CellRange::under(boxes[one], cell).shares(CellRange::under(boxes[other], cell)) ? 1 : 0;
        }
        ASSERT_EQ(countCandidates(boxes, {.cell = cell}), sharing) << round;
    }
}

TEST(BroadPhase, TheCandidatesOfOneBoxAreThoseThatTheSearchOffers) {
    Random random(3);
    for (int round = 0; round < 100; ++round) {
        const std::vector<Bounds> boxes = awkwardBoxes(random);
        const PairSearch search{static_cast<BroadPhase>(round % 5), 0.3, static_cast<SortAxis>(round % 2)};
        std::vector<std::vector<BoxId>> offered(boxes.size());
        forEachCandidate(boxes, search, [&](BoxId one, std::span<const BoxId> others) {
            for (const BoxId other : others) {
                offered[one].push_back(other);
                offered[other].push_back(one);
            }
        });
        for (BoxId box = 0; box < boxes.size(); ++box) {
            std::sort(offered[box].begin(), offered[box].end());
            ASSERT_EQ(candidatesOfBox(boxes, search, box), offered[box]) << round;
        }
    }
}

TEST(BroadPhase, ThousandsOnOneSpotAreEachTestedOnce) {
    for (const double size : {0.0, 7.0}) {
        const std::vector<Bounds> boxes(5000, Bounds::at({50, 50}, {size, size}));
        for (const BroadPhase method : kSoundBroadPhases) EXPECT_EQ(countCandidates(boxes, {method, 1}), 12'497'500U);
    }
}

TEST(BroadPhase, FilingByCentresDropsThePairOnABorder) {
    const std::vector<Bounds> boxes{Bounds::around({48, 20}).grown(3), Bounds::around({52, 20}).grown(3)};
    EXPECT_THAT(meetingBoxes(boxes, {BroadPhase::Grid, 50}), testing::ElementsAre(IndexPair{0, 1}));
    EXPECT_THAT(meetingBoxes(boxes, {BroadPhase::CentreGrid, 50}), testing::IsEmpty());
    EXPECT_THAT(meetingBoxes(boxes, {BroadPhase::CentreGrid, 60}), testing::SizeIs(1));
}

}  // namespace
}  // namespace hitbox
