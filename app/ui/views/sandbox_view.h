#pragma once

#include "ui/views/view.h"
#include "ui/workbench/workbench.h"

namespace hitbox {

/// Any shapes, with every tool.
class SandboxView final : public View {
public:
    /// `saved` is kept up to date with the learner's edits.
    SandboxView(Shell& shell, std::optional<Scene>& saved);

    /// As a step that can be undone. Until it is edited, the saved sandbox stays as it was.
    void open(const Scene& scene);

    void draw(Ui& ui, Panes& panes, const Bounds& area) override;
    ViewSummary summary() const override { return {&history_.now(), &workbench_}; }

private:
    void drawShapes(Column& column);
    void drawSelected(Column& column, size_t index);
    void drawSceneTools(Column& column);
    void add(SceneShape entry);
    void duplicate(const Ui& ui, size_t index);
    void remove(size_t index);

    Shell& shell_;
    std::optional<Scene>& saved_;
    History<Scene> history_;
    Scene opened_;
    Staging staging_;
    bool moving_ = false;
    Workbench workbench_;
    TextFields fields_;
};

}  // namespace hitbox
