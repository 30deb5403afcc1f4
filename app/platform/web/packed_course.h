#pragma once

#include <string>
#include <vector>

#include "base/input_error.h"

namespace hitbox {

/// A teacher's course that `./run web LESSONS_DIR` put into the page. Without one there are no files.
struct PackedCourse {
    std::string name;
    std::vector<NamedFile> files;
};

PackedCourse packedCourse();

}  // namespace hitbox
