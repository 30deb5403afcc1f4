#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "course/course_parts.h"

namespace hitbox {

inline constexpr int kMostPlanMinutes = 600;
inline constexpr size_t kLongestPlanTitle = 120;
inline constexpr size_t kLongestPlanNotes = 2000;

/// One page of a plan.
struct PlanStop {
    std::string page;  ///< Its id, so that the plan outlasts a renumbering.
    int minutes = 0;   ///< Zero if none are given.
    std::string notes;

    friend bool operator==(const PlanStop&, const PlanStop&) = default;
};

/// Some of a course's pages, each at most once, in the order of a lesson or a homework.
struct Plan {
    std::string title;
    std::string notes;
    std::vector<PlanStop> stops;

    const PlanStop* stopAt(std::string_view pageId) const;
    bool hasNotes() const;
    int minutes() const;
    std::string shownTitle() const;

    friend bool operator==(const Plan&, const Plan&) = default;
};

/// The indices of its pages, less any that the course no longer has.
std::vector<size_t> pagesOf(const Plan& plan, const Course& course);

/// How many presses of Next its pages take, counting each task as one.
size_t turnsOf(const Plan& plan, const Course& course);

/// Those of the pages that are still to be done.
std::vector<size_t> pagesLeft(const CoursePart& part, const Course& course, const CourseProgress& record);

/// Reads numbers, ids and ranges, such as "2, 5, 20-29, clamp". A range follows the route, and a page counts once.
/// Throws InputError.
std::vector<size_t> readPageList(std::string_view list, const Course& course);

/// The same list, as short as ranges can make it.
std::string writePageList(const std::vector<size_t>& pages, const Course& course);

Plan planOfPages(const std::vector<size_t>& pages, const Course& course);

/// Adds a page after the last of the plan's that the route puts before it, or takes it out.
void togglePage(Plan& plan, size_t page, const Course& course);

}  // namespace hitbox
