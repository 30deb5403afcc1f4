#pragma once

#include <memory>

#include "base/script_worker.h"
#include "checker/cases.h"
#include "checker/outcome.h"

namespace hitbox {

/// Why a script cannot be used any further, worded for the learner.
struct ScriptFailure {
    std::string message;
    int line = 0;
    std::vector<std::string> candidates;
    bool functionMissing = false;
};

struct ThrownError {
    std::string cause;
    int line = 0;
    std::string absentField;  ///< If the call had just read one.
};

struct ScriptResult {
    std::optional<ScriptFailure> failure;
    std::vector<std::string> log;
    std::string function;
    std::vector<Outcome> outcomes;          ///< One for each pair.
    std::optional<ThrownError> thrown;      ///< The first.
    std::vector<std::string> absentFields;  ///< Read from a shape that lacks them, such as "circle.width".
    std::string truthyResult;               ///< The first result that counted as a hit without being `true`.
    std::string suspicion;  ///< After a load: a sentence on something in the text that would explain a failure.
};

/// A learner's code in a worker: the other end of harness/requests.js. Start one request, then poll for its result.
class LearnerScript {
public:
    explicit LearnerScript(std::unique_ptr<ScriptWorker> worker) : worker_(std::move(worker)) {}

    /// Discards the engine and any request.
    void reset();

    /// Runs the file's top level. Requires a reset() since the last load.
    void load(const CodeTask& task, std::string source, const std::string& function);

    /// Finds the function and runs it on every case, or up to the first for which it throws.
    void check(const CaseSet& cases);

    /// Runs it on more pairs, without logging.
    void run(std::span<const ShapePair> pairs);

    /// Runs it on one pair, with logging, as the first call after the file is loaded.
    void replay(const ShapePair& pair);

    /// Narrows absent fields down to those whose value the function depends on.
    void blame(const std::vector<std::string>& absentFields, const CaseSet& cases);

    std::optional<ScriptResult> poll();

private:
    void start(const std::string& request, std::string pairs, size_t answers);
    /// Says whether the request goes on. Throws if the reply is malformed.
    bool takeReply(const std::string& text);
    bool askForMore();
    ScriptFailure describe(const WorkerReply& reply) const;

    std::unique_ptr<ScriptWorker> worker_;
    const CodeTask* task_ = nullptr;
    std::string loaded_;  ///< What load() sent, as JSON.
    std::string pairs_;   ///< Those of the running request, encoded.
    bool loading_ = false;
    size_t pairsAsked_ = 0;
    size_t parts_ = 0;  ///< How many replies the request has had.
    ScriptResult result_;
};

}  // namespace hitbox
