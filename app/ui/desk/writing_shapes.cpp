#include "ui/desk/writing_shapes.h"

#include "authoring/page_scene.h"
#include "base/unicode.h"
#include "course/facts.h"
#include "scene/editing.h"
#include "ui/toolkit/widgets.h"
#include "ui/views/shape_tools.h"

namespace hitbox {

void WritingShapes::follow(const Writing& writing) {
    const bool turned = std::exchange(path_, writing.page()) != writing.page();
    if (std::exchange(edition_, writing.proofs.edition()) == writing.proofs.edition() && !turned) return;
    const std::string& text = writing.manuscript().textOf(path_);
    takesSolution_ = takesArrangedSolution(text);
    const std::optional<Scene> scene =
        writing.proofs.reads(path_) ? writing.proofs.lastGood(path_)->scene : sceneOfPage(text);
    if (turned) {
        onPage_ = scene;
        history_ = History<Scene>(scene.value_or(Scene()));
        workbench_.reset();
    } else if (scene && scene != onPage_) {
        onPage_ = scene;
        show(*scene);
    }
}

void WritingShapes::show(const Scene& scene) {
    history_.commit();
    history_.now() = scene;
    history_.commit();
    workbench_.canvas.selected = selected();
    workbench_.canvas.keepInSight(scene);
}

std::optional<size_t> WritingShapes::selected() const {
    const std::optional<size_t> index = workbench_.canvas.selected;
    return index && *index < history_.now().shapes.size() ? index : std::nullopt;
}

std::optional<size_t> WritingShapes::selectedOnPage() const {
    const std::optional<size_t> index = selected();
    if (!index) return std::nullopt;
    const bool same = onPage_ && *index < onPage_->shapes.size() &&
                      onPage_->shapes[*index].name == history_.now().shapes[*index].name;
    if (!same) throw InputError(tr("These are not the page's own shapes. Write them as its scene first."));
    return index;
}

void WritingShapes::add(Ui& ui, const Shape& shape) {
    workbench_.canvas.pen.reset();
    workbench_.canvas.selected = addShape(history_.now(), {shape});
    if (!selected()) shell_.complain(tr("A scene may have {} shapes at most.", kMaxShapes));
    history_.commit();
    ui.animating = true;
}

void WritingShapes::drawAdding(Column& column) {
    Ui& ui = column.ui;
    const auto addLike = [&](const Shape& kind) {
        add(ui, newShape(kind, history_.now(), workbench_.canvas.view(), ui.labelMetrics()));
    };
    for (const Shape& kind : firstKinds()) {
        if (button(column, fmt::format("add.{}", namesOf(kind).id), tr("+ {}", tr(namesOf(kind).noun)))) addLike(kind);
    }
    if (const std::optional<Shape> kind = drawMoreShapes(column, workbench_.canvas)) addLike(*kind);
}

void WritingShapes::drawSelected(Column& column, size_t index) {
    Ui& ui = column.ui;
    Scene& scene = history_.now();
    column.caption(tr("Name"));
    const FieldEvent typed =
        fields_.field(ui, {"shape.name", ControlRole::TextField, tr("Name"), scene.shapes[index].name},
                      column.place({ui.em(6), controlHeight(ui)}), FontRole::Small);
    if (typed.changed) scene.shapes[index].name = trimmed(firstCodePoints(trimmed(typed.text), kMaxNameLength));
    if (typed.entered) history_.commit();
    for (const bool first : {true, false}) {
        if (!scene.isAboutItsPair()) break;
        const std::string name = scene.nameOf(index);
        const ButtonStyle style{.selected = index == (first ? scene.a : scene.b),
                                .ink = first ? Ink::A : Ink::B,
                                .role = ControlRole::Choice,
                                .spoken = first ? tr("Make {} shape A", name) : tr("Make {} shape B", name)};
        if (!button(column, first ? "shape.a" : "shape.b", first ? "A" : "B", style)) continue;
        (first ? chooseA : chooseB)(scene, index);
        history_.commit();
    }
    const bool deletes = !workbench_.canvas.dragging() && ui.shortcut(Key::Delete);
    if (!button(column, "shape.delete", tr("Delete")) && !deletes) return;
    removeShape(scene, index);
    workbench_.canvas.selected.reset();
    history_.commit();
}

void WritingShapes::drawGoal(Column& column, const Task& task) {
    if (!history_.now().hasPair()) return;
    const bool met = isMet(task.goal, sceneFacts(history_.now()));
    column.caption(met ? "✓ " + tr("Meets the goal") : tr("Goal not met"), met ? kRightInk : Ink::Muted);
}

void WritingShapes::drawWriting(Column& column, Writing& writing) {
    const auto write = [&](std::string (*with)(const std::string&, const Scene&), const std::string& notice) {
        try {
            std::string text = with(writing.manuscript().textOf(path_), history_.now());
            writing.turnTo(path_);
            writing.rewrite(std::move(text));
            shell_.notify(notice);
        } catch (const InputError& error) {
            shell_.notify(error.what());
        }
    };
    const bool changed = history_.now() != onPage_;
    if (button(column, "writing.scene", tr("Write as the scene"), {.primary = changed, .enabled = changed}))
        write(withScene, tr("The page now starts with these shapes."));
    if (takesSolution_ &&
        button(column, "writing.solution", tr("Write as the solution"), {.primary = changed, .enabled = changed}))
        write(withSolution, tr("This is now the task's solution."));
    if (onPage_ && button(column, "writing.scene.show", tr("Go to the start"), {.quiet = true, .enabled = changed}))
        show(*onPage_);
    const Page* page = writing.proofs.lastGood(path_);
    if (!takesSolution_ || page == nullptr || !page->task || page->task->kind != TaskKind::Arrange) return;
    const bool elsewhere = writing.proofs.reads(path_) && history_.now() != page->task->solvedScene;
    if (button(column, "writing.solution.show", tr("Go to the solution"), {.quiet = true, .enabled = elsewhere}))
        show(page->task->solvedScene);
    drawGoal(column, *page->task);
}

void WritingShapes::draw(Ui& ui, Bounds area, Writing& writing) {
    follow(writing);
    const Page* page = writing.proofs.lastGood(path_);
    if (page != nullptr && (page->game || (page->task && page->task->kind == TaskKind::Code))) {
        Panel panel(ui, "writing.shapes", area, {1, 2}, 24);
        return panel.note(tr("A page with a game or a code task brings its own shapes."));
    }
    {
        Panel panel(ui, "writing.shapes.add", cutTop(ui, area, "writing.shapes.add", 0.3), {0.7, 0.3});
        drawAdding(panel);
        if (const std::optional<size_t> index = selected()) drawSelected(panel, *index);
        drawPenButtons(panel, workbench_.canvas);
    }
    const Bounds strip = cutBottom(ui, area, "writing.shapes.write", 0.3);
    ui.fill(area, Ink::Border);
    area = area.grown(0, -ui.pen());
    ui.fill(area, Ink::Canvas);
    workbench_.draw(ui, {.middle = area}, bench());
    if (const std::optional<ShapePen>& pen = workbench_.canvas.pen; pen && pen->drawn()) add(ui, Shape(*pen->drawn()));
    Panel panel(ui, "writing.shapes.write", strip, {0.7, 0.3});
    if (!path_.empty()) drawWriting(panel, writing);
}

}  // namespace hitbox
