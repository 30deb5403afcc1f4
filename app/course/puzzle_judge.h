#pragma once

#include "course/course.h"

namespace hitbox {

struct Judgement {
    bool right = false;
    Prose reply;                      ///< If it is wrong.
    std::optional<Scene> evidence;    ///< A scene about which the code is wrong.
    std::optional<size_t> faultyRow;  ///< Where code that does not run stops.
};

/// Runs a filled puzzle through the code checker, and looks for a failure that can be shown on the page's own shapes.
/// It never blocks: call poll() until it gives a judgement.
class PuzzleJudge {
public:
    explicit PuzzleJudge(std::unique_ptr<ScriptWorker> worker) : checker_(std::move(worker)) {}

    /// Abandons whatever was being judged. The page must outlive the judgement.
    void start(const Page& page, const Filling& filling);
    std::optional<Judgement> poll();

private:
    Judgement judgeError() const;
    Judgement judgeFailure(const Scene& evidence) const;
    std::optional<Scene> clearestFailure(const std::vector<Answer>& answers) const;
    Scene sceneOf(const ShapePair& pair) const;

    CodeChecker checker_;
    const Page* page_ = nullptr;
    Filling filling_;
    std::optional<CodeReport> report_;
    std::vector<ShapePair> placements_;  ///< A on a square grid around B, row by row.
};

}  // namespace hitbox
