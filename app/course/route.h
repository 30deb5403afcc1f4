#pragma once

#include <map>

#include "course/course.h"

namespace hitbox {

/// A badge that everyone holds who reaches a page by its GOTOs.
struct Prerequisite {
    std::string badge;
    size_t earnedOn = 0;  ///< The index of a page that awards it.
};

/// By the index of the page that demands it. The map and links can open such a page without the badge.
std::map<size_t, Prerequisite> prerequisites(const Course& course);

/// The indices of all the pages, in the order in which their GOTOs lead through them: a detour comes before the page
/// that it rejoins. Where the GOTOs leave a choice, the lower number comes first.
std::vector<size_t> routeOrder(const Course& course);

}  // namespace hitbox
