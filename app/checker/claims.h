#pragma once

#include <string_view>

#include "checker/cases.h"

// What a function's name says about it. A name only settles what the function's behaviour has left open.

namespace hitbox {

/// Whether a name such as `checkCollision` says that its function is the whole test for this task, as `contains`,
/// `hitsTop` and the name of another shape do not.
bool claimsToBeTheTest(std::string_view name, const CodeTask& task);

/// Whether a name has a word such as `collides` or `inside` at all, as `canMove` and `insert` have not.
bool soundsLikeATest(std::string_view name);

/// Whether a name such as `isAbove`, or one with a shape that the task lacks, says that it is about something else.
bool disclaimsTheTest(std::string_view name, const CodeTask& task);

/// Whether a name such as `circleHitsRect` has both of the task's shapes, and they differ.
bool namesBothShapes(std::string_view name, const CodeTask& task);

/// Whether a name such as `test2` or `myFunction` says nothing of what its function is about.
bool isNeutralName(std::string_view name);

/// Whether a name such as `contains`, `landsOn` or `hitSide` accounts for a function that asks a narrower question.
bool namesAnotherQuestion(std::string_view name);

}  // namespace hitbox
