#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/script_worker.h"
#include "checker/code_report.h"
#include "checker/live_function.h"
#include "checker/submission.h"

namespace hitbox {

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

    /// After a check that left a function that can be called.
    std::optional<CheckedFunction> checkedFunction() const;

    /// Runs the checked function on more pairs. Requires canAsk().
    void ask(const std::vector<ShapePair>& pairs);

    void poll();
    bool busy() const;
    const std::optional<CodeReport>& report() const;

    /// The answers to ask(), once. If the function hangs or dies there, none come and the report becomes an error.
    std::optional<std::vector<Answer>> takeAnswers();

    /// The same two for a task on numbers.
    void askNumbers(const MovingPair& moving);
    std::optional<Numbers> takeNumbers();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace hitbox
