#pragma once

#include <deque>
#include <functional>

#include "checker/code_checker.h"

namespace hitbox {

/// Checks several submissions at once, each in a worker of its own, and gives their reports in order. No call blocks.
class CheckerPool {
public:
    CheckerPool(size_t workers, const std::function<std::unique_ptr<ScriptWorker>()>& makeWorker);

    bool hasRoom() const;

    /// Requires hasRoom().
    void check(Submission submission);

    /// Gives a report that needed no check its place in the order.
    void add(CodeReport report);

    /// Keeps the checks going, and gives the next report if it is ready.
    std::optional<CodeReport> poll();

private:
    struct Job {
        CodeChecker* checker = nullptr;  ///< Null once it is done.
        CodeReport report;
    };

    std::vector<std::unique_ptr<CodeChecker>> checkers_;
    std::vector<CodeChecker*> idle_;
    std::deque<Job> jobs_;
};

}  // namespace hitbox
