#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/script_worker.h"
#include "checker/code_report.h"
#include "pairs/code_task.h"

namespace hitbox {

inline constexpr size_t kMaxSourceBytes = size_t{100} * 1024;

struct Submission {
    const CodeTask* task = nullptr;
    std::string source;                ///< UTF-8.
    std::optional<Touching> touching;  ///< The rule that is required; either passes without one.
    std::string function;              ///< The entry point; found by itself when empty.
    Language language = Language::JavaScript;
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
