#pragma once

#include <functional>

#include "platform/host.h"

namespace hitbox {

/// Owns the ImGui context, the fonts and the input queue. It needs no window, so tests and benchmarks drive a whole
/// Client through it. Keys and text go to the client alone, which has its own focus and text editing.
class Gui {
public:
    Gui();
    ~Gui();

    void queue(InputEvent event);

    /// Rasterises the fonts that the next frame will ask for. frame() does so too; this is for doing it early.
    void prepareFonts(Client& client, const Display& display);

    /// Keeps the atlas within what the graphics can hold.
    void limitFontTexture(int largestSide);

    /// The texture has gone, and the next frame must rasterise the atlas again.
    void forgetFontTexture();

    /// Runs one frame, up to and including ImGui::Render(). `rebuildFontTexture` is called when the atlas has changed.
    FrameResult frame(Client& client, const Display& display, double time,
                      const std::function<void()>& rebuildFontTexture = nullptr);

    /// True while input is queued, glyphs are missing, or the frames that let a layout settle are still to come.
    bool needsFrame() const;

    /// True while events wait for frames of their own.
    bool hasQueuedInput() const;

    /// True if the last frame drew stand-ins for characters that the next will have.
    bool lackedGlyphs() const;

    /// Asks for a frame, and for those that settle it.
    void invalidate();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace hitbox
