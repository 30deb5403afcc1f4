#include "platform/gui.h"

#include <gtest/gtest.h>
#include <imgui.h>

#include "platform/imgui_version.h"
#include "platform/tick_timer.h"

namespace hitbox {
namespace {

/// A client whose frame each test writes.
class GuiTest : public testing::Test, public Client {
protected:
    std::vector<FontRequest> fonts(const Display& /*display*/) override { return requests; }
    std::optional<double> tickInterval() const override { return interval; }
    bool tick() override { return true; }
    void open(const OfferedFiles& /*files*/) override {}
    void follow(const std::string& /*fragment*/) override {}
    void flush() override {}
    std::string describe() const override { return ""; }

    FrameResult frame(const FrameInput& input) override {
        ImGui::SetNextWindowPos({0, 0});
        ImGui::SetNextWindowSize({800, 600});
        ImGui::Begin("window", nullptr, ImGuiWindowFlags_NoDecoration);
        draw(input);
        ImGui::End();
        return {};
    }

    /// Long pauses between the frames, as in a window that sleeps. Returns how often the atlas was built.
    int settle() {
        int builds = 0;
        for (int frames = 0; frames < 200 && gui.needsFrame(); ++frames)
            gui.frame(*this, {800, 600}, time += 5, [&] { ++builds; });
        EXPECT_FALSE(gui.needsFrame());
        return builds;
    }

    std::vector<FontRequest> requests{{Typeface::Regular, 20}, {Typeface::Mono, 20}};
    std::function<void(const FrameInput&)> draw = [](const FrameInput& /*input*/) {};
    std::optional<double> interval;
    double time = 0;
    Gui gui;
};

TEST_F(GuiTest, EachPressAndEachRepeatReachesTheClientOnce) {
    std::vector<Key> keys;
    std::string text;
    draw = [&](const FrameInput& input) {
        for (const KeyPress& press : input.keys) keys.push_back(press.key);
        text += input.text;
    };
    for (const InputEvent& event :
         {InputEvent::keyDown({Key::A}), InputEvent::typed("a"), InputEvent::keyDown({Key::Backspace}),
          InputEvent::keyDown({.key = Key::Backspace, .repeat = true}), InputEvent::typed("é")}) {
        gui.queue(event);
    }
    settle();
    EXPECT_EQ(keys, (std::vector{Key::A, Key::Backspace, Key::Backspace}));
    EXPECT_EQ(text, "aé");
}

TEST_F(GuiTest, TheAtlasIsBuiltOnlyWhenTheFontsChange) {
    EXPECT_EQ(settle(), 1);
    gui.invalidate();
    EXPECT_EQ(settle(), 0);
    requests[0].em = 150;
    gui.invalidate();
    EXPECT_EQ(settle(), 1);
}

TEST_F(GuiTest, AFontIsSizedByItsEm) {
    requests = {{Typeface::Mono, 100}};
    draw = [](const FrameInput& input) {
        // JetBrains Mono, per 1000 units: ascent 1020, descent 300, advance 600.
        EXPECT_EQ(input.fonts[0].height, 132);
        EXPECT_NEAR(input.fonts[0].ascent, 102, 1);
        EXPECT_NEAR(textWidth(input.fonts[0], "iWiW"), 240, 2);
        EXPECT_EQ(textWidth(input.fonts[0], {}), 0);
    };
    settle();
}

TEST_F(GuiTest, TheAtlasFitsTheLargestTextureAndTextKeepsItsSize) {
    requests = {{Typeface::Mono, 200}, {Typeface::Regular, 200}};
    draw = [](const FrameInput& input) {
        EXPECT_EQ(input.fonts[0].height, 264);
        EXPECT_NEAR(input.fonts[0].ascent, 204, 8);
        EXPECT_NEAR(textWidth(input.fonts[0], "iWiW"), 480, 16);
    };
    for (const int side : {2048, 512}) {
        gui.limitFontTexture(side);
        gui.invalidate();
        EXPECT_EQ(settle(), 1);
        EXPECT_LE(std::max(imgui::atlasSize().x, imgui::atlasSize().y), side);
    }
}

TEST_F(GuiTest, ACharacterMetInTextArrivesEvenFromTheFallbackFace) {
    // Only Inter has the sun. Were it missing, the replacement character would be drawn, one cell wide.
    float cell = 0;
    float sun = 0;
    draw = [&](const FrameInput& input) {
        cell = textWidth(input.fonts[1], "\uFFFD");
        sun = textWidth(input.fonts[1], "☀");
    };
    EXPECT_EQ(settle(), 2);
    EXPECT_GT(sun, cell);
}

TEST_F(GuiTest, ADrawListMayPassSixteenBitIndices) {
    draw = [](const FrameInput& input) {
        for (int count = 0; count < 2000; ++count)
            drawText(*ImGui::GetWindowDrawList(), input.fonts[0], {20, 20}, ~0U, "0123456789");
    };
    settle();
    EXPECT_GE(ImGui::GetDrawData()->TotalVtxCount, 80'000);
}

TEST_F(GuiTest, ATickIsNotPutOffByAskingAgain) {
    TickTimer ticks;
    EXPECT_EQ(ticks.due(*this, 0), std::nullopt);
    interval = 1;
    EXPECT_EQ(ticks.due(*this, 10), 11);
    EXPECT_EQ(ticks.due(*this, 10.5), 11);
    EXPECT_FALSE(ticks.tickIfDue(*this, 10.9));
    EXPECT_TRUE(ticks.tickIfDue(*this, 11));
    EXPECT_EQ(ticks.due(*this, 11), 12);
    interval = 0.25;
    EXPECT_EQ(ticks.due(*this, 11), 11.25);
}

}  // namespace
}  // namespace hitbox
