#pragma once

#include "authoring/writing.h"
#include "ui/views/view.h"
#include "ui/workbench/workbench.h"

namespace hitbox {

/// A canvas on which the open page's shapes are all free, and the buttons that write them into its text.
class WritingShapes {
public:
    explicit WritingShapes(Shell& shell) : shell_(shell), workbench_(shell) {}

    void draw(Ui& ui, Bounds area, Writing& writing);
    ViewSummary summary() const { return {&history_.now(), &workbench_}; }

    /// The selected shape, if there is one. Throws InputError if it is not one of the page's own.
    std::optional<size_t> selectedOnPage() const;

private:
    void follow(const Writing& writing);
    void show(const Scene& scene);
    void add(Ui& ui, const Shape& shape);
    void drawAdding(Column& column);
    void drawSelected(Column& column, size_t index);
    void drawWriting(Column& column, Writing& writing);
    void drawGoal(Column& column, const Task& task);
    std::optional<size_t> selected() const;
    Bench bench() { return {.history = history_, .staging = staging_, .exploring = history_.now().world.has_value()}; }

    Shell& shell_;
    std::string path_;
    uint64_t edition_ = 0;
    std::optional<Scene> onPage_;  ///< As it last read.
    bool takesSolution_ = false;
    History<Scene> history_;
    Staging staging_{.overlays = {}, .rights = {.turn = true}};
    Workbench workbench_;
    TextFields fields_;
};

}  // namespace hitbox
