#pragma once

#include "base/input_error.h"
#include "course/stage.h"

namespace hitbox {

struct CornerCase {
    std::string group;
    std::string name;
    std::string why;
    Scene scene;
    Staging staging;
};

/// Throws InputError.
std::vector<CornerCase> readGallery(const NamedFile& file);
std::vector<CornerCase> builtInGallery();

}  // namespace hitbox
