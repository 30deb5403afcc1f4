#pragma once

#include "ui/views/view.h"
#include "ui/workbench/code_lab.h"

namespace hitbox {

/// "Your code": any of the tasks, outside the course.
class CodeView final : public View {
public:
    CodeView(Shell& shell, Host& host);

    void draw(Ui& ui, Panes& panes, const Bounds& area) override;
    ViewSummary summary() const override { return {.game = lab.game(), .codeLab = &lab}; }
    std::optional<double> tickInterval() const override { return lab.tickInterval(); }
    bool tick() override { return lab.update(host_); }
    void reword() override;

    /// Goes over to the draft in the chosen language, if that has changed.
    void followLanguage();

    CodeLab lab;

private:
    void drawTasks(Column& column);
    void drawTouchingRule(Column& column);
    void start(const CodeTask& task);

    Shell& shell_;
    Preferences& preferences_;
    Host& host_;
};

}  // namespace hitbox
