#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace hitbox {

/// An opaque PNG file from pixels as OpenGL reads them: RGBA, the bottom row first.
std::string pngFromFramebuffer(std::span<const uint8_t> rgba, int width, int height);

}  // namespace hitbox
