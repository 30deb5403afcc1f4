#pragma once

#include "course/plan.h"

namespace hitbox {

inline constexpr int kPlanFormat = 1;

/// Tells a plan from a scene, which is a TOML file too. It says nothing of whether the plan is sound.
bool looksLikePlan(const NamedFile& file);

/// Throws InputError, and NewerFormat for a file from a later Hitbox.
Plan readPlan(const NamedFile& file, const Course& course);

/// For what writePlan() wrote: the plan may have no pages yet, and may name some that the course has since lost.
Plan readKeptPlan(const NamedFile& file, const Course& course);

std::string writePlan(const Plan& plan, const Course& course);

/// The title in a form that any file system takes, without an ending.
std::string fileStemOf(const Plan& plan);

/// Throws InputError unless a plan that was made for the course with this id can be used with `course`.
void checkPlanCourse(std::string_view id, const Course& course);

struct ShippedPlan {
    std::string name;
    Plan plan;
};

/// None, unless it is the built-in course.
std::vector<ShippedPlan> shippedPlans(const Course& course);

inline constexpr std::string_view kBuiltInCourseId = "hitbox";

}  // namespace hitbox
