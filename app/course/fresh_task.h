#pragma once

#include "course/course.h"

namespace hitbox {

/// The page's task on other numbers, for a learner who has been shown its answer. Each is a page that holds the task
/// alone, since the dialogue speaks of the old numbers, and on none does the old answer work. There are none where the
/// task cannot be varied without the risk that its words become false. `language` is the course's.
std::vector<Page> freshTasks(const Page& page, std::string_view language);

/// The order in which to offer a choice's options, by their indices. Round 0 is the file's own, and no other round is.
std::vector<size_t> optionOrder(size_t count, int round);

}  // namespace hitbox
