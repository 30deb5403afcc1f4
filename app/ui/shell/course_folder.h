#pragma once

#include <cstdint>
#include <vector>

#include "authoring/manuscript.h"

namespace hitbox {

/// The course files in a folder, each named by its path. Throws InputError.
std::vector<NamedFile> readCourseFolder(const std::string& folder);

/// Those, and the files in and just below the folder that sortCourseFiles() should see. A picture is only
/// named, since most of those in a folder may be no part of the course.
std::vector<NamedFile> readCourseFolderWithStrays(const std::string& folder);

/// Reads such a picture once a page asks for it.
PictureOpener pictureOpenerFor(const std::string& folder);

/// The course in a folder, a zip or a web page. Throws InputError.
CourseSource readCourseAt(const std::string& path);

/// Changes when any of them, but for plain text, is saved, added or removed. Never throws.
uint64_t courseFolderStamp(const std::string& folder);

}  // namespace hitbox
