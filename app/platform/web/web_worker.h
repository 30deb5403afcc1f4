#pragma once

#include <memory>

#include "base/script_worker.h"

namespace hitbox {

/// Runs scripts in a Web Worker; script_worker.js does the work. A browser offers no way to limit its memory.
std::unique_ptr<ScriptWorker> makeWebWorker();

}  // namespace hitbox
