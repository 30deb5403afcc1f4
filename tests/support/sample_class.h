#pragma once

#include <fmt/core.h>

#include <random>

#include "course/course.h"
#include "records/hand_in.h"

// Made-up work, for tests and benchmarks of the class.

namespace hitbox {

/// Someone who has been through the first `pages` of the course, with mixed fortunes.
inline HandIn sampleHandIn(const Course& course, size_t pages, std::mt19937& random) {
    constexpr std::array kOutcomes{TaskOutcome::Solved, TaskOutcome::Solved, TaskOutcome::Solved,
                                   TaskOutcome::Hinted, TaskOutcome::Shown,  TaskOutcome::Skipped};
    HandIn handIn{.savedAt = 1'790'000'000};
    CourseProgress& record = handIn.progress.courses[course.id];
    for (const Page& page : std::span(course.pages).first(pages)) {
        record.seen.insert(page.id);
        record.path.push_back(page.id);
        const TaskOutcome outcome = kOutcomes[random() % kOutcomes.size()];
        if (!page.task || outcome >= TaskOutcome::Hinted) record.done.insert(page.id);
        if (!page.task) continue;
        TaskRecord& task = record.tasks[page.id] = {.outcome = outcome, .attempts = 2};
        if (!page.task->options.empty()) task.addWrongOption(static_cast<int>(random() % page.task->options.size()));
    }
    return handIn;
}

/// A function for the task circle-rect that returns `condition`, of the distances to the nearest point.
inline std::string sampleFunction(std::string_view condition) {
    return fmt::format(R"(function circleHitsRect(c, r) {{
    const dx = c.x - Math.max(r.x, Math.min(c.x, r.x + r.width));
    const dy = c.y - Math.max(r.y, Math.min(c.y, r.y + r.height));
    return {};
}})",
                       condition);
}

inline constexpr std::string_view kRightCondition = "dx * dx + dy * dy <= c.radius * c.radius";
inline constexpr std::string_view kSquareCondition = "Math.abs(dx) <= c.radius && Math.abs(dy) <= c.radius";

inline std::string moodlePath(std::string_view learner, size_t id, std::string_view file) {
    return fmt::format("{}_{}_assignsubmission_file/{}", learner, id, file);
}

}  // namespace hitbox
