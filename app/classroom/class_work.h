#pragma once

#include <optional>

#include "base/message.h"
#include "classroom/work_files.h"
#include "records/hand_in.h"

namespace hitbox {

inline constexpr size_t kMostCodeFiles = 5000;

struct CodeFile {
    WorkFile file;
    std::string ownPath;     ///< Within the learner's work.
    std::string sourcePath;  ///< As their other files would import it.
    uint64_t attempt = 0;    ///< Higher for a later one.
    size_t order = 0;        ///< Among all the files that were offered.
    bool alone = false;      ///< It borrows nothing from their other files, unless it names them.
};

struct Learner {
    std::string name;  ///< Nobody else in the class has the same.
    bool late = false;
    bool fromPlatform = false;
    size_t order = 0;  ///< Of their first file, among all that were offered.
    std::string firstPath;

    std::optional<HandIn> handIn;  ///< The latest.
    std::string handInPath;
    std::vector<CodeFile> code;  ///< Without those that a later attempt has replaced.

    std::vector<std::string> notes;  ///< Whole sentences on what was decided for them, such as which attempt counts.
    std::vector<Problem> problems;   ///< Their files that could not be read.

    /// An empty record if they have none for that course.
    const CourseProgress& recordOf(const std::string& course) const;
};

struct ClassWork {
    std::vector<Learner> learners;        ///< In order of name.
    std::vector<std::string> passedOver;  ///< Loose files that are neither progress nor code.

    /// Whether anyone has progress, code, or a file that was meant as either.
    bool hasAnything() const;
};

inline constexpr Message kNoClassWork = msg("there is no Hitbox progress and no code in this");

/// If nobody has done a page of this course, the id of the one that most have worked in. Otherwise empty.
std::string otherCourseOf(const ClassWork& work, const std::string& course);

/// Sorts the files by learner, and reads their progress; code is read only when it is checked. One file's fault is
/// noted under its learner. Throws InputError past a limit, or if all that was offered is one zip that cannot be
/// opened.
ClassWork readClass(std::vector<WorkFile> offered);

}  // namespace hitbox
