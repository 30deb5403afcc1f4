#include "ui/desk/writing_preview.h"

#include "ui/toolkit/containers.h"
#include "ui/views/hand_in_dialog.h"
#include "ui/workbench/code_language.h"

namespace hitbox {
namespace {

/// Counted as a player counts them. The front matter is where the task is written.
size_t turnAtLine(const Page& page, int line) {
    const auto begun = [&](const std::vector<Turn>& turns) {
        return static_cast<size_t>(
            std::count_if(turns.begin(), turns.end(), [&](const Turn& turn) { return turn.line <= line; }));
    };
    const size_t toTask = page.dialogue.beforeTask.size() + (page.task ? 1 : 0);
    if (const size_t after = begun(page.dialogue.afterTask); after > 0) return toTask + after;
    const size_t before = begun(page.dialogue.beforeTask);
    return before > 0 ? before : toTask;
}

}  // namespace

void WritingPreview::play(const Writing& writing, size_t turns) {
    const std::set<std::string> badges = view_ ? view_->player.record().badges : std::set<std::string>();
    view_.reset();
    path_ = writing.page();
    edition_ = writing.proofs.edition();
    const Page* page = writing.proofs.lastGood(path_);
    if (page == nullptr) return;
    turnOfCaret_ = turnAtLine(*page, 0);
    course_ = writing.proofs.courseAround(path_);
    work_ = {.preferences = outer_.work().preferences};
    // Other pages' badges stay, so that the GOTOs that ask for them can be tried.
    CourseProgress& record = work_.progress.courses[course_.id];
    record.badges = badges;
    record.badges.erase(page->badge);
    record.path = {path_};
    view_ = std::make_unique<CourseView>(*this, host_, course_);
    Player& player = view_->player;
    player.setLanguage(codeLanguage(work_.preferences, host_));
    while (player.visit().turnsShown < turns && (player.moreToReveal() || player.taskOpen())) {
        player.showMe();
        player.solve();
        if (player.moreToReveal()) player.next();
    }
    view_->spareFocus();
}

void WritingPreview::follow(const Writing& writing, int caretLine) {
    const Proofs& proofs = writing.proofs;
    const Page* page = proofs.lastGood(writing.page());
    // The lines of a text that does not read, or has yet to be, are not those of the page on show.
    const bool settled = page != nullptr && proofs.reads(writing.page()) && !writing.awaitsProofreading();
    const size_t turn = page ? turnAtLine(*page, settled && writing.path() == writing.page() ? caretLine : 0) : 0;
    const bool moved = settled && (edition_ != proofs.edition() || turn != turnOfCaret_);
    if (path_ == writing.page() && !moved && (page != nullptr) == (view_ != nullptr)) return;
    play(writing, turn);
    turnOfCaret_ = turn;
}

void WritingPreview::playFromStart(const Writing& writing) {
    const size_t turn = turnOfCaret_;
    play(writing, 1);
    turnOfCaret_ = turn;
}

void WritingPreview::draw(Ui& ui, Panes& panes, const Bounds& area, Writing& writing) {
    if (!view_) {
        Panel panel(ui, "writing.preview", area, {1, 2}, 24);
        return panel.note(path_.empty() ? tr("This course has no pages. Choose Add.")
                                        : tr("The page will be shown here once its fault is mended."));
    }
    const Language chosen = outer_.work().preferences.listingLanguage;
    if (std::exchange(language_, chosen) != chosen) work_.preferences.listingLanguage = chosen;
    const bool handingIn = HandInDialog::isAskedFor(ui);
    view_->draw(ui, panes, area);
    if (!handingIn && HandInDialog::isAskedFor(ui)) {
        // The window would answer with the teacher's own work.
        ui.closeDialog();
        notify(tr("A preview has no work to hand in."));
    }
    const std::string reached = view_->player.page().file;
    if (reached == path_) return;
    writing.turnTo(reached);
    play(writing, 1);
    ui.animating = true;
}

}  // namespace hitbox
