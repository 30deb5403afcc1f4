#pragma once

#include "base/embedded_file.h"
#include "image/image.h"

// The program's own pictures, from lessons/pictures.

namespace hitbox {

/// Each is named as the built-in course names it: "pictures/gem.png".
std::span<const EmbeddedFile> builtInImageFiles();

/// By its bare name: "gem". It must exist.
const Image& builtInImage(std::string_view name);

}  // namespace hitbox
