#include "ui/desk/plans_section.h"

#include "base/text.h"
#include "course/plan_file.h"
#include "course/plan_shelf.h"
#include "platform/files.h"
#include "ui/desk/plan_editor.h"
#include "ui/desk/plan_sharing.h"
#include "ui/desk/worksheet_buttons.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

/// What is on show beside the list.
struct PlanChoice {
    enum class Kind { WholeCourse, Shipped, Own };

    Kind kind = Kind::WholeCourse;
    int number = 0;  ///< Its place among the shipped plans, or its number on the shelf.

    friend bool operator==(const PlanChoice&, const PlanChoice&) = default;
};

class PlansSection final : public DeskSection {
public:
    explicit PlansSection(Shell& shell) : shell_(shell) {}

    void draw(Ui& ui, Panes& panes, const Bounds& area) override;
    bool takeFiles(const OfferedFiles& files) override;

private:
    PlanShelf shelf() { return {shell_.work().plans, shell_.course()}; }
    void followShelf();
    void choose(PlanChoice choice);
    void addOwn(const Plan& plan);
    void drawList(Column& column, bool inMenu);
    void drawWholeCourse(Column& column);
    void drawShipped(Column& column, const Plan& plan);
    void drawOwn(Column& column, Plan& plan);
    void drawOwnDialogs(Ui& ui, Plan& plan);
    void drawUses(Column& column, const Plan& plan);

    Shell& shell_;
    std::optional<std::string> courseId_;
    size_t catalogue_ = 0;  ///< The number of the one that translated the shipped plans.
    std::vector<ShippedPlan> shipped_;
    std::map<int, Plan> own_;
    KeptPlans known_;  ///< What `own_` was read from or written to.
    PlanChoice choice_;
    std::optional<PlanChoice> drawnChoice_;
    PlanEditor editor_;
};

/// Another window may change the shelf, and another course or language may be chosen.
void PlansSection::followShelf() {
    const bool newCourse = std::exchange(courseId_, shell_.course().id) != shell_.course().id;
    const bool newLanguage = std::exchange(catalogue_, catalogueNumber()) != catalogueNumber();
    if (newCourse || newLanguage) shipped_ = shippedPlans(shell_.course());
    if (newCourse || known_ != shell_.work().plans) {
        known_ = shell_.work().plans;
        own_ = shelf().own();
    }
    const bool gone = choice_.kind == PlanChoice::Kind::Own && own_.count(choice_.number) == 0;
    if (!newCourse && !gone) return;
    if (!own_.empty()) return choose({PlanChoice::Kind::Own, own_.rbegin()->first});
    choose({shipped_.empty() ? PlanChoice::Kind::WholeCourse : PlanChoice::Kind::Shipped});
}

void PlansSection::choose(PlanChoice choice) {
    if (std::exchange(choice_, choice) != choice) editor_ = {};
}

void PlansSection::addOwn(const Plan& plan) {
    const auto same = std::find_if(own_.begin(), own_.end(), [&](const auto& entry) { return entry.second == plan; });
    const int number = same == own_.end() ? shelf().add(plan) : same->first;
    own_[number] = plan;
    choose({PlanChoice::Kind::Own, number});
}

bool PlansSection::takeFiles(const OfferedFiles& files) {
    std::vector<NamedFile> offered = files.contents;
    for (const std::string& path : files.paths) {
        if (lowerCase(path).ends_with(".toml") && pathKind(path) == PathKind::File) offered.push_back(readFile(path));
    }
    if (offered.empty() || !looksLikePlan(offered.front())) return false;
    followShelf();
    for (const NamedFile& file : offered) {
        try {
            addOwn(readPlan(file, shell_.course()));
        } catch (const InputError& error) {
            shell_.complain(error.what());
        }
    }
    return true;
}

void PlansSection::drawList(Column& column, bool inMenu) {
    Ui& ui = column.ui;
    const auto entry = [&](const std::string& id, const std::string& title, PlanChoice choice) {
        const ButtonStyle style{
            .quiet = true, .selected = choice == choice_, .wide = true, .role = ControlRole::Choice};
        if (!button(column, id, title, style)) return;
        choose(choice);
        if (inMenu) ui.closeDialog();
    };
    if (!shipped_.empty()) column.heading(tr("Ready to use"));
    for (size_t index = 0; index < shipped_.size(); ++index) {
        entry("plans.shipped." + shipped_[index].name, shipped_[index].plan.shownTitle(),
              {PlanChoice::Kind::Shipped, static_cast<int>(index)});
    }
    column.heading(tr("Your plans"));
    for (const auto& [number, plan] : own_)
        entry(fmt::format("plans.own.{}", number), plan.shownTitle(), {PlanChoice::Kind::Own, number});
    column.gap(0.2);
    if (button(column, "plans.new", tr("New plan"))) {
        addOwn({});
        ui.openDialog(PlanEditor::kPickerId);
    }
    if (button(column, "plans.open", tr("Open…"))) {
        ui.closeDialog();
        shell_.chooseFile(".toml");
    }
    column.heading(tr("The handout"));
    entry("plans.course", tr("The whole course"), {});
}

