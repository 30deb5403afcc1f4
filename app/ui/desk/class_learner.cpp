#include "ui/desk/class_learner.h"

#include "classroom/feedback.h"
#include "ui/desk/class_lists.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

void drawLearnersCode(Column& column, const Homework& homework, const Learner& learner) {
    const std::vector<const CodePiece*> results = homework.resultsOf(learner);
    if (results.empty() && !homework.isWaiting(learner)) return;
    column.heading(tr("Code"));
    if (results.empty()) column.note(tr("It has not been checked yet."));
    for (const CodePiece* piece : results) {
        const CodeReport& report = *piece->report;
        const bool passes = report.verdict == CodeReport::Verdict::Passes;
        column.text(resultLine(*piece), FontRole::SmallBold, passes ? kRightInk : Ink::Warning);
        column.note(oneLine(piece->origin()));
        if (!passes) column.text(oneLine(piece->finding()), FontRole::Small);
        column.gap(0.3);
    }
}

void drawLearnersPages(Column& column, const ClassOnDesk& open, const Learner& learner) {
    if (!learner.handIn) return;
    const CourseProgress& record = learner.recordOf(open.course.id);
    const PageTally tally = tallyOf(record);
    column.heading(tr("Pages"));
    column.text(tr("Done: {}. With hints: {}. Shown: {}. Skipped: {}. Badges: {}.", tally.done, tally.hinted,
                   tally.shown, tally.skipped, record.badges.size()),
                FontRole::Small);
    for (const PageStanding& each : open.standing.pages) {
        const Page& page = open.pageOf(each);
        const Standing standing = standingOn(page, record);
        if (!isStuckOn(page, record) && standing != Standing::Hinted) continue;
        const auto task = record.tasks.find(page.id);
        const auto attempts = static_cast<size_t>(task == record.tasks.end() ? 0 : std::max(0, task->second.attempts));
        const std::string how = attempts == 0
                                    ? wordFor(standing)
                                    : trn("{1}, {0} attempt", "{1}, {0} attempts", attempts, wordFor(standing));
        column.rich({{tr("Page {}: {}", page.number, page.title) + "  ", FontRole::Small},
                     {how, FontRole::SmallBold, standing == Standing::Hinted ? Ink::Muted : Ink::Warning}});
    }
}

}  // namespace

void drawLearnerDialog(Ui& ui, Shell& shell, const ClassOnDesk& open, const Learner& learner) {
    Dialog dialog(ui, kLearnerDialog, 38);
    if (!dialog) return;
    if (ui.presenting) {
        dialog.title(tr("A learner"));
        return dialog->note(tr("Names are hidden while you present."));
    }
    dialog.title(learner.name);
    if (const std::string time = handInTime(learner); !time.empty()) dialog->note(tr("Saved at {} UTC.", time));
    if (learner.handIn && !learner.handIn->planTitle.empty())
        dialog->note(tr("Their plan: {}", learner.handIn->planTitle));
    drawRemarks(*dialog, learner, open.course);
    drawLearnersCode(*dialog, open.homework, learner);
    drawLearnersPages(*dialog, open, learner);
    dialog->gap(0.6);
    if (!button(*dialog, "class.learner.sheet", tr("Save their feedback sheet…"))) return;
    ui.closeDialog();
    shell.saveFile({"feedback.html", feedbackSheets({&learner, 1}, open.course, open.homework)});
}

}  // namespace hitbox
