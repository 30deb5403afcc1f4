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

/// Reads every file, so that one run reports a fault in each. `name` (the folder) stands in for a missing id or title.
/// `passedOver` is what sortCourseFiles() found beside the files.
LoadedCourse loadCourse(const std::vector<NamedFile>& files, const std::string& name,
                        std::vector<Problem> passedOver = {});

/// What progress is kept under for a course that gives no id.
std::string courseIdOfFolder(const std::string& folder);

Problem tooManyPages(const std::string& folder);

Course builtInCourse();

/// A working course to start from, with an id that `uniqueBits` sets apart from every other.
std::vector<NamedFile> exampleCourse(uint64_t uniqueBits);

}  // namespace hitbox
