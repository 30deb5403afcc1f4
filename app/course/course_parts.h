#pragma once

#include "course/course.h"
#include "records/progress.h"

namespace hitbox {

/// A stretch of a course that ends at a good place to stop. Progress, the map and the badges speak of one at a time.
struct CoursePart {
    std::string title;
    std::vector<size_t> pages;  ///< Their indices, in the order of the route.

    /// How many of its pages come before this one; all of them, if it is in another part.
    size_t placeOf(size_t page) const {
        return static_cast<size_t>(std::find(pages.begin(), pages.end(), page) - pages.begin());
    }
    bool has(size_t page) const { return placeOf(page) < pages.size(); }
};

/// In the order in which the route first enters them. A course that names no part is one part.
std::vector<CoursePart> partsOfCourse(const Course& course);

/// Its last page is done. Detours, skipped tasks and pages that were added since do not count against it.
bool isFinished(const CoursePart& part, const Course& course, const CourseProgress& record);

/// Whether the page is the part's last in its chapter.
bool endsChapter(const CoursePart& part, const Course& course, size_t index);

}  // namespace hitbox
