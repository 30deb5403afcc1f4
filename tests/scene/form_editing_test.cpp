// Dragging and nudging corners, aims and angles.
#include <gmock/gmock.h>

#include <set>

#include "pairs/shadows.h"
#include "scene/drag.h"
#include "scene/picture_editing.h"
#include "scene/shape_text.h"
#include "scene/turning.h"
#include "shapes/contact.h"
#include "support/images.h"
#include "support/oracle.h"

namespace hitbox {
namespace {

using testing::HasSubstr;

constexpr Bounds kWideView{-100, -100, 100, 100};

Shape written(std::string_view text) {
    return parseShape(text).shape;
}

/// Shape A after its knob has been dragged to a spot.
FormEdit knobDraggedTo(const Scene& scene, size_t knob, Vec2 to, double zoom = 4, const Bounds& visible = kWideView) {
    const Knob held = knobGrips(scene, 0, {.turn = true}, zoom, visible).at(knob).knob;
    return dragKnob(scene, 0, held, to - held.at, {.pixelsPerUnit = zoom});
}

TEST(Knobs, NoDragLeavesAFaultOrPassesALimit) {
    Random random(8);
    int refused = 0;
    int changed = 0;
    const std::vector<Shape> forms = everyForm();
    for (size_t round = 0; round < 600; ++round) {
        const Scene scene = pairScene(randomShapeLike(forms[round % forms.size()], random),
                                      randomShapeLike(forms[random.next() % forms.size()], random));
        const Snapping snapping{.pixelsPerUnit = std::pow(10, random.between(0, 3)), .wholeNumbers = random.chance(50)};
        std::vector<Grip> grips = knobGrips(scene, 0, {.turn = true}, snapping.pixelsPerUnit, kWideView);
        for (const Grip& grip : resizeGrips(scene, 0)) grips.push_back(grip);
        grips.emplace_back();
        const Grip grip = grips[random.next() % grips.size()];
        const Vec2 travel =
            Vec2{random.between(-70, 70) / 10.0, random.between(-70, 70) / 10.0} * (random.chance(10) ? 1e6 : 1);
        const Shape after = dragged(scene, grip, travel, snapping, OriginEdit::KeepBox).shapeA();
        ASSERT_EQ(parseShape(shapeText(after)).shape, after) << scene.shapeA();
        changed += after != scene.shapeA() ? 1 : 0;
        if (grip.kind == Grip::Kind::Knob)
            refused += dragKnob(scene, 0, grip.knob, travel, snapping).refusal.empty() ? 0 : 1;
    }
    EXPECT_GT(refused, 10);
    EXPECT_GT(changed, 400);
}

TEST(Knobs, AnEndHoldsOnASlantedSideAndACapsuleAtItsRadius) {
    const Scene segment = pairScene(written("segment:0,0,5,5"), written("polygon:20,0,40,0,40,40"));
    EXPECT_EQ(shapeText(knobDraggedTo(segment, 1, {29.6, 20.3}).shape), "segment:0,0,30,20");
    const Scene capsule = pairScene(written("capsule:0,0,5,5,3"), written("rect:20,0,20,40"));
    EXPECT_EQ(shapeText(knobDraggedTo(capsule, 1, {17.9, 20}).shape), "capsule:0,0,17,20,3");
}

TEST(Knobs, APolygonMayGoFlatButNotCross) {
    const Scene scene = pairScene(written("polygon:0,0,20,0,20,20,0,20"), makePoint(90, 90));
    EXPECT_THAT(knobDraggedTo(scene, 0, {30, 10}).refusal, HasSubstr("must not cross"));
    EXPECT_EQ(shapeText(moveCorner(written("polygon:0,0,20,0,10,9"), 2, {10, 0}).shape), "polygon:0,0,20,0,10,0");
    EXPECT_THAT(removeCorner(written("polygon:0,0,20,0,10,9"), 0).refusal, HasSubstr("at least 3"));
    EXPECT_THAT(removeCorner(written("polygon:0,0,20,0,20,20,15,2,0,20"), 1).refusal, HasSubstr("Without this corner"));
    Shape many = written("polygon:0,0,6400,0,0,6400");
    while (cornersOf(many).size() < kMostCorners) many = addCorner(many, 0, cornersOf(many)[1] - Vec2{10, 0}).shape;
    EXPECT_THAT(splitEdge(many, 0, {}).refusal, HasSubstr("64 corners at most"));
}

TEST(Knobs, ARayCanBeAimedAtAnyZoomAndNeverNowhere) {
    const Scene scene = pairScene(written("ray:5,1,1,0"), makePoint(-900, -900));
    for (const double zoom : {0.01, 1.0, 8.0, 5000.0}) {
        const Bounds visible = Bounds::around({5, 1}).grown(300 / zoom);
        const Vec2 knob = knobGrips(scene, 0, {}, zoom, visible).at(0).knob.at;
        EXPECT_TRUE(visible.contains(knob)) << zoom;
        EXPECT_GE(length(knob - Vec2{5, 1}) * zoom, 28) << zoom;
        const std::vector<Vec2> aimed =
            cornersOf(knobDraggedTo(scene, 0, Vec2{5, 1} + arrowAt(35) * 200 / zoom, zoom, visible).shape);
        EXPECT_NEAR(degreesOf(aimed[1] - aimed[0]), 35, 2) << zoom;
        EXPECT_EQ(formFault(knobDraggedTo(scene, 0, {5, 1}, zoom, visible).shape), "") << zoom;
    }
    const Scene grazing = pairScene(written("ray:0,0,20,0"), written("rect:70,30,10,10"));
    EXPECT_EQ(shapeText(knobDraggedTo(grazing, 0, {24.3, 9}).shape), "ray:0,0,24,9");
    EXPECT_EQ(shapeText(knobDraggedTo(grazing, 0, {29, 10.8}).shape), "ray:0,0,32,12");
}

TEST(TurnedBoxes, TurnAboutTheirOriginAndResizeInTheirOwnFrame) {
    const Scene upright = pairScene(written("rect:10,10,40,20,0,10"), makePoint(90, 90));
    EXPECT_EQ(shapeText(knobDraggedTo(upright, 0, Vec2{10, 10} + arrowAt(32) * 50).shape), "rect:10,10,40,20,0,10@30");
    const Scene turned = pairScene(written("rect:10,10,40,20@30"), makePoint(90, 90));
    const auto resized = [&](int side) {
        return shapeText(
            dragged(turned, {Grip::Kind::Resize, 0, {.sideX = side}}, arrowAt(30) * 5, {}, OriginEdit::KeepBox)
                .shapeA());
    };
    EXPECT_EQ(resized(1), "rect:10,10,45,20@30");
    EXPECT_EQ(resized(-1), "rect:10,10,35,20,-5,0@30");
    const Shape centred = withOrigin(turned.shapeA(), originPresets(turned.shapeA())[1].origin, OriginEdit::KeepBox);
    EXPECT_EQ(origin(centred), (Vec2{20, 10}));
    EXPECT_LT(length(position(centred) - centre(turned.shapeA())), 0.001);
}

TEST(TurnedBoxes, TakeTheirPictureWithThemAndFlipWithIt) {
    SceneShape entry = shapeForImage(Image::checked(blockPng("block.png", 1)), {0, 0});
    entry.shape = turnedTo(entry.shape, 30);
    const auto expectToCoincide = [&] {
        const std::vector<Vec2> frame = turnedWith(entry.shape, entry.picture.value().frameOn(entry.shape));
        for (size_t corner = 0; corner < frame.size(); ++corner)
            EXPECT_LT(length(frame[corner] - cornersOf(entry.shape)[corner]), 1e-9);
    };
    expectToCoincide();
    flip(entry);
    EXPECT_EQ(angleOf(entry.shape), -30);
    expectToCoincide();
    EXPECT_EQ(withHitboxAround(entry, entry.shape, entry.picture.value().frameOn(entry.shape)), entry);
}

TEST(AngleStops, HoldAtEveryFifteenAndLoseNoWholeDegree) {
    const AngleStops stops;
    std::set<double> reached;
    for (int tenth = -1800; tenth <= 1800; ++tenth) reached.insert(stops.snap(tenth / 10.0));
    EXPECT_EQ(reached.size(), 360);
    EXPECT_EQ(stops.snap(47.9), 45);
    EXPECT_EQ(stops.snap(-178), 180);
    EXPECT_EQ(stops.next(180, 1), -165);
    EXPECT_EQ(stops.next(-165, -1), 180);
    EXPECT_EQ(stops.next(20, -1), 15);
}

TEST(AngleStops, ASwingFindsEveryGapBetweenConvexShapes) {
    Random random(12);
    const std::vector<Shape> forms = everyForm();
    int apart = 0;
    for (int round = 0; round < 600; ++round) {
        const Scene scene = pairScene(randomShapeLike(forms[random.next() % forms.size()], random),
                                      moved(randomShapeLike(forms[random.next() % forms.size()], random), {4, 0}));
        const auto canPart = [](const Shape& shape) { return !isConcave(shape) && !isEndless(shape); };
        if (!canPart(scene.shapeA()) || !canPart(scene.shapeB()) ||
            distanceBetween(scene.shapeA(), scene.shapeB()) == 0)
            continue;
        ++apart;
        const AngleStops stops = swingStops(scene);
        double widest = 0;
        for (double swing = -180; swing < 180 && widest < 1e-6;) {
            swing = stops.next(swing, 1) > swing ? stops.next(swing, 1) : 180;
            ASSERT_EQ(stops.snap(swing), swing);
            widest = std::max(widest, shadowsOf(scene.shapeA(), scene.shapeB(), arrowAt(swing)).gap());
        }
        ASSERT_GT(widest, 1e-6) << scene.shapeA() << scene.shapeB();
    }
    EXPECT_GT(apart, 100);
}

TEST(Limits, BringAShapeBackWholeAndDoNotSpoilIt) {
    EXPECT_EQ(shapeText(limited(moved(written("polygon:0,0,40,0,0,30"), {999'990, -2e6}))),
              shapeText(written("polygon:999960,-1000000,1000000,-1000000,999960,-999970")));
    for (const char* fine : {"ray:0,0,1e-12,0", "polygon:0,0,4,0,4,4,2,1e-12,0,4"})
        EXPECT_EQ(limited(written(fine)), written(fine));
}

TEST(Picking, FindsALineOverABoxAndNotTheEmptyCornerOfItsBounds) {
    const Scene scene{{{written("rect:40,40,30,30")}, {written("segment:0,0,100,100")}, {written("ray:0,60,1,0")}}};
    const auto picked = [&](Vec2 spot) { return gripAt(scene, spot, 2, std::nullopt, {.origins = false}); };
    EXPECT_EQ(picked({51, 49}).value().shape, 1);
    EXPECT_EQ(picked({65, 45}).value().shape, 0);
    EXPECT_EQ(picked({500, 61}).value().shape, 2);
    EXPECT_FALSE(picked({90, 10}));
}

}  // namespace
}  // namespace hitbox
