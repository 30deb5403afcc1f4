#include <gmock/gmock.h>

#include "base/random.h"
#include "pairs/collide.h"
#include "scene/census.h"
#include "scene/crowd_editing.h"
#include "scene/history.h"
#include "scene/scene_file.h"
#include "scene/shape_text.h"
#include "support/fixture.h"
#include "support/temporary_folder.h"

namespace hitbox {
namespace {

using testing::HasSubstr;

Scene crowdWith(const std::string& keys) {
    return readScene({"f", "[crowd]\n" + keys});
}

std::vector<IndexPair> pairsFoundIn(const Scene& scene, const PairSearch& search) {
    std::vector<IndexPair> pairs;
    findCollidingPairs(scene, search, [&](IndexPair pair) { pairs.push_back(pair); });
    std::sort(pairs.begin(), pairs.end());
    return pairs;
}

/// Of any kind and in tenths, so that many touch on paper and round either way.
Shape decimalShape(Random& random) {
    const Shape& kind = blankShapes()[static_cast<size_t>(random.between(0, kKindCount - 1))];
    return sampleLike(kind, {random.between(-12, 12) / 10.0, random.between(-12, 12) / 10.0},
                      random.between(1, 3) / 10.0);
}

TEST(Crowd, EveryMethodFindsWhatTestingEachPairFinds) {
    Random random(5);
    for (int round = 0; round < 60; ++round) {
        Scene scene;
        if (round % 3 != 0) scene.touching = round % 3 == 1 ? Touching::Hit : Touching::Miss;
        for (int count = 0; count < 30; ++count) scene.shapes.push_back({decimalShape(random)});
        std::vector<IndexPair> expected;
        std::vector<bool> colliding(scene.shapes.size());
        for (BoxId one = 0; one < scene.shapes.size(); ++one) {
            for (BoxId other = one + 1; other < scene.shapes.size(); ++other) {
                if (!collides(scene.shapes[one].shape, scene.shapes[other].shape, scene.touching)) continue;
                expected.push_back({one, other});
                colliding[one] = colliding[other] = true;
            }
        }
        for (const BroadPhase method : kSoundBroadPhases)
            ASSERT_EQ(pairsFoundIn(scene, {method, 0.1}), expected) << commandFor(scene);
        ASSERT_EQ(scene.collidingShapes(), colliding);
        for (size_t index = 0; index < colliding.size(); ++index)
            ASSERT_EQ(scene.collidesWithAny(index), colliding[index]);
    }
}

TEST(Crowd, RaysThatMeetBeyondTheirReachAreFound) {
    const Scene scene =
        readScene({"f", "shapes = ['ray:0,1000,1,0', 'ray:0,2000,1000000,-1', 'circle:900000,1000,1']"});
    for (const BroadPhase method : kSoundBroadPhases) {
        EXPECT_THAT(pairsFoundIn(scene, {method, 1, SortAxis::Y}),
                    testing::ElementsAre(IndexPair{0, 1}, IndexPair{0, 2}));
    }
}

TEST(Crowd, ARememberedCensusIsTheSameAsANewOne) {
    Random random(6);
    Scene scene = crowdWith("count = 30");
    for (int round = 0; round < 200; ++round) {
        for (int moves = random.between(0, 3); moves > 0; --moves)
            scene.shapes[static_cast<size_t>(random.between(0, 29))].shape = decimalShape(random);
        if (random.chance(30)) scene.crowd->search.method = static_cast<BroadPhase>(random.between(0, 4));
        if (random.chance(10)) scene.crowd->search.cell = random.between(1, 10) / 10.0;
        Scene fresh = scene;
        fresh.censuses = {};
        ASSERT_EQ(*censusOf(scene), *censusOf(fresh)) << round;
        ASSERT_EQ(candidatesOf(scene, round / 50), candidatesOf(fresh, round / 50)) << round;
        ASSERT_EQ(censusOf(scene)->pairs.found(), pairsFoundIn(scene, scene.crowd->search).size()) << round;
    }
}

TEST(Crowd, EachArrangementDefeatsItsMethod) {
    const auto share = [](const std::string& keys) {
        return static_cast<double>(censusOf(crowdWith("count = 400\n" + keys))->tests) / allPairsOf(400);
    };
    for (const std::string method : {"grid", "sweep", "quadtree"}) EXPECT_LT(share("method = '" + method + "'"), 0.06);
    EXPECT_GT(share("arrangement = 'huge'\ncell = 800"), 0.2);
    EXPECT_GT(censusOf(crowdWith("arrangement = 'huge'\ncell = 20"))->mostEntries, 1000);
    EXPECT_LT(share("arrangement = 'huge'\nmethod = 'quadtree'"), 0.06);
    EXPECT_EQ(share("arrangement = 'column'\nmethod = 'sweep'"), 1);
    EXPECT_LT(share("arrangement = 'column'\nmethod = 'quadtree'"), 0.06);
    EXPECT_GT(share("arrangement = 'heap'\nmethod = 'quadtree'"), 0.8);
}

TEST(Crowd, AFileListsOnlyWhatTheGeneratorCannotGive) {
    const NamedFile file = fixture("scene/format-3-crowd.toml");
    Scene scene = readScene(file);
    EXPECT_EQ(writeScene(scene), file.bytes);
    // A saved crowd is only its recipe, so the generator must never change.
    EXPECT_EQ(shapeText(scene.shapes.at(499)), "rect:339,522,12,14");
    EXPECT_EQ(censusOf(scene)->pairs.colliding, 138);
    scene.shapes[40].shape = makePoint(1, 2);
    EXPECT_EQ(readScene({"f", writeScene(scene)}), scene);
}

TEST(Crowd, RefusesBadTables) {
    EXPECT_THAT(failureOf([] { crowdWith("count = 5001"); }), HasSubstr("f:2:"));
    EXPECT_THAT(failureOf([] { crowdWith("cell = 0"); }), HasSubstr("f:2:"));
    EXPECT_THAT(failureOf([] { crowdWith("method = 'quadtre'"); }), HasSubstr("'quadtree'"));
    EXPECT_THAT(failureOf([] { crowdWith("count = 0\n[[shape]]\nkind = 'point'\nx = 1\ny = 1"); }),
                HasSubstr("cannot be less"));
}

TEST(Crowd, ComesAndGoesWithoutLosingAShapeThatWasPlacedByHand) {
    Scene scene = pairScene(makeCircle(1, 2, 3), makeRect(4, 5, 6, 7));
    Scene expected = scene;
    gatherCrowd(scene);
    ASSERT_EQ(scene.shapes.size(), kUsualCrowd);
    expected.shapes.push_back(scene.shapes[70] = {makePoint(8, 9), "mine"});
    applyCrowdSettings(scene, {.count = 2});
    EXPECT_EQ(scene.shapes.size(), 71);
    dismissCrowd(scene);
    EXPECT_EQ(scene, expected);
}

TEST(Crowd, ManyShapesMayTakeALongFileButNotALongHistory) {
    Scene scene;
    scene.shapes.assign(kMaxShapes,
                        {makeRect(1.0 / 3, 2.0 / 3, 1.0 / 7, 1.0 / 9, 1.0 / 3, 1.0 / 3), std::string(60, 'n')});
    const std::string text = writeScene(scene);
    EXPECT_GT(text.size(), kMaxFileBytes);
    EXPECT_TRUE(text.starts_with("format = 3"));
    EXPECT_TRUE(readScene({"f", text}) == scene);

    History<Scene> history(scene);
    for (int step = 0; step < 45; ++step) {
        history.now().shapes[0].shape = makePoint(step, 0);
        history.commit();
    }
    int steps = 0;
    for (; history.canUndo(); ++steps) history.undo();
    EXPECT_EQ(steps, 40);
}

}  // namespace
}  // namespace hitbox
