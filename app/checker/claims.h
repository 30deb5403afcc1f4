#pragma once

#include <string_view>

#include "checker/cases.h"

namespace hitbox {

/// Whether a name such as `checkCollision` says that its function is the whole test for this task, as `contains`,
/// `hitsTop` and the name of another shape do not.
bool claimsToBeTheTest(std::string_view name, const CodeTask& task);

/// Whether a name such as `isAbove` or `in_triangle` says that its function is about something else.
bool disclaimsTheTest(std::string_view name, const CodeTask& task);

}  // namespace hitbox
