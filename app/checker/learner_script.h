#pragma once

#include <functional>
#include <memory>

#include "base/script_worker.h"
#include "checker/cases.h"
#include "checker/protocol.h"
#include "checker/submission.h"

namespace hitbox {

/// One way to call one of a submission's functions.
struct Call {
    const CodeTask* task = nullptr;
    Reading reading;
    std::string function;
    size_t way = 0;
    int line = 0;
};

/// A learner's code in a worker: the checker's end of protocol.h. Start one request, and poll until it has gone on to
/// `then`, which may start another.
class LearnerScript {
public:
    using Then = std::function<void(const ScriptResult&)>;

    explicit LearnerScript(std::unique_ptr<ScriptWorker> worker) : worker_(std::move(worker)) {}

    /// Discards the engine and any request.
    void reset(Language language);

    /// Requires a reset() since the last load.
    void load(const Submission& submission, Then then);

    /// The same, with the probes that trace() needs.
    void loadForTracing(const Submission& submission, Then then);

    /// Runs a function on one pair, and records each line's values.
    void trace(const Call& call, const MovingPair& moving, Then then);

    /// Forgets what earlier calls left in the file's variables.
    void startAfresh(const Call& call, Then then);

    /// Tries every function, or `only` one, on samplesFor() the task.
    void survey(const CodeTask& task, std::optional<Convention> convention, const std::string& only, Then then);

    enum class Logging { Off, On };

    /// Runs a function on casesFor() its task, up to the first for which it throws, as the file's first calls.
    void check(const Call& call, Logging logging, Then then);

    /// Runs it on more pairs, without logging.
    void run(const Call& call, std::span<const ShapePair> pairs, Then then);

    /// Runs it on one pair, with logging, as the file's first call.
    void replay(const Call& call, const ShapePair& pair, Then then);

    /// For a task on numbers: survey(), and check() on any cases. With logging, they are the file's first calls.
    void surveyNumbers(const CodeTask& task, Then then);
    void runNumbers(const Call& call, std::span<const MovingPair> cases, Logging logging, Then then);

    /// Narrows absent fields down to those whose value the function depends on.
    void blame(const Call& call, const std::vector<std::string>& absentFields, Then then);

    bool busy() const { return static_cast<bool>(then_); }

    /// A failure ends the request in place of its `then`.
    std::optional<ScriptFailure> poll();

    /// What the code has logged since the last call of this.
    std::vector<std::string> takeLog() { return std::exchange(log_, {}); }

private:
    struct Request {
        std::string header;
        std::string pairs;
        size_t answers = 0;  ///< How many are due.
        std::string function;
        bool isLoad = false;
    };

    void restart();
    void start(Request request, Then then);
    void postLoad(bool quiet);

    /// Says whether the request goes on. Throws if the reply is malformed.
    bool takeReply(const std::string& text);
    bool askForMore();
    ScriptFailure describe(const WorkerReply& reply) const;

    std::unique_ptr<ScriptWorker> worker_;
    Language language_ = Language::JavaScript;
    std::string files_;  ///< What load() sent, as JSON.
    bool traced_ = false;
    Request request_;
    Then then_;
    bool reloading_ = false;  ///< The request waits for the files to be loaded in a new engine.
    size_t parts_ = 0;        ///< How many replies the request has had.
    ScriptResult result_;
    std::optional<ScriptFailure> failure_;
    std::vector<std::string> log_;
};

}  // namespace hitbox
