#pragma once

#include <map>
#include <utility>

#include "image/image.h"

namespace hitbox {

/// In pixels: the limit of the current GL context.
int largestTextureSide();

/// Images as OpenGL textures, each made when it is first drawn. The GL context must be current, and outlive it.
class Textures {
public:
    Textures() = default;
    Textures(const Textures&) = delete;
    ~Textures();

    /// One that looks right when it is drawn `size` pixels large.
    unsigned of(const Image& image, Vec2 size);

    /// Call when a frame's picture has replaced the last. Past a budget, frees what this frame did not draw.
    void finishFrame();

private:
    struct Entry {
        unsigned texture = 0;
        size_t bytes = 0;
        bool drawn = false;
    };

    /// By the image's id and the number of times that it was halved, since WebGL 1 has no mipmaps for most sizes.
    std::map<std::pair<std::string, int>, Entry> entries_;
    int largestSide_ = largestTextureSide();
};

}  // namespace hitbox
