#include "scene/scene_file.h"

#include <gmock/gmock.h>

#include "scene/shape_text.h"
#include "support/fixture.h"
#include "support/oracle.h"
#include "support/temporary_folder.h"

namespace hitbox {
namespace {

using testing::HasSubstr;

TEST(SceneFile, FormatOneOpensWhole) {
    const Scene expected{{{makeRect(40, 60, 20, 20, 10, 20), "player"},
                          {makeCircle(63, 64, 5)},
                          {makePoint(0.1 + 0.2, -1e-7), "Ω \"tip\""}},
                         Touching::Miss,
                         2,
                         0,
                         Throw{{2.5, -70}, 30, true}};
    EXPECT_EQ(readScene(fixture("scene/format-1.toml")), expected);
    EXPECT_EQ(commandFor(expected),
              "hitbox player=rect:40,60,20,20,10,20 circle:63,64,5 'Ω \"tip\"=point:0.30000000000000004,-1e-07' "
              "--pair 3,1 --touching miss --move=2.5,-70 --fps 30 --long-frame");
}

TEST(SceneFile, RoundTripsExactly) {
    Random random(9);
    const std::array<std::string, 4> names{"", "a=b:c", "back\\slash 'q' \"#[x]", "шар %s##"};
    for (int round = 0; round < 200; ++round) {
        Scene scene;
        for (int count = random.between(0, 4); count > 0; --count) {
            const Vec2 shift{random.between(-999, 999) / 7.0, std::pow(10, random.between(-300, 5))};
            scene.shapes.push_back({moved(inTenths(randomShape(random)), shift), names[random.next() % names.size()]});
            ASSERT_EQ(parseShape(shapeText(scene.shapes.back())), scene.shapes.back());
        }
        ASSERT_EQ(readScene({"f", writeScene(scene)}), scene);
    }
}

TEST(SceneFile, ReadsAnyLetterCaseAndLineEnding) {
    const Scene scene = readScene(
        {"f", "\xEF\xBB\xBFTouching = \"HIT\"\r\n\r\n[[Shape]]\r\nKind = 'Circle'\r\nX = 1\r\ny = 2\r\nRADIUS = 3"});
    EXPECT_EQ(scene, (Scene{{{makeCircle(1, 2, 3)}}, Touching::Hit}));
}

TEST(SceneFile, FaultsNameTheLineAndTheCause) {
    const std::string rect = "[[shape]]\nkind = \"rect\"\nx = 4\ny = 4\n";
    const std::vector<std::pair<std::string, std::string>> faults{
        {rect + "widht = 1\nheight = 1", "f:5: unknown rect key 'widht'; did you mean 'width'?"},
        {rect + "width = -3\nheight = -3", "f:5: a width cannot be negative; the same box is rect:1,1,3,3"},
        {rect + "width = nan\nheight = 1", "f:5: 'width' must be a finite number"},
        {rect + "width = 1000001\nheight = 1", "f:5: 'width' is 1000001"},
        {rect + "width = \"1\"\nheight = 1", "f:5: 'width' must be a number, without quotes"},
        {rect + "width = 1", "f:1: 'height' is missing"},
        {rect + "touching = \"hit\"", "f:5: 'touching' belongs to the whole scene"},
        {"format = 4\nnovelty = 1", "f:1: format 4 is from a newer Hitbox"},
        {"shapes = ['point:0,0', 'point:1,1']\npair = [1, 1]", "f:2: 'pair' must name two different"},
        {"", "f:1: the file is empty"}};
    for (const auto& fault : faults)
        EXPECT_THAT(failureOf([&] { readScene({"f", fault.first}); }), HasSubstr(fault.second));
}

TEST(ShapeText, ReadsPastedAndContinentalNumbers) {
    for (const char* text : {"circle:\u00A0–1.5,\u202F2,3\u00A0", "Circle\u00A0:−1,5;2;3", "circle:-3/2,2,3"})
        EXPECT_EQ(parseShape(text).shape, makeCircle(-1.5, 2, 3)) << text;
    EXPECT_EQ(parseVector("0,5; –2", "--move"), (Vec2{0.5, -2}));
}

TEST(ShapeText, NamesTheTypographyThatItCannotRead) {
    const std::vector<std::pair<std::string, std::string>> faults{{"“rect:0,0,1,1”", "curly quote"},
                                                                  {"‘a=rect:0,0,1,1’", "curly quote"},
                                                                  {"point:0,0\u00A0point:1,1", "no-break space"},
                                                                  {"rect:0,5,0,10,10", "write decimals with a point"},
                                                                  {"point:1,000;2", "no thousands separator"},
                                                                  {"point:1\u00A0000,2", "no-break space"}};
    for (const auto& fault : faults) EXPECT_THAT(failureOf([&] { parseShape(fault.first); }), HasSubstr(fault.second));
}

TEST(SceneFile, HoldsTwoHundredShapes) {
    Scene scene;
    scene.shapes.resize(kMaxShapes);
    EXPECT_EQ(readScene({"f", writeScene(scene)}), scene);
    scene.shapes.emplace_back();
    EXPECT_THAT(failureOf([&] { readScene({"f", writeScene(scene)}); }), HasSubstr("5000 shapes at most"));
}

}  // namespace
}  // namespace hitbox
