#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/script_worker.h"
#include "checker/code_task.h"

namespace hitbox {

struct Submission {
    const CodeTask* task = nullptr;
    std::string source;                ///< UTF-8.
    std::optional<Touching> touching;  ///< The rule that is required; either passes without one.
    std::string function;              ///< The entry point; found by itself when empty.
};

/// In the test's own order: point, then circle, then rectangle.
struct ShapePair {
    Shape a;
    Shape b;

    friend bool operator==(const ShapePair&, const ShapePair&) = default;
};

struct Counterexample {
    ShapePair pair;
    bool expected = false;
    bool got = false;
};

struct CodeReport {
    enum class Verdict { Passes, Fails, Error };
    enum class Rule { Unknown, Hit, Miss, Mixed };

    Verdict verdict = Verdict::Error;
    std::string message;            ///< Plain sentences on what was found.
    size_t cases = 0;               ///< How many were run.
    Rule touching = Rule::Unknown;  ///< The rule that the function uses.
    std::string mistake;            ///< An id, or empty when no known mistake fits.
    std::optional<Counterexample> counterexample;
    int errorLine = 0;                    ///< From 1; zero when unknown.
    std::vector<std::string> log;         ///< The first lines of console.log output.
    std::vector<std::string> candidates;  ///< The functions to choose from, when the entry point is ambiguous.
};

enum class Answer : char { Miss, Hit, Threw };

/// Checks a learner's function without ever blocking: start something, then call poll() until it is no longer busy.
class CodeChecker {
public:
    explicit CodeChecker(std::unique_ptr<ScriptWorker> worker);
    ~CodeChecker();

    /// Abandons whatever was running and clears the report.
    void check(Submission submission);

    /// True when a finished check left a function that can be called, and nothing is running.
    bool canAsk() const;

    /// Runs the checked function on more pairs. Requires canAsk().
    void ask(const std::vector<ShapePair>& pairs);

    void poll();
    bool busy() const;
    const std::optional<CodeReport>& report() const;

    /// The answers to ask(), once. If the function hangs or dies there, none come and the report becomes an error.
    std::optional<std::vector<Answer>> takeAnswers();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace hitbox
