#include <gmock/gmock.h>
#include <imgui.h>

#include "figure/svg.h"
#include "scene/scene_file.h"
#include "support/driver.h"

namespace hitbox {
namespace {

using testing::HasSubstr;
using testing::Not;

Scene headOnThrow() {
    Scene scene = pairScene(makeRect(0, 0, 10, 10), makeRect(400, 0, 10, 10));
    scene.motion = Throw{{2, 0}, 240};
    return scene;
}

Scene cornerMiss() {
    return pairScene(makeCircle(14, 14, 5), makeRect(0, 0, 10, 10));
}

std::string exportedSvg(const Scene& scene) {
    return sceneSvg(scene, fitScene(scene, {900, 600}), {}, Theme::Light);
}

/// The vertices that the last frame drew inside the canvas.
std::vector<std::tuple<float, float, uint32_t>> drawnOnCanvas(const Bounds& canvas) {
    std::vector<std::tuple<float, float, uint32_t>> drawn;
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int list = 0; list < data.CmdListsCount; ++list) {
        for (const ImDrawVert& vertex : data.CmdLists[list]->VtxBuffer) {
            if (canvas.contains({vertex.pos.x, vertex.pos.y}))
                drawn.emplace_back(vertex.pos.x, vertex.pos.y, vertex.col);
        }
    }
    return drawn;
}

/// What is in the frame that Export PNG takes its picture from. The menu is worked by keyboard, which shows the focus.
auto pictureAfter(const std::function<void(Driver&)>& prepare) {
    Driver driver({ViewKind::Sandbox, cornerMiss()});
    prepare(driver);
    const nlohmann::json box = driver.state()["controls"]["canvas"];
    const Bounds canvas{box[0], box[1], box[2], box[3]};
    driver.click("canvas.share");
    for (int presses = 0; presses < 9 && driver.state()["focus"] != "share.png"; ++presses) driver.press(Key::Tab);
    driver.gui.queue(InputEvent::keyDown({Key::Enter}));
    driver.gui.queue(InputEvent::keyUp(Key::Enter));
    auto picture = drawnOnCanvas(canvas);
    for (int frames = 0; frames < 9 && driver.state()["dialog"] != "files"; ++frames) {
        picture = drawnOnCanvas(canvas);
        driver.frame();
    }
    EXPECT_EQ(driver.state()["dialog"], "files");
    return picture;
}

TEST(Throws, AreSpokenAndExportedAsWhatCameOfThem) {
    Scene scene = headOnThrow();
    EXPECT_THAT(exportedSvg(scene), AllOf(HasSubstr("CAUGHT: 782 tests"), Not(HasSubstr("MISS"))));
    scene.motion = Throw{{130, 0}};
    EXPECT_THAT(exportedSvg(scene), HasSubstr("TUNNELLED"));

    Driver driver({ViewKind::Sandbox, scene});
    EXPECT_EQ(driver.host.announced["verdict"], "TUNNELLED. A passes through B between two tests.");
    driver.click("cure.sweep");
    EXPECT_EQ(driver.host.announced["verdict"], "CAUGHT. A is on course for B, and a test catches it. Cure: Sweep.");
}

TEST(Throws, NameWhatTheyPassThroughUntested) {
    Scene scene = headOnThrow();
    scene.shapes.push_back({makeCircle(500, 5, 9), "beyond"});
    scene.shapes.push_back({makeCircle(200, 50, 9), "aside"});
    EXPECT_THAT(exportedSvg(scene), Not(HasSubstr("tested")));
    scene.shapes.push_back({makeCircle(200, 5, 9), "wall"});
    EXPECT_THAT(exportedSvg(scene),
                AllOf(HasSubstr("A passes through wall, because only B is tested."), HasSubstr(">not tested<")));
    scene.shapes.push_back({makePoint(300, 5)});
    EXPECT_THAT(exportedSvg(scene), HasSubstr("A passes through 2 other shapes, because only B is tested."));
}

TEST(Sharing, KeepsTheComparedMethodAndTheCure) {
    Driver driver({ViewKind::Sandbox, cornerMiss()});
    const auto command = [&] {
        driver.click("canvas.share");
        driver.click("share.command");
        return driver.host.copied;
    };
    driver.click("canvas.compare");
    driver.click("compare.circle-as-square");
    EXPECT_EQ(command(), "hitbox circle:14,14,5 rect:0,0,10,10 --compare circle-as-square");
    driver.click("canvas.undo");
    EXPECT_EQ(command(), "hitbox circle:14,14,5 rect:0,0,10,10");

    Scene scene = cornerMiss();
    scene.compare = findMistake("circle-as-square");
    EXPECT_THAT(exportedSvg(scene), HasSubstr("gives a false hit (+) or a false miss (−). Here it gives a false hit."));
    EXPECT_THAT(exportedSvg(scene), HasSubstr(tr(scene.compare->title)));
    scene.motion = Throw{{1, 2}};
    scene.cure = Cure::Thicken;
    EXPECT_EQ(readScene({"scene.toml", writeScene(scene)}), scene);
}

TEST(Sharing, TakesAPagesComparisonToTheSandbox) {
    Launch launch;
    launch.page = 26;
    Driver driver(launch);
    while (driver.state()["task"] == "coming") driver.press(Key::PageDown);
    for (const char* id : {"canvas.share", "share.sandbox", "canvas.share", "share.command"}) driver.click(id);
    EXPECT_EQ(driver.state()["view"], "sandbox");
    EXPECT_THAT(driver.host.copied, HasSubstr("--compare circle-as-square"));
}

TEST(Sharing, LeavesNoticesFocusAndSelectionOutOfAPicture) {
    const auto plain = pictureAfter([](Driver&) {});
    const auto busy = pictureAfter([](Driver& driver) {
        driver.type("s");
        driver.click("canvas.share");
        driver.click("share.command");
        EXPECT_THAT(driver.state()["messages"].dump(), HasSubstr("Copied"));
    });
    EXPECT_GT(plain.size(), 500);
    EXPECT_TRUE(busy == plain) << busy.size() << " vertices against " << plain.size();
}

}  // namespace
}  // namespace hitbox
