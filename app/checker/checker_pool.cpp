#include "checker/checker_pool.h"
#include <utility>

namespace hitbox {

CheckerPool::CheckerPool(size_t workers, const std::function<std::unique_ptr<ScriptWorker>()>& makeWorker) {
    while (checkers_.size() < std::max<size_t>(workers, 1)) {
        idle_.push_back(checkers_.emplace_back(std::make_unique<CodeChecker>(makeWorker())).get());
    }
}

bool CheckerPool::hasRoom() const {
    return !idle_.empty();
}

void CheckerPool::check(Submission submission) {
    jobs_.push_back({idle_.back()});
    idle_.pop_back();
    jobs_.back().checker->check(std::move(submission));
}

void CheckerPool::add(CodeReport report) {
    jobs_.push_back({nullptr, std::move(report)});
}

std::optional<CodeReport> CheckerPool::poll() {
    for (Job& job : jobs_) {
        if (job.checker == nullptr) continue;
        job.checker->poll();
        if (job.checker->busy()) continue;
        job.report = job.checker->report().value_or(CodeReport{});
        idle_.push_back(std::exchange(job.checker, nullptr));
    }
    if (jobs_.empty() || jobs_.front().checker != nullptr) return std::nullopt;
    CodeReport report = std::move(jobs_.front().report);
    jobs_.pop_front();
    return report;
}

}  // namespace hitbox
