#pragma once

#include "course/plan.h"

// A plan as the ending of a link: "plan=45-minutes", or "plan=2-3,5&title=Monday&minutes=4,4,6&notes5=Vote+first".

namespace hitbox {

enum class LinkFor { Learners, Teachers };

/// Without the "#". Only a link for teachers has the notes and the minutes, unless the plan is a shipped one.
std::string planFragment(const Plan& plan, const Course& course, LinkFor readers);

/// `value` is what follows "plan=", still percent-encoded. Throws InputError.
Plan readPlanLink(std::string_view value, const Course& course);

}  // namespace hitbox
