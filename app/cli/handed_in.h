#pragma once

#include "classroom/class_work.h"
#include "pairs/code_task.h"

// What `check-code` and `class` share.

namespace hitbox {

/// Each named folder holds a class, in which each file and each subfolder is one learner's work. So does a zip, unless
/// it is one of several that are each a learner's.
std::vector<WorkFile> filesHandedIn(const std::vector<std::string>& paths);

/// Throws InputError, with the task that was probably meant.
const CodeTask& requireCodeTask(const std::string& id);

/// How many pieces of code to check at once.
size_t checkingWorkers();

}  // namespace hitbox
