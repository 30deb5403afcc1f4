#include "ui/views/plan_bar.h"

#include "course/plan_time.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

size_t countPagesLeft(const Player& player) {
    return pagesLeft(player.part(), player.course(), player.record()).size();
}

/// A presenter needs to know where the lesson is, and a learner how much is still to do.
std::string placeInPlan(const Ui& ui, const Player& player) {
    const CoursePart& part = player.part();
    if (!part.has(player.pageIndex())) return tr("This page is not in the plan");
    if (ui.presenting) return tr("{} of {}", part.placeOf(player.pageIndex()) + 1, part.pages.size());
    const size_t left = countPagesLeft(player);
    return left == 0 ? tr("All done") : trn("{} page left", "{} pages left", left);
}

void drawTimeInPlan(Column& column, const Player& player) {
    const std::vector<PlannedTime> times = timetableOf(*player.plan(), player.course());
    for (const PlannedTime& time : times) {
        if (time.page == player.pageIndex())
            column.note(tr("Minutes {} to {} of {}", time.start, time.end, times.back().end));
    }
}

void drawPlanNotes(Ui& ui, const Player& player) {
    Dialog dialog(ui, "plan.notes", 30);
    if (!dialog) return;
    const Plan& plan = *player.plan();
    const PlanStop* stop = plan.stopAt(player.page().id);
    dialog.title(tr("Teacher's notes"));
    if (!plan.notes.empty() && player.part().placeOf(player.pageIndex()) == 0) {
        dialog->text(plan.notes, FontRole::Small);
        dialog->gap(0.6);
    }
    dialog->text(tr("Page {}: {}", player.page().number, player.page().title), FontRole::SmallBold);
    if (plan.minutes() > 0) drawTimeInPlan(*dialog, player);
    dialog->gap(0.3);
    dialog->text(stop && !stop->notes.empty() ? stop->notes : tr("This page has no notes."));
    if (ui.takeKey(Key::I) || ui.takeKey(Key::PageUp) || ui.takeKey(Key::PageDown)) ui.closeDialog();
}

}  // namespace

void drawPlanBar(Ui& ui, Bounds& area, const Player& player) {
    const bool withButton = !ui.scale().compact && (!ui.presenting || player.plan()->hasNotes());
    const double height = withButton ? controlHeight(ui) : ui.em(1.5);
    const Bounds bar{area.left, area.top, area.right, area.top + height + ui.pen()};
    area.top = bar.bottom;
    ui.fill(bar, {Ink::Accent, 0.06F});
    ui.fill({bar.left, bar.bottom - ui.pen(), bar.right, bar.bottom}, Ink::Border);
    double right = bar.right - ui.margin(0.6);
    if (withButton) {
        // Nothing on a projected page leaves the plan by a slip of the hand; the map has that button.
        const std::string label = ui.presenting ? tr("Notes") : tr("Leave the plan");
        Column corner(ui, right - buttonWidth(ui, label), right, bar.top);
        if (button(corner, ui.presenting ? "plan.notes" : "plan.leave", label, {.quiet = true, .atRight = true}))
            ui.openDialog(ui.presenting ? "plan.notes" : "plan.leaving");
        right = corner.left();
    }
    const double left = bar.left + ui.margin(1);
    const std::string place = ui.fitted(placeInPlan(ui, player), FontRole::Small, right - left);
    const double titleRoom = right - left - ui.widthOf(place, FontRole::Small) - ui.em(0.8);
    const std::string title =
        titleRoom > ui.em(3) ? ui.fitted(player.part().title, FontRole::SmallBold, titleRoom) : "";
    const double titleWidth = ui.write(title, {left, bar.centre().y}, FontRole::SmallBold, Ink::Accent);
    ui.write(place, {left + titleWidth + (title.empty() ? 0 : ui.em(0.8)), bar.centre().y}, FontRole::Small,
             Ink::Muted);
}

void drawPlanStanding(Column& column, const Player& player) {
    Ui& ui = column.ui;
    const size_t left = countPagesLeft(player);
    if (player.finished() && !ui.presenting && left > 0) {
        column.text(trn("That was the plan's last page, but {} page is still to do.",
                        "That was the plan's last page, but {} pages are still to do.", left),
                    FontRole::SmallBold);
    } else if (player.finished()) {
        column.text(tr("That is the end of the plan."), FontRole::SmallBold);
    }
    if (!ui.presenting) {
        const size_t all = player.part().pages.size();
        column.text(trn("{1} of {0} page done (✓); a dot marks one begun.",
                        "{1} of {0} pages done (✓); a dot marks one begun.", all, all - left),
                    FontRole::SmallBold);
    }
    column.gap(0.4);
    if (button(column, "plan.map.leave", tr("Leave the plan"))) ui.openDialog("plan.leaving");
    if (player.plan()->hasNotes() && button(column, "plan.map.notes", tr("Teacher's notes"), {.quiet = true}))
        ui.openDialog("plan.notes");
    column.endRow();
}

bool drawPlanDialogs(Ui& ui, const Player& player) {
    drawPlanNotes(ui, player);
    Dialog question(ui, "plan.leaving", 24);
    if (!question) return false;
    question.title(tr("Leave the plan?"));
    question->text(
        tr("You will have the whole course again, and keep all that you have done. The plan's link or file "
           "brings you back to it."));
    question->gap(0.6);
    if (!button(*question, "plan.leave.confirm", tr("Leave the plan"), {.primary = true})) return false;
    ui.closeDialog();
    return true;
}

}  // namespace hitbox
