#pragma once

#include "course/course.h"

namespace hitbox {

/// A page's `[task]` table. The page's scene, staging and game must be read already; `facts` are theirs.
Task readTask(const TomlField& written, const Page& page, const Facts& facts, Language language);

/// Whether a task that runs code gives Python for whatever JavaScript it starts the learner with.
bool canBeDoneInPython(const TomlField& table);

}  // namespace hitbox
