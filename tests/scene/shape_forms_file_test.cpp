// Segments, capsules, rays, polygons and turned boxes, as text and in scene files.
#include <gmock/gmock.h>

#include "scene/scene_file.h"
#include "scene/shape_text.h"
#include "support/fixture.h"
#include "support/oracle.h"
#include "support/temporary_folder.h"

namespace hitbox {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(SlantedShapeFiles, FormatThreeOpensWholeAndIsWrittenBackTheSame) {
    const NamedFile file = fixture("scene/format-3-shapes.toml");
    const Scene scene = readScene(file);
    EXPECT_EQ(commandFor(scene),
              "hitbox 'sword=rect:40,60,50,6,5,3@-30' segment:0,0,12.5,-4 capsule:10,20,10,45,8 ray:5,1,1,0 "
              "notch=polygon:70,10,110,10,90,30,110,50,70,50 --pair 1,5");
    EXPECT_EQ(scene.axis, (AxisChoice{2, 22.5}));
    EXPECT_EQ(writeScene(scene), file.bytes);
}

TEST(SlantedShapeFiles, RoundTripExactly) {
    Random random(31);
    for (int round = 0; round < 30; ++round) {
        Scene scene;
        for (const Shape& form : everyForm()) {
            const Shape shape = inTenths(randomShapeLike(form, random));
            if (!formFault(shape).empty()) continue;
            scene.shapes.push_back({shape});
            ASSERT_EQ(parseShape(shapeText(shape)).shape, shape);
        }
        ASSERT_EQ(readScene({"f", writeScene(scene)}), scene);
    }
}

TEST(SlantedShapeFiles, ReadAsPeopleWriteThem) {
    for (const char* text : {"Polygon: 0,0 4,0 0,3", "polygon:0;0;4;0;0;3", "POLYGON:0, 0, 4, 0, 0, 3"})
        EXPECT_EQ(shapeText(parseShape(text)), "polygon:0,0,4,0,0,3") << text;
    for (const char* text : {"rect:0,0,4,2@−22.5", "rect:0,0,4,2 @ -22.5°", "rect:0;0;4;2@-22,5"})
        EXPECT_EQ(shapeText(parseShape(text)), "rect:0,0,4,2@-22.5") << text;
    for (const char* keys : {"corners = [0, 0, 4, 0, 0, 3]", "Points = [[0, 0], [4, 0], [0, 3]]",
                             "x1 = 0\ny1 = 0\nx2 = 4\ny2 = 0\nx3 = 0\ny3 = 3"}) {
        EXPECT_EQ(shapeText(readScene({"f", std::string("[[shape]]\nkind = 'polygon'\n") + keys}).shapes.at(0)),
                  "polygon:0,0,4,0,0,3")
            << keys;
    }
}

TEST(SlantedShapeFiles, BadTextGetsOneClearLine) {
    std::string tooMany = "polygon:0,0";
    for (int corner = 1; corner <= 64; ++corner) tooMany += fmt::format(",{},{}", corner, corner * corner);
    const std::vector<std::pair<std::string, std::string>> faults{
        {"segment:0,0,1", "found 3 values; write segment:x1,y1,x2,y2"},
        {"segment:0,0,1,nan", "y2 must be a finite number"},
        {"segment:0,0,1,1@30", "only a rect takes an angle"},
        {"capsule:0,0,1,1", "write capsule:x1,y1,x2,y2,r"},
        {"capsule:0,0,1,1,-2", "did you mean capsule:0,0,1,1,2?"},
        {"ray:1,1,0,0", "dx and dy are both 0"},
        {"ray:1,1,-0,0e5", "dx and dy are both 0"},
        {"ray:1,1,2e6,0", "dx is 2000000, beyond the limit"},
        {"rect:0,0,1,1@", "angle must be a finite number"},
        {"rect:0,0,1,1@inf", "angle must be a finite number"},
        {"rect:0,0,1,1@30@30", "angle must be a finite number"},
        {"rect:0,0,1,1,30", "[@angle]"},
        {"rect:0,0,-4,2@90", "the same box is rect:0,0,4,2,4,0@90"},
        {"polygon:", "found 0 corners"},
        {"polygon:0,0,1,1", "found 2 corners, but a polygon has 3 to 64"},
        {"polygon:0,0,1,1,2", "found 5 values, but each corner takes two"},
        {"polygon:0,0,4,4,4,0,0,4", "from corner 1 to 2 crosses the one from 3 to 4"},
        {"polygon:0,0,4,0,4,4,2,0,0,4", "touches"},
        {"polygon:0,0,4,0,x,3", "x3 must be a finite number"},
        {tooMany, "found 65 corners"},
        {"poligon:0,0,4,0,0,3", "did you mean 'polygon'?"}};
    for (const auto& fault : faults)
        EXPECT_THAT(failureOf([&] { parseShape(fault.first); }), AllOf(HasSubstr(fault.second), Not(HasSubstr("\n"))));
}

TEST(SlantedShapeFiles, FaultsNameTheLineAndTheCause) {
    const std::string polygon = "[[shape]]\nkind = 'polygon'\n";
    const std::vector<std::pair<std::string, std::string>> faults{
        {polygon, "f:1: 'corners' is missing"},
        {polygon + "corners = []", "f:3: found 0 corners"},
        {polygon + "corners = [[0, 0], [1, 1]]", "f:3: found 2 corners"},
        {polygon + "corners = [[0, 0],\n[1, 1, 1], [2, 0]]", "f:4: a corner takes two numbers"},
        {polygon + "corners = [[0, 0], [4, 4], [4, 0], [0, 4]]", "f:3: a polygon's edges must not cross"},
        {polygon + "corners = [[0, 0], [4, 0], [0, 3]]\nangle = 30", "f:4: unknown polygon key 'angle'"},
        {polygon + "x1 = 0\ny1 = 0\nx2 = 4\ny2 = 0\nx3 = 0", "'y3' is missing"},
        {"[[shape]]\nkind = 'ray'\nx = 0\ny = 0\ndx = 0\ndy = 0", "f:2: a ray needs a direction"},
        {"[[shape]]\nkind = 'capsule'\nx1 = 0\ny1 = 0\nx2 = 0\ny2 = 0\nradius = -1",
         "f:7: a radius cannot be negative"},
        {"[[shape]]\nkind = 'segment'\nx = 0", "f:3: unknown segment key 'x'"},
        {"[[shape]]\nkind = 'point'\nx = 0\ny = 0\nswing = 5", "f:5: 'swing' belongs to the whole scene"},
        {"swing = 400", "f:1: 'swing' is 400"},
        {"axis = 0", "f:1: 'axis'"}};
    for (const auto& fault : faults)
        EXPECT_THAT(failureOf([&] { readScene({"f", fault.first}); }), HasSubstr(fault.second));
}

}  // namespace
}  // namespace hitbox
