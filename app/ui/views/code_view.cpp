#include "ui/views/code_view.h"

#include <fmt/core.h>

#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"
#include "ui/workbench/code_language.h"

namespace hitbox {

CodeView::CodeView(Shell& shell, Host& host)
    : lab(shell), shell_(shell), preferences_(shell.work().preferences), host_(host) {
    const CodeTask* last = findCodeTask(preferences_.codeTask);
    start(last ? *last : allCodeTasks().front());
}

void CodeView::start(const CodeTask& task) {
    const Language language = codeLanguage(preferences_, host_);
    lab.start(
        {.task = &task, .source = task.starter(language), .touching = preferences_.codeTouching, .language = language});
}

void CodeView::followLanguage() {
    if (lab.submission().language != codeLanguage(preferences_, host_)) start(*lab.submission().task);
}

void CodeView::reword() {
    const OpenedCode code = lab.code();
    const bool isOpenedFile = !code.path.empty() || !code.siblings.empty();
    start(*lab.submission().task);
    if (isOpenedFile) lab.openFile(code);
}

void CodeView::drawTasks(Column& column) {
    column.heading(tr("Task"));
    const CodeTask& current = *lab.submission().task;
    // The later groups stay folded until they are wanted.
    constexpr std::array kGroups{msg("Boxes and circles"), msg("Lines, turns and polygons"), msg("After the hit")};
    const auto groupOf = [](const CodeTask& task) -> size_t {
        if (task.numbers != nullptr) return 2;
        return isUprightKind(task.example.b) && isUprightKind(task.example.a) ? 0 : 1;
    };
    for (size_t group = 0; group < kGroups.size(); ++group) {
        const bool isOpen = group == groupOf(current);
        if (isOpen && group > 0) column.heading(tr(kGroups[group]));
        for (const CodeTask& task : allCodeTasks()) {
            if (groupOf(task) != group) continue;
            const ButtonStyle style{
                .quiet = true, .selected = &task == &current, .wide = true, .role = ControlRole::Choice};
            const bool chosen = isOpen ? button(column, fmt::format("task.{}", task.id), tr(task.title), style)
                                       : button(column, fmt::format("tasks.{}", group), tr("{}…", tr(kGroups[group])),
                                                {.quiet = true, .wide = true});
            if (chosen && &task != &current) {
                preferences_.codeTask = task.id;
                start(task);
            }
            if (!isOpen) break;
        }
    }
}

void CodeView::drawTouchingRule(Column& column) {
    column.heading(tr("Touching must be a"));
    constexpr std::array kRules{msg("hit"), msg("miss"), msg("either")};
    const std::optional<Touching> required = lab.submission().touching;
    size_t rule = required ? static_cast<size_t>(*required) : 2;
    if (!choice(column, "require", kRules, rule)) return;
    preferences_.codeTouching = rule < 2 ? std::optional(static_cast<Touching>(rule)) : std::nullopt;
    lab.require(preferences_.codeTouching);
}

void CodeView::draw(Ui& ui, Panes& panes, const Bounds& area) {
    const PaneAreas areas =
        panes.arrange(ui, area, {.names = {msg("Task"), msg("Editor"), msg("Result")}, .tallPicture = true});
    if (areas.left) {
        Panel panel(ui, "tasks", *areas.left);
        panel.text(tr("Your code"), FontRole::Title);
        panel.gap(0.3);
        panel.note(
            tr("Write a collision function, under any name and in any style. Hitbox looks for the simplest case that "
               "breaks it."));
        panel.gap(0.3);
        drawCodeLanguageChoice(panel, shell_, "your.language");
        drawTasks(panel);
        if (lab.submission().task->numbers == nullptr) drawTouchingRule(panel);
        panel.gap(0.6);
        panel.note(tr("In the editor, Tab indents. Escape, then Tab, moves on."));
    }
    followLanguage();
    lab.draw(ui, areas);
    if (const CodeTask* task = lab.takeWantedTask()) {
        const OpenedCode code = lab.code();
        preferences_.codeTask = task->id;
        start(*task);
        lab.openFile(code);
    }
    if (lab.takeNewReport()) panes.chooseRightTab();
}

}  // namespace hitbox
