#pragma once

#include "course/course.h"

namespace hitbox {

/// The keys of a fill, order or write task. The task's kind and function are already known.
void readPuzzle(const TomlField& table, const Page& page, const Facts& facts, Task& task);

}  // namespace hitbox
