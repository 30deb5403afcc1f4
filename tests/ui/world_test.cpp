#include <gmock/gmock.h>

#include "course/gallery.h"
#include "scene/scene_file.h"
#include "scene/world_scene.h"
#include "support/driver.h"
#include "support/fixture.h"

namespace hitbox {
namespace {

class WorldSandbox : public testing::Test {
protected:
    nlohmann::json shown(const std::string& method = "sweep") const { return driver.state()["world"][method]; }
    Scene saved() {
        driver.app->flush();
        return readScene({"saved", driver.host.saved.documents.at("sandbox.toml")});
    }
    void open(const Scene& scene, Display screen = {1600, 1100, 1}) {
        driver.display = screen;
        driver.restart({ViewKind::Sandbox, scene});
    }
    static Scene level() { return readScene(fixture("scene/format-3-world.toml")); }

    Driver driver{{ViewKind::Sandbox}, {1600, 1100, 1}};
};

TEST_F(WorldSandbox, IsBehindOneSwitchAndTakesAContactApart) {
    EXPECT_FALSE(driver.has("world.play"));
    driver.click("world");
    driver.click("world.next_contact");
    ASSERT_EQ(shown()["contacts"].size(), 1);
    EXPECT_THAT(driver.words(),
                testing::AllOf(testing::HasSubstr("Along the normal"), testing::HasSubstr("bounciness")));
    driver.click("world.code.1");
    EXPECT_THAT(driver.words(), testing::HasSubstr("sweepTo"));

    const nlohmann::json atContact = shown();
    driver.type("[[]]");
    EXPECT_EQ(shown(), atContact);
    driver.press(Key::Z, {.ctrl = true});
    EXPECT_FALSE(driver.has("world.play"));
}

TEST_F(WorldSandbox, KeepsWhatIsTypedAndPaintedAndUndoesEach) {
    driver.click("world");
    driver.click("world.gravity.y");
    driver.type("0.25\n");
    driver.click("body.bounciness");
    driver.type("7\n");
    driver.click("brush.solid");
    const nlohmann::json box = driver.state()["shapes"][1]["box"];
    driver.drag(Vec2{box[0], box[3]} + Vec2{5, -5}, Vec2{box[2], box[3]} + Vec2{5, -5});
    driver.press(Key::Down);
    driver.press(Key::Space);
    const Scene scene = saved();
    const WorldSettings settings = scene.world.value_or(WorldSettings());
    EXPECT_EQ(settings.gravity, (Vec2{0, 0.25}));
    EXPECT_EQ(scene.shapes[0].body.bounciness, 1);
    EXPECT_EQ(settings.tiles.rows.at(12), "#.###########........#");
    EXPECT_EQ(settings.tiles.rows.at(13), "#...........#........#");
    for (int undo = 0; undo < 2; ++undo) driver.press(Key::Z, {.ctrl = true});
    const WorldSettings undone = saved().world.value_or(WorldSettings());
    EXPECT_EQ(undone.tiles.rows.at(12), "#....................#");
    EXPECT_EQ(undone.gravity, settings.gravity);
}

TEST_F(WorldSandbox, AnEditShowsAtTheStepOnShow) {
    open(level());
    driver.type("]]");
    driver.click("shape.0");
    driver.click("body.velocity.x");
    driver.type("1\n");
    EXPECT_EQ(shown()["step"], 2);
    EXPECT_EQ(shown()["shapes"][0]["x"], 42);
    EXPECT_EQ(shown("push-out")["shapes"][0]["x"], 42);
}

TEST_F(WorldSandbox, TheArrowsAndThePadSteer) {
    open(level());
    driver.gui.queue(InputEvent::keyDown({Key::Right}));
    for (int frame = 0; frame < 10; ++frame) driver.frame();
    EXPECT_GT(shown()["shapes"][1]["x"], 10);
    driver.gui.queue(InputEvent::keyUp(Key::Right));
    driver.type("p");
    EXPECT_EQ(saved().shapes[1].shape, level().shapes[1].shape);

    open(level(), {390, 720, 1});
    const nlohmann::json pad = driver.state()["controls"].at("world.pad");
    driver.gui.queue(InputEvent::pointerMove({pad[2].get<double>() - 5, Driver::middleOf(pad).y}));
    driver.gui.queue(InputEvent::buttonChange(0, true));
    for (int frame = 0; frame < 12; ++frame) driver.frame();
    EXPECT_GT(shown()["shapes"][1]["x"], 10);
}

TEST_F(WorldSandbox, EveryPartFitsEverySize) {
    for (const Display screen : {Display{1280, 720, 1}, Display{800, 600, 1}, Display{390, 720, 1}}) {
        open(level(), screen);
        driver.type("sc");
        EXPECT_THAT(driver.state()["overflows"], testing::IsEmpty()) << screen.width;
    }
}

TEST(WorldGallery, EachNaiveMethodEndsOtherwiseThanTheSweep) {
    int worlds = 0;
    for (const CornerCase& entry : builtInGallery()) {
        if (!entry.scene.world) continue;
        ++worlds;
        const World world = worldOf(entry.scene);
        WorldState naive = world.start();
        WorldState swept = naive;
        while (swept.step < world.settings().stopAfter) {
            naive = stepped(world, naive, world.settings().methods.front());
            swept = stepped(world, swept);
        }
        const bool scoresAgain = world.body(0).response == Response::Cross && naive.contactCount > swept.contactCount;
        EXPECT_TRUE(scoresAgain || naive.bodies[0].position != swept.bodies[0].position ||
                    naive.bodies[0].trouble != swept.bodies[0].trouble)
            << entry.name;
    }
    EXPECT_GE(worlds, 11);
}

}  // namespace
}  // namespace hitbox
