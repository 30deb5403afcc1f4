#pragma once

#include <functional>

#include "course/course_file.h"

namespace hitbox {

/// What the checks need from the machine.
struct LintTools {
    std::function<bool(char32_t)> hasGlyph;
    std::function<CodeReport(const Submission&)> checkCode;  ///< Without it, code tasks are not run.
};

std::string missingGlyph(std::string_view written, char32_t letter);

/// The faults of a course that reads well but would not play well, after those of reading it.
std::vector<Problem> lintCourse(const LoadedCourse& loaded, const std::vector<NamedFile>& files,
                                const LintTools& tools);

/// What the author probably did not mean, though the course plays. In order of file and line.
std::vector<Problem> courseWarnings(const LoadedCourse& loaded, const std::vector<NamedFile>& files,
                                    const LintTools& tools);

}  // namespace hitbox
