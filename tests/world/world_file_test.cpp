#include "base/text.h"
#include "scene/scene_file.h"
#include "scene/shape_text.h"
#include "support/fixture.h"
#include "world/worlds.h"

namespace hitbox {
namespace {

TEST(WorldFile, TheFixtureOpensWholeAndIsWrittenBackAlike) {
    const NamedFile file = fixture("scene/format-3-world.toml");
    const Scene scene = readScene(file);
    const WorldSettings settings{{0, 0.5}, {16, {"......", "..--..", "######"}}, {Method::Sweep, Method::PushOut}};
    EXPECT_EQ(scene.world, settings);
    EXPECT_EQ(scene.shapes.at(0).body, (Body{Response::Bounce, {3, 0}, 0.5, 2}));
    EXPECT_EQ(scene.shapes.at(1).body,
              (Body{.response = Response::Slide, .steering = Steering::RunAndJump, .speed = 1.5, .jump = 5}));
    EXPECT_EQ(scene.shapes.at(2).body, (Body{.response = Response::Cross, .floats = true, .vanishes = true}));
    EXPECT_EQ(writeScene(scene), file.bytes);
}

TEST(WorldFile, ACommandCarriesTheWorld) {
    const Scene scene = readScene({"f",
                                   "shapes = [{kind = 'point', x = 1, y = 2, response = 'stop', velocity = [0, -3]}]\n"
                                   "tiles = {size = 4, rows = ['#-']}\nworld = {pace = 2, stop_after = 9}"});
    EXPECT_EQ(commandFor(scene),
              "hitbox point:1,2 --world 'gravity=[0,0],pace=2,stop_after=9' --tiles 'size=4,rows=[\"#-\",]'"
              " --body '1:velocity=[0,-3],response=\"stop\"'");
    EXPECT_EQ(readScene({"again", writeScene(scene)}), scene);
}

TEST(WorldFile, RowsMayBeShortOrInOneString) {
    const Scene scene = readScene({"f", "[Tiles]\nSize = 2\nrows = \"\"\"\n#\n\n –#\n\"\"\""});
    EXPECT_EQ(scene.world, falling(0, {2, {"#..", "...", ".-#"}}));
}

TEST(WorldFile, AFaultIsNamedWithItsLine) {
    const std::string point = "[[shape]]\nkind = 'point'\nx = 0\ny = 0\n";
    std::string tall = "[tiles]\nsize = 1\nrows = [";
    for (int row = 0; row <= kMaxTilesAcross; ++row) tall += "'#',";
    const std::vector<std::pair<std::string, std::string>> faults{
        {point + "response = 'slid'", "f:5: unknown response value 'slid'; did you mean 'slide'?"},
        {point + "velocity = 3", "f:5: 'velocity' takes two numbers"},
        {point + "velocity = [nan, 0]", "f:5: 'velocity' must be a finite number"},
        {point + "bounciness = 1.5", "f:5: 'bounciness' is 1.5"},
        {point + "mass = 0", "f:5: 'mass' is 0"},
        {point + "gravity = [0, 1]", "f:5: 'gravity' belongs to the whole world"},
        {"[world]\nmethod = []", "f:2: 'method' takes one name"},
        {"[tiles]\nsize = 0\nrows = []", "f:2: 'size' is 0"},
        {"[tiles]\nsize = 1\nrows = [\n'#',\n'#x']", "f:5: 'x' is not a tile"},
        {"[tiles]\nsize = 1\nrows = ['" + std::string(257, '#') + "']", "f:3: a tile map may be 256 tiles wide"},
        {tall + "]", "f:3: a tile map may be 256 tiles high"}};
    for (const auto& fault : faults) {
        EXPECT_THAT(
            [&] {
                readScene({"f", fault.first});
            },
            testing::ThrowsMessage<InputError>(testing::StartsWith(fault.second)));
    }
}

}  // namespace
}  // namespace hitbox
