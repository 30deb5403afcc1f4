#pragma once

#include "course/course.h"

namespace hitbox {

/// A course may be shown only when it has no problems.
struct LoadedCourse {
    Course course;
    std::vector<Problem> problems;
};

/// True for the names that belong to a course: course.toml, and every .md file but the README.
bool isCourseFile(std::string_view name);

/// Reads every file, so that one run reports a fault in each. `name` (the folder) stands in for a missing id or title.
LoadedCourse loadCourse(const std::vector<NamedFile>& files, const std::string& name);

Course builtInCourse();

}  // namespace hitbox
