// Drawing and reshaping the later kinds, and looking along axes, by pointer, touch and keys.
#include <gmock/gmock.h>

#include "base/text.h"
#include "support/driver.h"

namespace hitbox {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Shaping : public testing::TestWithParam<bool> {
protected:
    static bool onPhone() { return GetParam(); }

    void open(const std::string& shapes) { driver.follow("scene=" + percentEncoded("shapes = [" + shapes + "]")); }

    /// Where a spot of the scene is on the screen, while A's x, y is at 0, 0.
    Vec2 onScreen(Vec2 spot) const {
        const nlohmann::json state = driver.state();
        return Vec2{state["shapes"][0]["origin"][0], state["shapes"][0]["origin"][1]} +
               spot * state["zoom"].get<double>();
    }

    void tap(Vec2 spot) {
        driver.pause();
        driver.drag(onScreen(spot), onScreen(spot));
    }

    void slide(Vec2 from, Vec2 to) {
        driver.pause();
        driver.drag(onScreen(from), onScreen(to));
    }

    void showNumbers() {
        if (driver.has("pane.2")) driver.click("pane.2");
    }

    Driver driver{Launch{ViewKind::Sandbox}, onPhone() ? Display{390, 720, 1, true} : Display{1280, 720, 1}};
};

TEST_P(Shaping, ABeginnersRectangleHasNoKnobAndNoAngle) {
    driver.type("ss");
    EXPECT_TRUE(driver.state()["knobs"].empty());
    showNumbers();
    EXPECT_TRUE(driver.has("b.width"));
    EXPECT_FALSE(driver.has("b.angle"));
    driver.type("oo");
    EXPECT_EQ(driver.shape(1), "rect:20,70,100,60@30");
    EXPECT_EQ(driver.state()["knobs"].at(0)["role"], "turn");
    EXPECT_TRUE(driver.has("b.angle"));
}

TEST_P(Shaping, EveryKindIsBehindOneEntry) {
    for (const std::string kind : {"segment", "capsule", "ray", "polygon", "turned"}) {
        EXPECT_FALSE(driver.has("add." + kind));
        driver.click("add.more");
        driver.click("add." + kind);
        EXPECT_THAT(driver.shape(2), HasSubstr(kind == "turned" ? "@30" : kind));
        driver.press(Key::Z, {.ctrl = true});
    }
}

TEST_P(Shaping, CornersAreDraggedAddedAndRemoved) {
    open("'polygon:0,0,60,0,60,60,0,60', 'circle:100,30,5'");
    tap({30, 30});
    slide({60, 60}, {70, 50});
    EXPECT_EQ(driver.shape(0), "polygon:0,0,60,0,70,50,0,60");
    slide({70, 50}, {-10, 30});
    EXPECT_EQ(driver.shape(0), "polygon:0,0,60,0,70,50,0,60");
    EXPECT_THAT(driver.words(), HasSubstr("must not cross"));
    slide({30, 0}, {30, 20});
    EXPECT_EQ(driver.shape(0), "polygon:0,0,30,20,60,0,70,50,0,60");
    tap({70, 50});
    driver.drag(onScreen({70, 50}), onScreen({70, 50}));
    EXPECT_EQ(driver.shape(0), "polygon:0,0,30,20,60,0,0,60");
    driver.press(Key::Z, {.ctrl = true});
    driver.press(Key::Z, {.ctrl = true});
    EXPECT_EQ(driver.shape(0), "polygon:0,0,60,0,70,50,0,60");
}

TEST_P(Shaping, TheKeysDoItAll) {
    open("'polygon:0,0,60,0,0,60', 'ray:100,0,1,0'");
    driver.type("scc");
    driver.press(Key::Right, {.shift = true});
    driver.type("a");
    driver.press(Key::Down);
    EXPECT_EQ(driver.shape(0), "polygon:0,0,70,0,35,31,0,60");
    EXPECT_EQ(driver.host.announced["editing"], "A, corner 3: 35, 31");
    driver.press(Key::Delete);
    driver.press(Key::Delete);
    EXPECT_EQ(driver.shape(0), "polygon:0,0,70,0,0,60");
    EXPECT_THAT(driver.host.announced["editing"], HasSubstr("at least 3"));
    driver.type("sc");
    driver.press(Key::Left);
    EXPECT_EQ(driver.shape(1), "ray:100,0,1,0");
    driver.type("oooooo");
    EXPECT_THAT(driver.shape(1), StartsWith("ray:100,0,0,2"));
}

TEST_P(Shaping, ShapesAreDrawn) {
    open("'point:0,0', 'point:100,100'");
    driver.click("add.more");
    driver.click("draw.polygon");
    for (const Vec2 corner : {Vec2{20, 20}, {80, 20}, {80, 60}, {50, 5}, {30, 70}, {20, 20}}) tap(corner);
    EXPECT_EQ(driver.shape(2), "polygon:20,20,80,20,80,60,30,70");
    driver.click("add.more");
    driver.click("draw.segment");
    slide({10, 90}, {60, 95});
    EXPECT_EQ(driver.shape(3), "segment:10,90,60,95");
    driver.click("add.more");
    driver.click("draw.polygon");
    for (const Key arrow : {Key::Right, Key::Down}) {
        driver.press(Key::Space);
        driver.press(arrow, {.shift = true});
    }
    driver.press(Key::Enter);
    EXPECT_THAT(driver.shape(4), StartsWith("polygon:"));
    EXPECT_EQ(driver.state()["drawing"], false);
}

TEST_P(Shaping, ManyCornersTakeOneRowAndBadNumbersAreRefused) {
    std::string corners = "0,0";
    for (int corner = 1; corner < 64; ++corner) corners += fmt::format(",{},{}", 50 * corner, corner * corner);
    open("'polygon:" + corners + "', 'ray:0,0,1,0'");
    showNumbers();
    EXPECT_FALSE(driver.has("a.x2"));
    driver.click("a.corner.next");
    driver.click("a.y2");
    driver.type("900\n");
    EXPECT_EQ(driver.shape(0), "polygon:" + corners);
    EXPECT_THAT(driver.state()["messages"].dump(), HasSubstr("must not cross"));
    EXPECT_EQ(driver.state()["overflows"].dump(), "[]");
}

TEST_P(Shaping, AxesAreTriedInTurnAndSwungByHand) {
    open("'polygon:0,0,40,0,0,30', 'polygon:41,1,41,31,1,31'");
    driver.click("axis.next");
    const int axis = driver.state()["axis"];
    driver.click("axis.previous");
    EXPECT_NE(driver.state()["axis"], axis);
    driver.type("x");
    EXPECT_EQ(driver.state()["axis"], axis);
    driver.click("axis.deciding");
    EXPECT_EQ(driver.state()["axis"], 0);

    driver.click("axis.by_hand");
    const Vec2 dial = Driver::middleOf(driver.state()["controls"].at("axis.swing"));
    driver.pause();
    driver.drag(dial + Vec2{20, 0}, dial + Vec2{60, 85});
    EXPECT_THAT(driver.host.announced["axis"], HasSubstr("53.1°, the shadows have a gap of 1.4"));
    driver.type("x");
    EXPECT_EQ(driver.state()["swing"], 60);
    EXPECT_EQ(driver.shape(0), "polygon:0,0,40,0,0,30");
}

INSTANTIATE_TEST_SUITE_P(Screens, Shaping, testing::Bool(),
                         [](const auto& phone) { return phone.param ? "Phone" : "Laptop"; });

}  // namespace
}  // namespace hitbox
