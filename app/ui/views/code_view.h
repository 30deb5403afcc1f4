#pragma once

#include "ui/views/view.h"
#include "ui/workbench/code_lab.h"

namespace hitbox {

/// "Your code": any of the tasks, outside the course.
class CodeView final : public View {
public:
    CodeView(Shell& shell, Host& host) : lab(shell), host_(host) { choose(allCodeTasks().front()); }

    void draw(Ui& ui, Panes& panes, const Bounds& area) override;
    ViewSummary summary() const override { return {.codeLab = &lab}; }
    std::optional<double> tickInterval() const override { return lab.tickInterval(); }
    bool tick() override { return lab.update(host_); }

    void choose(const CodeTask& task) { lab.start(std::string(task.id), {&task, std::string(task.starter)}); }

    CodeLab lab;

private:
    Host& host_;
};

}  // namespace hitbox
