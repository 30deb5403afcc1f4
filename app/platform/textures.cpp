#include "platform/textures.h"

#ifdef __EMSCRIPTEN__
#include <GLES2/gl2.h>
#else
#include <glad/gl.h>
#endif

namespace hitbox {
namespace {

GLuint uploadedPixels(const Pixels& pixels, bool squarePixels) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, squarePixels ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, static_cast<GLsizei>(pixels.width), static_cast<GLsizei>(pixels.height), 0,
                 GL_RGBA, GL_UNSIGNED_BYTE, pixels.rgba.data());
    return texture;
}

}  // namespace

int largestTextureSide() {
    GLint side = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    // A context that has just been lost answers nothing.
    constexpr int kUsualLeast = 2048;
    return side > 0 ? side : kUsualLeast;
}

Textures::~Textures() {
    for (const auto& [key, entry] : entries_) glDeleteTextures(1, &entry.texture);
}

unsigned Textures::of(const Image& image, Vec2 size) {
    // Smoothing copes with up to twice too many pixels, and skips some beyond that.
    int halvings = 0;
    for (Vec2 held = image.size(); std::max(held.x, held.y) > 1; held = held / 2, ++halvings) {
        const bool tooFine = held.x >= 2 * size.x && held.y >= 2 * size.y;
        if (!tooFine && std::max(held.x, held.y) <= largestSide_) break;
    }
    Entry& entry = entries_[{image.id(), halvings}];
    if (entry.texture == 0) {
        Pixels pixels = image.pixels();
        for (int count = 0; count < halvings; ++count) pixels = halved(pixels);
        bleedIntoMargins(pixels);
        entry = {uploadedPixels(pixels, image.isPixelArt() && halvings == 0), pixels.rgba.size()};
    }
    entry.drawn = true;
    return entry.texture;
}

void Textures::finishFrame() {
    constexpr size_t kBudgetBytes = size_t{96} * 1024 * 1024;
    size_t bytes = 0;
    for (const auto& [key, entry] : entries_) bytes += entry.bytes;
    for (auto at = entries_.begin(); at != entries_.end();) {
        if (std::exchange(at->second.drawn, false) || bytes <= kBudgetBytes) {
            ++at;
            continue;
        }
        bytes -= at->second.bytes;
        glDeleteTextures(1, &at->second.texture);
        at = entries_.erase(at);
    }
}

}  // namespace hitbox
