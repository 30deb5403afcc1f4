#include "ui/desk/plan_sharing.h"

#include "course/plan_file.h"
#include "course/plan_link.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

void copyPlanLink(Host& host, Shell& shell, const std::string& fragment) {
    const std::string link = host.linkTo(fragment);
    host.setClipboard(link.empty() ? "#" + fragment : link);
    if (link.empty()) {
        shell.notify(tr("Copied the end of a link. Put it after the address of your Hitbox web page."));
    } else if (link.starts_with("file:")) {
        shell.notify(tr("Copied a link to the page on this computer. For other computers, save the plan as a file."));
    } else {
        shell.notify(tr("Copied a link that starts this plan."));
    }
}

}  // namespace

void drawPlanSharing(Column& column, Shell& shell, const Plan& plan) {
    Ui& ui = column.ui;
    const Course& course = shell.course();
    const ButtonStyle style{.enabled = !pagesOf(plan, course).empty()};
    if (button(column, "plan.present", tr("Present"), {.primary = true, .enabled = style.enabled})) {
        ui.presenting = true;
        ui.host.setFullScreen(true);
        shell.startPlan(plan);
    }
    if (button(column, "plan.link", tr("Copy link for learners"), style))
        copyPlanLink(ui.host, shell, planFragment(plan, course, LinkFor::Learners));
    if (button(column, "plan.link.notes", tr("Copy link with notes"), style))
        copyPlanLink(ui.host, shell, planFragment(plan, course, LinkFor::Teachers));
    if (button(column, "plan.save", tr("Save as a file…"), style)) {
        Plan saved = plan;
        std::erase_if(saved.stops, [&](const PlanStop& stop) { return !course.indexOfId(stop.page); });
        shell.saveFile({fileStemOf(plan) + ".plan.toml", writePlan(saved, course)});
    }
    column.gap(0.3);
}

}  // namespace hitbox
