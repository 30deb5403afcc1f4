#pragma once

#include <cstdint>
#include <vector>

namespace hitbox {

/// The window's icon, `size` pixels square, as RGBA from the top row down. It matches packaging/hitbox.svg.
std::vector<uint8_t> iconPixels(int size);

}  // namespace hitbox
