#pragma once

#include "course/course.h"
#include "course/file_rule.h"

namespace hitbox {

/// A course may be shown only when it has no problems. Warnings stop nothing.
struct LoadedCourse {
    Course course;
    std::vector<Problem> problems;
    std::vector<Problem> warnings;
    bool givesId = false;
};

/// Gives a page that has been read before, in place of reading its file. Throws InputError.
using PageLender = std::function<Page(const NamedFile& file)>;

/// Reads every file, so that one run reports a fault in each. `name` (the folder) stands in for a missing id or title.
/// Only the pictures that it uses are opened.
LoadedCourse loadSortedCourse(const SortedCourseFiles& files, const std::string& name, const PictureOpener& open,
                              const PageLender& lend = {});

/// The same for pages and pictures that are all in memory, with no strays among them.
LoadedCourse loadCourse(const std::vector<NamedFile>& files, const std::string& folder);

/// What progress is kept under for a course that gives no id.
std::string courseIdOfFolder(const std::string& folder);

Problem tooManyPages(const std::string& folder);

SortedCourseFiles builtInCourseFolder();

Course builtInCourse();

/// A working course to start from, with an id that `uniqueBits` sets apart from every other.
std::vector<NamedFile> exampleCourse(uint64_t uniqueBits);

}  // namespace hitbox
