#pragma once

#include <cstdint>
#include <vector>

#include "base/input_error.h"

namespace hitbox {

/// The course files in a folder, each named by its path. Throws InputError.
std::vector<NamedFile> readCourseFolder(const std::string& folder);

/// Those, and the files in and just below the folder that sortCourseFiles() should see.
std::vector<NamedFile> readCourseFolderWithStrays(const std::string& folder);

/// Changes when any of them, but for plain text, is saved, added or removed. Never throws.
uint64_t courseFolderStamp(const std::string& folder);

}  // namespace hitbox
