#include "platform/gui.h"

#include <imgui.h>

#include <algorithm>
#include <utility>

#include "platform/font_atlas.h"
#include "platform/imgui_version.h"
#include "platform/input_queue.h"

namespace hitbox {
namespace {

/// A change is seen by one frame, laid out by the next, and anything sized to its contents is right in the third.
constexpr int kFramesToSettle = 3;

void describeDisplay(const Display& display, double elapsed) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(display.width), static_cast<float>(display.height)};
    // ImGui insists that time passes, which a browser's coarse clock does not promise.
    io.DeltaTime = static_cast<float>(std::max(elapsed, 1e-4));
    constexpr float kPointerSlack = 6;
    io.MouseDragThreshold = kPointerSlack * display.scale;
    io.MouseDoubleClickMaxDist = kPointerSlack * display.scale;
}

}  // namespace

struct Gui::State {
    FontAtlas atlas;
    InputQueue input;
    ImGuiContext* context = ImGui::CreateContext();
    std::optional<double> lastTime;
    bool atlasIsNew = false;
    int framesDue = kFramesToSettle;
};

Gui::Gui() : state_(std::make_unique<State>()) {
    ImGui::SetCurrentContext(state_->context);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    imgui::setUp();
}

Gui::~Gui() {
    ImGui::SetCurrentContext(state_->context);
    // A client that threw has left its frame open, and the atlas locked.
    ImGui::GetIO().Fonts->Locked = false;
    ImGui::DestroyContext(state_->context);
}

void Gui::queue(InputEvent event) {
    state_->input.push(std::move(event));
}

void Gui::prepareFonts(Client& client, const Display& display) {
    ImGui::SetCurrentContext(state_->context);
    if (state_->atlas.prepare(client.fonts(display))) state_->atlasIsNew = true;
}

void Gui::limitFontTexture(int largestSide) {
    ImGui::SetCurrentContext(state_->context);
    state_->atlas.limitTo(largestSide);
}

void Gui::forgetFontTexture() {
    state_->atlas.forget();
    invalidate();
}

FrameResult Gui::frame(Client& client, const Display& display, double time,
                       const std::function<void()>& rebuildFontTexture) {
    State& state = *state_;
    prepareFonts(client, display);
    if (std::exchange(state.atlasIsNew, false)) {
        invalidate();
        if (rebuildFontTexture) rebuildFontTexture();
    }

    if (hasQueuedInput()) invalidate();
    const InputState& input = state.input.nextFrame();
    imgui::feed(input);
    describeDisplay(display, time - state.lastTime.value_or(time));
    state.lastTime = time;

    FrameInput frameInput{display, time, state.atlas.fonts(), {}, input.text, input.held, input.modifiers};
    if (input.press) frameInput.keys.push_back(*input.press);
    frameInput.request = input.request;
    frameInput.composition = input.composition;
    ImGui::NewFrame();
    const FrameResult result = client.frame(frameInput);
    ImGui::Render();

    state.framesDue = std::max(state.framesDue - 1, 0);
    state.atlas.finishFrame();
    if (lackedGlyphs()) invalidate();
    return result;
}

bool Gui::needsFrame() const {
    return state_->framesDue > 0 || hasQueuedInput();
}

bool Gui::hasQueuedInput() const {
    return !state_->input.empty();
}

bool Gui::lackedGlyphs() const {
    return state_->atlas.stale();
}

void Gui::invalidate() {
    state_->framesDue = kFramesToSettle;
}

}  // namespace hitbox
