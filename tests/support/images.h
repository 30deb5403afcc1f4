#pragma once

#include "image/image.h"
#include "support/fixture.h"
#include "support/temporary_folder.h"

namespace hitbox {

/// 8 by 6 pixels, and clear but for a grey block from 1, 2 to 4, 6. Padding after its end makes it another image.
inline NamedFile blockPng(const std::string& name = "block.png", size_t padding = 0) {
    return {name, fixture("images/rgba.png").bytes + std::string(padding, '\xA5')};
}

}  // namespace hitbox
