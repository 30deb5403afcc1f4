#pragma once

#include "course/course.h"

namespace hitbox {

/// The directions of a page that read well, but would show nothing, or would do or spoil the learner's task.
std::vector<Problem> lintDirections(const Page& page);

}  // namespace hitbox
