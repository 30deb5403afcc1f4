#pragma once

#include <JavaScriptCore/JavaScript.h>

#include <string>

#include "base/script_worker.h"

namespace hitbox {

/// A bare JavaScriptCore context: the language and nothing else, so no files, network or processes.
/// It lasts as long as the process.
class ScriptEngine {
public:
    explicit ScriptEngine(const std::string& harness);

    WorkerReply answer(const std::string& request);

private:
    std::string textOf(JSValueRef value) const;

    JSGlobalContextRef context_;
    JSObjectRef handler_ = nullptr;
    std::string harnessError_;
};

}  // namespace hitbox
