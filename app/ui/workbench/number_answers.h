#pragma once

#include "checker/code_checker.h"
#include "figure/annotations.h"
#include "ui/toolkit/column.h"

namespace hitbox {

/// For a task on numbers: the right answer and the learner's, for the pair on the canvas. Theirs arrives some frames
/// later; nothing waits for it.
class NumberAnswers {
public:
    NumberAnswers(const NumberTask& task, const MovingPair& moving, std::optional<Numbers> given = std::nullopt)
        : task_(&task), shown_(moving), given_(std::move(given)) {}

    /// Takes in an answer, and asks about the pair if it has changed. Returns whether there is something new to show.
    bool update(CodeChecker* checker, const Scene& scene);

    /// The code has changed.
    void forgetGiven() {
        given_.reset();
        asked_.reset();
    }

    Vec2 velocity() const { return shown_.velocity; }
    std::vector<Drawing> drawings() const;

    /// Both answers in a line.
    std::vector<TextRun> summary(Language language) const;

private:
    const NumberTask* task_;
    MovingPair shown_;
    std::optional<Numbers> given_;  ///< For that pair.
    std::optional<MovingPair> asked_;
};

}  // namespace hitbox
