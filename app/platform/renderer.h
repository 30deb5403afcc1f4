#pragma once

#include <memory>
#include <string>
#include <vector>

#include "platform/gui.h"
#include "platform/textures.h"

namespace hitbox {

/// Turns a Gui's frames into pixels with OpenGL or WebGL. The GL context must be current, and outlive it.
class Renderer {
public:
    explicit Renderer(Gui& gui);
    ~Renderer();

    /// In pixels: what the graphics can draw into.
    static int largestPictureSide();

    /// Runs one frame of the client and keeps its picture.
    FrameResult runFrame(Client& client, const Display& display, double time);

    /// As runFrame(), but goes on while input is queued, for up to a frame's time. Drawing is the slow part, and a
    /// backlog drawn frame by frame would keep acting after the user had stopped.
    FrameResult catchUp(Client& client, const Display& display, const std::function<double()>& clock);

    /// Draws the kept picture to the window.
    void draw();

    /// A part of the kept picture as a PNG file. It is drawn afresh off screen, so the window's size is no limit.
    /// The client may call this during the next frame.
    std::string capturePng(const Bounds& pixels);

    Textures textures;

private:
    void keepDrawLists();
    void drawPart(int left, int top, int width, int height);

    Gui& gui_;
    std::vector<std::unique_ptr<ImDrawList>> lists_;
    Display display_;
    uint32_t background_ = 0;
    unsigned fontTexture_ = 0;
};

}  // namespace hitbox
