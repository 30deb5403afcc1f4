#include "ui/views/hand_in_dialog.h"

#include <ctime>

#include "course/plan_shelf.h"
#include "records/hand_in.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

constexpr const char* kHandInRequest = "hand-in.request";
constexpr const char* kHandInDialog = "hand-in";
constexpr const char* kLearnerField = "hand-in.name";

void saveHandIn(Ui& ui, Shell& shell) {
    const Progress& progress = shell.work().progress;
    HandIn handIn{.learner = progress.learner, .progress = progress, .savedAt = std::time(nullptr)};
    if (const std::optional<Plan> plan = PlanShelf(shell.work().plans, shell.course()).followed()) {
        handIn.planId = writePageList(pagesOf(*plan, shell.course()), shell.course());
        handIn.planTitle = plan->title;
    }
    ui.closeDialog();
    NamedFile file = writeHandIn(handIn);
    if (const size_t leftOut = progress.drafts.size() - readHandIn(file).progress.drafts.size(); leftOut > 0)
        shell.complain(trn(
            "{} draft of code is too long for the file, and is left out. Save it from its editor.",
            "{} drafts of code are too long for the file, and are left out. Save them from their editors.", leftOut));
    // A browser may download it without a word, and on a shared computer the name may be someone else's.
    if (!ui.host.hasFileSystem())
        shell.notify(tr("Downloading {}. To restore it, choose Import in the map.", file.name));
    shell.saveFile(std::move(file));
}

}  // namespace

void HandInDialog::handIn(Ui& ui) {
    ui.openDialog(kHandInRequest);
}

void HandInDialog::handInUnderAnotherName(Ui& ui) {
    ui.openDialog(kHandInDialog);
}

bool HandInDialog::isAskedFor(const Ui& ui) {
    return ui.dialog() == kHandInRequest || ui.dialog() == kHandInDialog;
}

void HandInDialog::draw(Ui& ui, Shell& shell) {
    std::string& learner = shell.work().progress.learner;
    if (ui.dialog() == kHandInRequest) learner.empty() ? ui.openDialog(kHandInDialog) : saveHandIn(ui, shell);
    Dialog dialog(ui, kHandInDialog, 26);
    if (!dialog) return typed_.reset();
    if (!typed_) {
        typed_ = learner;
        ui.focusOn(kLearnerField, ControlRole::TextField);
    }
    dialog.title(tr("Save your work"));
    dialog->text(tr("One small file holds your name, your progress and your code. Give it to your teacher, or keep it "
                    "as a backup. Hitbox sends it nowhere."),
                 FontRole::Small);
    dialog->heading(tr("Your name"));
    const std::string action = tr("Save");
    const Bounds box = dialog->place({dialog->width() - buttonWidth(ui, action) - ui.em(0.3), controlHeight(ui)});
    const FieldEvent event =
        fields_.field(ui, {kLearnerField, ControlRole::TextField, tr("Your name"), *typed_}, box, FontRole::Small);
    if (event.changed) typed_ = event.text;
    const std::string name = tidyLearnerName(*typed_);
    const bool clicked = button(*dialog, "hand-in.save", action, {.primary = true, .enabled = !name.empty()});
    if (name.empty() || (!clicked && !event.entered)) return;
    learner = name;
    saveHandIn(ui, shell);
}

}  // namespace hitbox
