#include <gmock/gmock.h>

#include "base/random.h"
#include "image/art.h"
#include "image/base64.h"
#include "support/images.h"

namespace hitbox {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string refusalOfPng(const std::string& bytes) {
    return failureOf([&] { Image::checked({"art/x.png", bytes}); });
}

TEST(Png, EveryWayOfSavingGivesTheSamePixels) {
    for (const std::string kind : {"rgba", "palette", "grey", "16-bit", "interlaced", "colour-key"}) {
        SCOPED_TRACE(kind);
        const Image image = Image::checked(fixture("images/" + kind + ".png"));
        EXPECT_EQ(image.name(), kind + ".png");
        EXPECT_EQ(image.size(), (Vec2{8, 6}));
        EXPECT_EQ(image.opaqueBounds(), (Bounds{1, 2, 4, 6}));
        const Pixels pixels = image.pixels();
        EXPECT_THAT(std::span(pixels.rgba).subspan(size_t{2 * 8 + 1} * 4, 4), ElementsAre(85, 85, 85, 255));
    }
}

TEST(Png, IsRefusedWithItsNameAndTheCause) {
    const std::string good = blockPng().bytes;
    EXPECT_EQ(refusalOfPng(""), "art/x.png: the file is empty");
    EXPECT_THAT(refusalOfPng("hello"), HasSubstr("not a PNG file"));
    EXPECT_THAT(refusalOfPng("\xFF\xD8\xFF\xE0"), HasSubstr("in the JPEG format"));
    EXPECT_THAT(refusalOfPng("\x89PNG\n\x1A\n" + good.substr(8)), HasSubstr("as if it were text"));
    EXPECT_THAT(refusalOfPng(good.substr(0, good.find("IDAT") + 8)), HasSubstr("ends too soon"));
    EXPECT_EQ(refusalOfPng(blockPng("", kMaxImageBytes - good.size()).bytes), "");
    EXPECT_THAT(refusalOfPng(blockPng("", kMaxImageBytes - good.size() + 1).bytes), HasSubstr("limit of 2 MB"));
}

TEST(Png, TheHeaderAloneRefusesASideThatIsTooLong) {
    constexpr size_t kHeaderAndNextLength = 41;
    EXPECT_EQ(refusalOfPng(fixture("images/4097-wide.png").bytes.substr(0, kHeaderAndNextLength)),
              "art/x.png: the picture is 4097 by 1 pixels; the limit is 4,096 a side");
    EXPECT_EQ(Image::checked(fixture("images/4096-high.png")).size(), (Vec2{1, 4096}));
}

TEST(Png, DamageToAnyByteIsNoticedOrHarmless) {
    const NamedFile good = blockPng();
    for (size_t at = 0; at < good.bytes.size(); ++at) {
        NamedFile file = good;
        file.bytes[at] ^= 0x10;
        const std::string refusal = failureOf([&] { EXPECT_EQ(decodePng(file).rgba, decodePng(good).rgba) << at; });
        if (!refusal.empty()) {
            EXPECT_THAT(refusal, StartsWith("block.png: "));
        }
    }
}

TEST(Image, IsItsBytesAndNotItsName) {
    const Image image = Image::checked(blockPng("a.png"));
    EXPECT_EQ(image, Image::trusted(blockPng("b.png")));
    EXPECT_NE(image, Image::trusted(blockPng("a.png", 1)));
    EXPECT_EQ(bytesOfImageId(image.id()), image.bytes().size());
    for (const char* other : {"", "../progress.json", "0123456789abcdef-", "0123456789abcdef-1/x", "0123456789abcdef"})
        EXPECT_EQ(bytesOfImageId(other), std::nullopt) << other;
}

TEST(Pixels, AShadowIsNotOpaqueUnlessThereIsNothingElse) {
    EXPECT_EQ(opaqueBounds({3, 1, {0, 0, 0, 127, 0, 0, 0, 128, 0, 0, 0, 0}}), (Bounds{1, 0, 2, 1}));
    EXPECT_EQ(opaqueBounds({2, 1, {0, 0, 0, 0, 0, 0, 0, 9}}), (Bounds{1, 0, 2, 1}));
    EXPECT_EQ(opaqueBounds({1, 1, {9, 9, 9, 0}}), std::nullopt);
}

TEST(Pixels, ClearOnesDoNotDarkenAnEdge) {
    Pixels pixels{3, 1, {200, 100, 0, 255, 0, 0, 0, 0, 0, 0, 0, 0}};
    EXPECT_THAT(halved(pixels).rgba, ElementsAre(200, 100, 0, 128, 0, 0, 0, 0));
    bleedIntoMargins(pixels);
    EXPECT_THAT(pixels.rgba, ElementsAre(200, 100, 0, 255, 200, 100, 0, 0, 0, 0, 0, 0));
}

TEST(Base64, ReadsBackWhatItWrites) {
    EXPECT_EQ(toBase64("Hitb"), "SGl0Yg==");
    EXPECT_EQ(fromBase64(" SGl0\r\nYg"), "Hitb");
    EXPECT_EQ(fromBase64("SG!0"), std::nullopt);
    Random random(3);
    for (std::string bytes; bytes.size() < 40; bytes += static_cast<char>(random.next()))
        EXPECT_EQ(fromBase64(toBase64(bytes)), bytes);
}

TEST(Art, IsSoundAndHasItsSource) {
    ASSERT_FALSE(builtInImageFiles().empty());
    for (const EmbeddedFile& file : builtInImageFiles()) {
        const Image image = Image::checked({std::string(file.name), std::string(file.bytes)});
        const std::string name = image.name().substr(0, image.name().rfind('.'));
        EXPECT_EQ(builtInImage(name), image);
        EXPECT_THAT(fixture("../../art/" + name + ".svg").bytes, StartsWith("<svg")) << name;
    }
}

}  // namespace
}  // namespace hitbox
