#include "course/plan_time.h"

namespace hitbox {

int estimatedMinutes(const Page& page) {
    constexpr int kForAFunction = 9;
    constexpr int kForAPuzzle = 1;
    const int talking = static_cast<int>(lastTurn(page) + 1) / 2;
    if (!page.task || !page.task->runsCode()) return std::max(talking, 1);
    return talking + (page.task->isPuzzle() ? kForAPuzzle : kForAFunction);
}

std::vector<PlannedTime> timetableOf(const Plan& plan, const Course& course) {
    std::vector<PlannedTime> times;
    for (const PlanStop& stop : plan.stops) {
        const std::optional<size_t> page = course.indexOfId(stop.page);
        if (!page) continue;
        const bool estimated = stop.minutes == 0;
        const int start = times.empty() ? 0 : times.back().end;
        times.push_back(
            {*page, start, start + (estimated ? estimatedMinutes(course.pages[*page]) : stop.minutes), estimated});
    }
    return times;
}

}  // namespace hitbox
