#pragma once

#include "course/course.h"

namespace hitbox {

/// A page's `[task]` table. The page's scene, staging and game must be read already; `facts` are theirs.
Task readTask(const TomlField& table, const Page& page, const Facts& facts);

}  // namespace hitbox
