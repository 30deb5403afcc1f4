#include <gmock/gmock.h>

#include "base/text.h"
#include "scene/drag.h"
#include "scene/picture_editing.h"
#include "scene/scene_file.h"
#include "support/images.h"
#include "support/oracle.h"

namespace hitbox {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// Its picture is at 100, 50, its pin at 104, 56, and its box around the opaque pixels.
SceneShape fittedBlock() {
    const SceneShape entry = shapeForImage(Image::checked(blockPng()), {100, 50});
    return withHitboxAround(entry, entry.shape, entry.picture->opaqueBoundsOn(entry.shape));
}

Bounds frameOf(const SceneShape& entry) {
    return entry.picture->frameOn(entry.shape);
}

std::string refusalOfScene(const std::string& text) {
    return failureOf([&] { readScene({"s.toml", text}); });
}

TEST(Picture, FittingMovesNeitherThePictureNorThePin) {
    const SceneShape entry = fittedBlock();
    EXPECT_EQ(entry.shape, makeRect(104, 56, 3, 4, 3, 4));
    EXPECT_EQ(frameOf(entry), (Bounds{100, 50, 108, 56}));
    const SceneShape round = withHitboxAround(entry, makeCircle(0, 0, 0), bounds(entry.shape));
    EXPECT_EQ(round.shape, makeCircle(104, 56, 2, 1.5, 2));
    EXPECT_EQ(frameOf(round), frameOf(entry));
}

TEST(Picture, FlippingMirrorsTheHitboxAboutThePin) {
    SceneShape entry = fittedBlock();
    flip(entry);
    EXPECT_EQ(entry.shape, makeRect(104, 56, 3, 4, 0, 4));
    EXPECT_EQ(entry.picture->opaqueBoundsOn(entry.shape), bounds(entry.shape));

    Random random(5);
    for (int round = 0; round < 200; ++round) {
        const Shape shape = randomShape(random);
        const SceneShape before{shape, "", Picture{entry.picture->image, {1.0 * random.between(-9, 9), 3}, {16, 12}}};
        SceneShape after = before;
        flip(after);
        const double twiceX = 2 * position(shape).x;
        ASSERT_EQ(bounds(after.shape).left, twiceX - bounds(shape).right);
        ASSERT_EQ(after.picture->opaqueBoundsOn(after.shape).left,
                  twiceX - before.picture->opaqueBoundsOn(shape).right);
        flip(after);
        ASSERT_EQ(after, before);
    }
}

TEST(Picture, FollowsItsShapeButNotAHandle) {
    const Scene scene{{fittedBlock()}};
    EXPECT_EQ(frameOf(dragged(scene, {Grip::Kind::Body, 0}, {5, 1}, {}, OriginEdit::KeepBox).shapes[0]),
              (Bounds{105, 51, 113, 57}));
    for (const Grip& grip : resizeGrips(scene, 0)) {
        const SceneShape after = dragged(scene, grip, {-1, -1}, {}, OriginEdit::KeepBox).shapes[0];
        EXPECT_NE(after.shape, scene.shapes[0].shape);
        EXPECT_EQ(position(after.shape), (Vec2{104, 56}));
        EXPECT_EQ(frameOf(after), frameOf(scene.shapes[0]));
    }
}

TEST(Picture, TakesNoPartInTheTest) {
    EXPECT_FALSE((Scene{{fittedBlock(), {makePoint(106, 53)}}}.trace().hit));
}

TEST(PictureFile, FormatTwoOpensWhole) {
    const NamedFile file = fixture("scene/format-2.toml");
    const Scene scene = readScene(file);
    const SceneShape expected{makeRect(40, 60, 6, 8, 0, 8), "block",
                              Picture{Image::checked(blockPng()), {-8, -4}, {16, 12}, true, "A grey \"block\""}};
    EXPECT_EQ(scene.shapes.at(0), expected);
    EXPECT_EQ(scene.compare->id, "one-axis");
    EXPECT_EQ(scene.cure, Cure::Sweep);
    EXPECT_EQ(writeScene(scene), file.bytes);
    EXPECT_EQ(readScene({"crlf", "\xEF\xBB\xBF" + replaced(file.bytes, "\n", "\r\n")}), scene);
}

TEST(PictureFile, SaysFormatTwoOnlyWhenFormatOneWouldNotDo) {
    const Scene plain = readScene(fixture("scene/format-1.toml"));
    EXPECT_THAT(writeScene(plain), StartsWith("format = 1\n"));
    std::array newer{plain, plain, plain};
    newer[0].cure = Cure::Sweep;
    newer[1].compare = readScene(fixture("scene/format-2.toml")).compare;
    newer[2].shapes.push_back(fittedBlock());
    for (const Scene& scene : newer) EXPECT_THAT(writeScene(scene), StartsWith("format = 2\n"));
}

TEST(PictureFile, HoldsEachImageOnceHoweverLargeAndWhateverItsName) {
    const SceneShape large = shapeForImage(Image::checked(blockPng("block.png", kMaxFileBytes)), {0.1, 1.0 / 3});
    const Scene scene{{large, fittedBlock(), large}};
    const std::string text = writeScene(scene);
    EXPECT_LT(text.size(), 2 * kMaxFileBytes);
    EXPECT_EQ(readScene({"f", text}), scene);
}

TEST(PictureFile, FaultsHaveTheirLineAndCause) {
    const std::string good = fixture("scene/format-2.toml").bytes;
    EXPECT_THAT(refusalOfScene(replaced(good, "iVBOR", "iV*OR")), StartsWith("s.toml:34: the picture 'block.png' is"));
    EXPECT_THAT(refusalOfScene(replaced(good, "iVBOR", "aVBOR")), StartsWith("s.toml:34: block.png: this PNG file is"));
    EXPECT_THAT(refusalOfScene(good.substr(0, good.find("[[image]]"))), StartsWith("s.toml:24: no [[image]] is"));
    EXPECT_THAT(refusalOfScene(replaced(good, "shape = 1", "shape = 3")), StartsWith("s.toml:23: "));
    EXPECT_THAT(refusalOfScene(good + "[[picture]]\nshape = 'block'\nfile = 'block.png'"), HasSubstr("already"));
    EXPECT_THAT(refusalOfScene(good + std::string(kMaxSceneFileBytes, '\n')), HasSubstr("limit of 12 MB"));
    EXPECT_THAT(refusalOfScene(std::string(kMaxFileBytes + 1, '\n')), HasSubstr("limit of 1 MB"));
    EXPECT_THAT(refusalOfScene(blockPng().bytes), HasSubstr("a picture, not a scene"));

    Scene crowded;
    for (size_t count = 0; count <= kMaxSceneImages; ++count)
        crowded.shapes.push_back(shapeForImage(Image::checked(blockPng("b.png", count)), {}));
    EXPECT_THAT(refusalOfScene(writeScene(crowded)), HasSubstr("16 different pictures at most"));
}

}  // namespace
}  // namespace hitbox
