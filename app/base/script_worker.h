#pragma once

#include <optional>
#include <string>

namespace hitbox {

struct WorkerReply {
    enum class Status { Answered, TimedOut, OutOfMemory, Died };

    Status status = Status::Answered;
    std::string text;  ///< The answer, or a detail about the failure.
};

/// A JavaScript engine apart from the program: a process on the desktop, a Web Worker in a browser. No call blocks.
class ScriptWorker {
public:
    virtual ~ScriptWorker() = default;

    /// Discards any engine and request. The next request gets a fresh global object in which `harness` has run;
    /// the harness is a script whose value is a function from a request to its answer, both strings.
    virtual void restart(std::string harness) = 0;

    /// One request at a time. After any reply but Answered the engine is gone until the next restart().
    virtual void post(std::string request, double timeLimitSeconds) = 0;

    /// The reply to the last request, once. Polling also enforces the limits.
    virtual std::optional<WorkerReply> poll() = 0;
};

}  // namespace hitbox
