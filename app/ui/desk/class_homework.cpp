#include "ui/desk/class_homework.h"

#include <fmt/core.h>

#include "ui/desk/class_lists.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

void drawTaskOfFiles(Column& column, const Homework& homework, ClassRequest& request) {
    const CodeTask* current = homework.taskOfFiles();
    if (current == nullptr) return;
    column.caption(homework.taskWasWorkedOut() ? tr("The files seem to be for") : tr("The files are for"));
    menuButton(column, "class.task", tr(current->title));
    column.endRow();
    Dialog menu(column.ui, "class.task", 22);
    if (!menu) return;
    for (const CodeTask& task : allCodeTasks()) {
        if (menuItem(*menu, fmt::format("class.task.{}", task.id), tr(task.title), &task == current) &&
            &task != current)
            request.taskOfFiles = &task;
    }
}

}  // namespace

void HomeworkList::drawGroup(Column& column, const ClassOnDesk& open, const TaskResults& results,
                             const HomeworkGroup& group, ClassRequest& request) {
    const bool passes = group.kind == HomeworkGroup::Kind::Passes;
    const std::string id =
        fmt::format("class.group.{}.{}", results.task->id,
                    group.mistake.empty() ? std::to_string(static_cast<int>(group.kind)) : group.mistake);
    const std::string heading =
        (passes ? "✓ " : "✗ ") + tr("{}: {} of {}", group.title(), group.pieces.size(), results.learners());
    column.gap(0.4);
    Card card(column, Ink::Canvas, Ink::Border);
    if (group.clearest() == nullptr) {
        card.text(heading, FontRole::Bold, passes ? kRightInk : Ink::Text);
    } else if (headingWithButton(card, heading, Ink::Text, id, tr("Project it"), &group == results.groups.data())) {
        request.groupToPresent = &group;
        request.groupOutOf = results.learners();
    }
    shareBar(card, group.pieces.size(), results.learners(), passes ? kRightInk : Ink::Warning);
    if (const std::string fault = group.fault(); !fault.empty()) card.text(fault, FontRole::Small);
    if (column.ui.presenting) return;

    constexpr size_t kNamesAtFirst = 12;
    const size_t shown =
        unfolded_ == id || group.pieces.size() <= kNamesAtFirst + 1 ? group.pieces.size() : kNamesAtFirst;
    for (const CodePiece* piece : std::span(group.pieces).first(shown)) {
        const std::string nameId = fmt::format("{}.{}", id, piece->learner - open.work.learners.data());
        if (button(card, nameId, {{piece->learner->name, FontRole::Small, Ink::Accent}}, {.quiet = true}))
            request.learner = piece->learner;
    }
    const size_t others = group.pieces.size() - shown;
    if (others > 0 && button(card, id + ".more", trn("And {} more…", "And {} more…", others), {.quiet = true}))
        unfolded_ = id;
}

void HomeworkList::draw(Column& column, const ClassOnDesk& open, ClassRequest& request) {
    if (open.homework.total() == 0) return column.note(tr("No code was handed in."));
    drawTaskOfFiles(column, open.homework, request);
    column.note(tr("Each learner's code is checked afresh here. Project it shows a counterexample, with no names."));
    for (const TaskResults& results : open.results) {
        column.gap(0.9);
        column.text(tr(results.task->title), FontRole::Title);
        for (const HomeworkGroup& group : results.groups) drawGroup(column, open, results, group, request);
    }
}

}  // namespace hitbox
