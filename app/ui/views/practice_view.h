#pragma once

#include "course/practice.h"
#include "ui/views/view.h"
#include "ui/workbench/workbench.h"

namespace hitbox {

/// Endless questions, each followed by its worked answer.
class PracticeView final : public View {
public:
    PracticeView(Shell& shell, uint64_t seed);

    void draw(Ui& ui, Panes& panes, const Bounds& area) override;
    ViewSummary summary() const override { return {&history_.now(), &workbench_}; }

private:
    void ask();
    void answer(size_t index);
    void drawQuestion(Ui& ui, const Bounds& area);

    Shell& shell_;
    uint64_t seed_;
    Random random_;
    Question question_;
    int number_ = 0;
    int answered_ = 0;
    int right_ = 0;
    bool revealed_ = false;
    std::optional<size_t> given_;
    History<Scene> history_;
    Staging staging_;
    Workbench workbench_;
};

}  // namespace hitbox
