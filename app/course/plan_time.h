#pragma once

#include "course/plan.h"

// How long a plan takes. A page whose minutes the teacher has not given is estimated, so that it never counts as none.

namespace hitbox {

/// Half a minute for each turn, and more where code has to be made.
int estimatedMinutes(const Page& page);

/// When a page starts and ends, in minutes from the start of the lesson.
struct PlannedTime {
    size_t page = 0;
    int start = 0;
    int end = 0;
    bool estimated = false;
};

std::vector<PlannedTime> timetableOf(const Plan& plan, const Course& course);

}  // namespace hitbox
