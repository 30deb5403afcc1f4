#pragma once

#include <memory>
#include <string>

#include "base/script_worker.h"

namespace hitbox {

/// Runs scripts in hitbox-worker, which is looked for beside this program and in ../libexec/hitbox from it.
/// No process starts before the first request, and none outlives the result.
std::unique_ptr<ScriptWorker> makeProcessWorker();

/// The same with the worker at a known place.
std::unique_ptr<ScriptWorker> makeProcessWorker(std::string program);

}  // namespace hitbox
