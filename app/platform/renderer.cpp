#include "platform/renderer.h"

#ifdef __EMSCRIPTEN__
#include <GLES2/gl2.h>
#else
#include <glad/gl.h>
#endif
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/message.h"
#include "platform/imgui_version.h"
#include "platform/png.h"

namespace hitbox {
namespace {

/// While it exists, drawing goes to it instead of the window.
class OffscreenTarget {
public:
    OffscreenTarget(int width, int height) {
        glGenTextures(1, &texture_);
        glBindTexture(GL_TEXTURE_2D, texture_);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        glGenFramebuffers(1, &framebuffer_);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    }
    OffscreenTarget(const OffscreenTarget&) = delete;
    ~OffscreenTarget() {
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glDeleteFramebuffers(1, &framebuffer_);
        glDeleteTextures(1, &texture_);
    }

    static bool usable() { return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE; }

private:
    GLuint texture_ = 0;
    GLuint framebuffer_ = 0;
};

/// WebGL 1 reads black from a repeating texture whose sides are not powers of two.
void clampToEdges(GLuint texture) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

/// ImVector's own assignment frees and allocates every time.
template <typename Element>
void copyInto(ImVector<Element>& target, const ImVector<Element>& source) {
    target.resize(source.Size);
    std::copy(source.begin(), source.end(), target.begin());
}

}  // namespace

Renderer::Renderer(Gui& gui) : gui_(gui) {
#ifdef __EMSCRIPTEN__
    constexpr const char* kShaderVersion = "#version 100";
#else
    constexpr const char* kShaderVersion = "#version 150";
#endif
    if (!ImGui_ImplOpenGL3_Init(kShaderVersion)) throw InputError(tr("OpenGL could not be set up"));
    gui_.limitFontTexture(largestTextureSide());
}

Renderer::~Renderer() {
    ImGui_ImplOpenGL3_Shutdown();
    gui_.forgetFontTexture();
}

int Renderer::largestPictureSide() {
    std::array<GLint, 2> viewport{};
    glGetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport.data());
    const int side = std::min(viewport[0], viewport[1]);
    return side > 0 ? std::min(side, largestTextureSide()) : largestTextureSide();
}

FrameResult Renderer::runFrame(Client& client, const Display& display, double time) {
    // The kept picture needs the old font texture until this frame has replaced it.
    GLuint oldTexture = 0;
    const FrameResult result = gui_.frame(client, display, time, [&] {
        oldTexture = imgui::uploadAtlas(fontTexture_);
        if (fontTexture_ != 0) clampToEdges(fontTexture_);
    });
    keepDrawLists();
    textures.finishFrame();
    display_ = display;
    background_ = result.background;
    if (oldTexture != 0) glDeleteTextures(1, &oldTexture);
    return result;
}

FrameResult Renderer::catchUp(Client& client, const Display& display, const std::function<double()>& clock) {
    const double deadline = clock() + 1.0 / 60;
    FrameResult result = runFrame(client, display, clock());
    while (gui_.hasQueuedInput() && clock() < deadline) result = runFrame(client, display, clock());
    // Otherwise a new character would flash as a question mark first.
    return gui_.lackedGlyphs() ? runFrame(client, display, clock()) : result;
}

void Renderer::draw() {
    drawPart(0, 0, display_.width, display_.height);
}

std::string Renderer::capturePng(const Bounds& pixels) {
    const Bounds whole = Bounds::at({}, {static_cast<double>(display_.width), static_cast<double>(display_.height)});
    const Vec2 from = whole.nearestTo(pixels.topLeft());
    const Vec2 to = whole.nearestTo(pixels.bottomRight());
    const auto nearest = [](double value) { return static_cast<int>(std::lround(value)); };
    const int width = nearest(to.x) - nearest(from.x);
    const int height = nearest(to.y) - nearest(from.y);
    if (width <= 0 || height <= 0) throw InputError(tr("there is nothing on screen to save as a picture"));

    std::optional<OffscreenTarget> target;
    if (std::max(width, height) <= largestPictureSide()) target.emplace(width, height);
    if (!target || !OffscreenTarget::usable()) {
        throw InputError(tr("OpenGL cannot draw a picture of {}x{} pixels here; try a smaller one", width, height));
    }
    drawPart(nearest(from.x), nearest(from.y), width, height);
    std::vector<uint8_t> rgba(static_cast<size_t>(width) * static_cast<size_t>(height) * 4);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
    return pngFromFramebuffer(rgba, width, height);
}

void Renderer::keepDrawLists() {
    const ImDrawData& data = *ImGui::GetDrawData();
    lists_.resize(static_cast<size_t>(data.CmdListsCount));
    for (int index = 0; index < data.CmdListsCount; ++index) {
        std::unique_ptr<ImDrawList>& kept = lists_[static_cast<size_t>(index)];
        if (!kept) kept = std::make_unique<ImDrawList>(nullptr);
        copyInto(kept->CmdBuffer, data.CmdLists[index]->CmdBuffer);
        copyInto(kept->IdxBuffer, data.CmdLists[index]->IdxBuffer);
        copyInto(kept->VtxBuffer, data.CmdLists[index]->VtxBuffer);
    }
}

void Renderer::drawPart(int left, int top, int width, int height) {
    const ImVec4 colour = ImGui::ColorConvertU32ToFloat4(background_);
    glViewport(0, 0, width, height);
    glClearColor(colour.x, colour.y, colour.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);

    std::vector<ImDrawList*> lists;
    lists.reserve(lists_.size());
    for (const auto& list : lists_) lists.push_back(list.get());
    imgui::renderLists(lists, {static_cast<float>(left), static_cast<float>(top)},
                       {static_cast<float>(width), static_cast<float>(height)});
}

}  // namespace hitbox
