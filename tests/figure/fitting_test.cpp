// Fitting keeps the shapes out from under whatever lies on the canvas.
#include <gtest/gtest.h>

#include "figure/scene_figure.h"
#include "support/oracle.h"

namespace hitbox {
namespace {

constexpr Vec2 kPhoneCanvas{390, 356};

TEST(Fitting, LeavesNoShapeUnderAPhonesButtonsBadgesOrDial) {
    const std::vector<Bounds> covered{
        {48, 24, 230, 68}, {340, 24, 384, 68}, {100, 280, 290, 348}, {285, 230, 390, 356}};
    Random random(7);
    int moved = 0;
    for (int round = 0; round < 200; ++round) {
        const Scene scene = pairScene(makeRect(0, 0, random.between(1, 90), random.between(1, 90)),
                                      makeCircle(random.between(-60, 60), random.between(-60, 60), 9));
        const Viewport view = fitScene(scene, kPhoneCanvas, std::nullopt, covered);
        const Bounds shapes = view.toPixels(extent(scene));
        ASSERT_TRUE(Bounds::at({}, kPhoneCanvas).encloses(shapes));
        for (const Bounds& cover : covered) ASSERT_FALSE(cover.overlaps(shapes)) << scene.shapeA() << scene.shapeB();
        moved += view != fitScene(scene, kPhoneCanvas) ? 1 : 0;
    }
    EXPECT_GT(moved, 100);
}

TEST(Fitting, IgnoresACoverThatMissesTheShapesOrLeavesThemNoRoom) {
    const Scene scene = pairScene(makeRect(0, 0, 40, 30), makeRect(60, 10, 30, 50));
    for (const Bounds& cover : {Bounds{340, 24, 384, 68}, Bounds{20, 20, 370, 340}})
        EXPECT_EQ(fitScene(scene, kPhoneCanvas, std::nullopt, std::vector{cover}), fitScene(scene, kPhoneCanvas));
}

}  // namespace
}  // namespace hitbox
