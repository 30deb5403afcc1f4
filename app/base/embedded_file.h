#pragma once

#include <span>
#include <string_view>

namespace hitbox {

/// A file that hitbox_embed() built into the program.
struct EmbeddedFile {
    std::string_view name;
    std::string_view bytes;
};

}  // namespace hitbox