void PlansSection::drawWholeCourse(Column& column) {
    column.text(shell_.course().title, FontRole::Title);
    column.note(trn("The handout has the course's {} page. For fewer, make a new plan and tick them.",
                    "The handout has all {} pages of the course. For fewer, make a new plan and tick them.",
                    shell_.course().pages.size()));
    column.gap(0.6);
    drawWorksheetButtons(column, shell_, nullptr);
}

void PlansSection::drawUses(Column& column, const Plan& plan) {
    column.text(planTotals(plan, shell_.course()), FontRole::SmallBold, Ink::Muted);
    column.gap(0.5);
    drawPlanSharing(column, shell_, plan);
    drawWorksheetButtons(column, shell_, &plan);
    column.heading(tr("Pages and notes"));
}

void PlansSection::drawShipped(Column& column, const Plan& plan) {
    column.text(plan.shownTitle(), FontRole::Title);
    drawUses(column, plan);
    if (button(column, "plan.copy", tr("Make a copy to change"))) {
        Plan copy = plan;
        copy.title = tr("{} (copy)", plan.title);
        addOwn(copy);
    }
    column.gap(0.4);
    drawPlanOutline(column, plan, shell_.course());
}

void PlansSection::drawOwn(Column& column, Plan& plan) {
    Ui& ui = column.ui;
    editor_.drawTitle(column, plan);
    drawUses(column, plan);
    if (button(column, "plan.choose", tr("Choose pages…"), {.primary = plan.stops.empty()}))
        ui.openDialog(PlanEditor::kPickerId);
    if (button(column, "plan.delete", tr("Delete the plan…"), {.quiet = true})) ui.openDialog("plan.deleting");
    column.gap(0.4);
    editor_.drawStops(column, plan, shell_.course());
}

void PlansSection::drawOwnDialogs(Ui& ui, Plan& plan) {
    editor_.drawPicker(ui, plan, shell_.course());
    Dialog question(ui, "plan.deleting", 24);
    if (!question) return;
    question.title(tr("Delete this plan?"));
    question->text(tr("Its files and links will still work."));
    question->gap(0.6);
    if (!button(*question, "plan.delete.confirm", tr("Delete the plan"), {.primary = true, .ink = kFaultInk})) return;
    shelf().remove(choice_.number);
    ui.closeDialog();
}

void PlansSection::draw(Ui& ui, Panes& /*panes*/, const Bounds& area) {
    followShelf();
    constexpr double kListEms = 19;
    constexpr double kWidestEms = 50;
    const bool listBeside = area.width() >= ui.em(2.6 * kListEms);
    Bounds rest = area;
    ui.fill({area.left, area.top, area.right, area.top + ui.pen()}, Ink::Border);
    if (listBeside) {
        rest.left += ui.em(kListEms);
        ui.fill({rest.left - ui.pen(), area.top, rest.left, area.bottom}, Ink::Border);
        Panel list(ui, "plans.list", {area.left, area.top, rest.left, area.bottom}, {1, 0.2});
        drawList(list, /*inMenu=*/false);
    }
    Panel panel(ui, "plans.plan", rest, {1, 0.8}, kWidestEms);
    panel.scrollWithPageKeys({});
    if (!listBeside) {
        menuButton(panel, "plans.menu", tr("All plans"));
        if (Dialog menu{ui, "plans.menu", kListEms}) drawList(*menu, /*inMenu=*/true);
        panel.gap(0.5);
    }
    if (std::exchange(drawnChoice_, choice_) != choice_) {
        ui.leaveEditing();
        panel.scrollToTop();
    }
    if (choice_.kind == PlanChoice::Kind::WholeCourse) return drawWholeCourse(panel);
    if (choice_.kind == PlanChoice::Kind::Shipped)
        return drawShipped(panel, shipped_[static_cast<size_t>(choice_.number)].plan);

    Plan& plan = own_.at(choice_.number);
    const Plan before = plan;
    drawOwn(panel, plan);
    drawOwnDialogs(ui, plan);
    if (plan == before) return;
    shelf().replace(choice_.number, plan);
    // Reading it back would trim a space that has just been typed.
    known_ = shell_.work().plans;
}

}  // namespace

std::unique_ptr<DeskSection> makePlansSection(Shell& shell, Host& /*host*/) {
    return std::make_unique<PlansSection>(shell);
}

}  // namespace hitbox
