#pragma once

#include "course/plan.h"

namespace hitbox {

/// The value of --plan: a file, a link, a shipped plan's name or a list of pages. Throws InputError.
Plan readPlanArgument(const std::string& argument, const Course& course);

}  // namespace hitbox
