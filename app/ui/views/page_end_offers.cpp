#include "ui/views/page_end_offers.h"

#include "ui/toolkit/widgets.h"
#include "ui/views/hand_in_dialog.h"

namespace hitbox {
namespace {

/// A plan takes a page or two from each chapter, so it counts as one.
bool isAtChapterEnd(const Player& player) {
    if (player.plan()) return player.part().pages.back() == player.pageIndex();
    return endsChapter(player.part(), player.course(), player.pageIndex());
}

/// The open page makes its own offer.
std::optional<size_t> firstShownInChapter(const Player& player) {
    for (const size_t index : player.part().pages) {
        const bool belongs = player.plan() || player.course().pages[index].chapter == player.page().chapter;
        if (belongs && index != player.pageIndex() && player.secondGoIsReadyAt(index)) return index;
    }
    return std::nullopt;
}

void drawBackupOffer(Column& column, const Player& player) {
    // After a page or two there is nothing to lose, and a beginner has enough to look at.
    constexpr size_t kFewestPagesWorthKeeping = 3;
    if (!player.plan() && player.record().seen.size() < kFewestPagesWorthKeeping) return;
    column.gap(0.6);
    column.note(tr("This is a good place to save a copy of your work, to hand in or to keep."));
    column.gap(0.2);
    if (button(column, "lesson.backup", tr("Save a copy…"))) HandInDialog::handIn(column.ui);
}

}  // namespace

void drawPageEndOffers(Column& column, Player& player) {
    if (player.presenting()) return;
    if (const Page* left = player.pageToReturnTo()) {
        column.gap(0.4);
        if (button(column, "lesson.return", tr("Return to page {}", left->number))) player.returnFromTryingAgain();
        return;
    }
    if (!isAtChapterEnd(player)) return;
    if (const std::optional<size_t> shown = firstShownInChapter(player)) {
        const Page& page = player.course().pages[*shown];
        column.gap(0.6);
        column.note(tr("Page {} was shown to you. It counts once you have done it yourself.", page.number));
        column.gap(0.2);
        if (button(column, "lesson.again", tr("Try page {} again", page.number))) return player.tryAgain(*shown);
    }
    drawBackupOffer(column, player);
}

}  // namespace hitbox
