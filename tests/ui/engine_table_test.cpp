#include <gmock/gmock.h>

#include "support/driver.h"

namespace hitbox {
namespace {

std::string labelOfEngine(const Driver& driver, std::string_view engine) {
    const nlohmann::json state = driver.state();
    for (const nlohmann::json& control : state["roles"]) {
        if (control["id"] == fmt::format("engine.{}", engine)) return control["label"];
    }
    return "";
}

TEST(EngineTable, StaysAwayUntilWantedAndFollowsADrag) {
    Driver driver(Launch{ViewKind::Sandbox});
    EXPECT_EQ(labelOfEngine(driver, "raylib"), "");
    driver.click("engines");
    EXPECT_THAT(labelOfEngine(driver, "raylib"), testing::HasSubstr("from source: MISS"));
    EXPECT_THAT(labelOfEngine(driver, "pygame"), testing::HasSubstr("no function"));
    const nlohmann::json shapes = driver.state()["shapes"];
    driver.drag(Driver::middleOf(shapes[0]["box"]), Driver::middleOf(shapes[1]["box"]));
    EXPECT_THAT(labelOfEngine(driver, "raylib"), testing::HasSubstr("HIT"));
    driver.click("engine.godot");
    EXPECT_THAT(driver.state()["overflows"], testing::IsEmpty());
    driver.click("engines");
    EXPECT_TRUE(driver.state()["controls"].contains("code.language"));
}

}  // namespace
}  // namespace hitbox
