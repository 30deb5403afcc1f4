#pragma once

#include <optional>
#include <string>
#include <utility>

namespace hitbox {

/// The languages in which a learner's code can be run.
enum class ScriptLanguage { JavaScript, Python };

struct WorkerReply {
    enum class Status {
        Answered,
        TimedOut,
        OutOfMemory,
        Died,
        Unconfined,   ///< The system would not confine the engine, so nothing was run.
        Unavailable,  ///< There is no engine for the language here.
    };

    Status status = Status::Answered;
    std::string text;  ///< The answer, or a detail about the failure; whole sentences for the last two.
};

/// A script engine apart from the program: a process on the desktop, a Web Worker in a browser. No call blocks.
class ScriptWorker {
public:
    virtual ~ScriptWorker() = default;

    /// Discards any engine and request. The next request gets a fresh engine in which `harness` has run. The harness
    /// gives a function from a request to its answer, both strings: in JavaScript as its value, in Python as `handle`.
    virtual void restartIn(ScriptLanguage language, std::string harness) = 0;
    void restart(std::string harness) { restartIn(ScriptLanguage::JavaScript, std::move(harness)); }

    /// One request at a time. After any reply but Answered the engine is gone until the next restart().
    virtual void post(std::string request, double timeLimitSeconds) = 0;

    /// The reply to the last request, once. Polling also enforces the limits.
    virtual std::optional<WorkerReply> poll() = 0;
};

}  // namespace hitbox
