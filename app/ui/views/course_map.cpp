#include "ui/views/course_map.h"

#include "records/saved_files.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"
#include "ui/views/badges.h"
#include "ui/views/hand_in_dialog.h"
#include "ui/views/plan_bar.h"

namespace hitbox {
namespace {

/// "shown" or "skipped", for a page that is still to do. Otherwise empty.
std::string whyStillToDo(const Player& player, const Page& page) {
    const TaskOutcome outcome = player.record().outcomeOf(page.id);
    if (outcome == TaskOutcome::Shown) return tr("shown");
    return outcome == TaskOutcome::Skipped ? tr("skipped") : "";
}

void drawSecondGoes(Column& column, Player& player, const CoursePart& part) {
    // The rest come up as these are done, and each is marked among the pages.
    constexpr size_t kMostOffered = 4;
    size_t offered = 0;
    for (const size_t index : part.pages) {
        const Page& page = player.course().pages[index];
        if (whyStillToDo(player, page).empty() || player.secondGoAt(index) == SecondGo::Later) continue;
        if (offered++ == 0) column.heading(tr("Try again, by yourself"));
        if (offered > kMostOffered) break;
        if (!button(column, fmt::format("again.{}", page.number), fmt::format("{:03} {}", page.number, page.title),
                    {.spoken = tr("Try page {} again: {}", page.number, page.title)}))
            continue;
        column.ui.closeDialog();
        return player.tryAgain(index);
    }
}

void drawStanding(Column& column, const Player& player, const CoursePart& part) {
    if (player.plan()) return drawPlanStanding(column, player);
    const CourseProgress& record = player.record();
    const auto done = std::count_if(part.pages.begin(), part.pages.end(), [&](size_t index) {
        return record.done.count(player.course().pages[index].id) != 0;
    });
    if (player.finished() && part.has(player.pageIndex())) {
        const bool isLast = &part == &player.parts().back();
        column.text(isLast ? tr("That is the end of the course.")
                           : tr("That is the end of this part. The next one will be here if you want it."),
                    FontRole::SmallBold);
    }
    column.text(trn("{1} of {0} page done (✓); a dot marks one begun.",
                    "{1} of {0} pages done (✓); a dot marks one begun.", part.pages.size(), done),
                FontRole::SmallBold);
}

/// Returns the part that is chosen.
size_t drawPartButtons(Column& column, const Player& player, size_t unfolded) {
    const std::vector<CoursePart>& parts = player.parts();
    size_t chosen = unfolded;
    for (size_t index = 0; index < parts.size(); ++index) {
        const std::string& title = parts[index].title;
        const bool finished = isFinished(parts[index], player.course(), player.record());
        const ButtonStyle style{.quiet = index != unfolded,
                                .selected = index == unfolded,
                                .role = ControlRole::Tab,
                                .spoken = finished ? tr("{} (finished)", title) : title};
        if (button(column, fmt::format("part.{}", index + 1), (finished ? "✓ " : "") + title, style)) chosen = index;
    }
    column.gap(0.5);
    return chosen;
}

void drawPages(Column& column, Shell& shell, const Player& player, const CoursePart& part) {
    Ui& ui = column.ui;
    const std::vector<Page>& pages = player.course().pages;
    const double across = std::max(1.0, std::floor(column.width() / ui.em(15)));
    const double width = std::floor((column.width() - (across - 1) * ui.margin(0.35)) / across);
    std::optional<std::string> chapter;
    for (const size_t index : part.pages) {
        const Page& page = pages[index];
        if (std::exchange(chapter, page.chapter) != page.chapter) column.heading(page.chapter);
        const Bounds box = column.place({width, ui.target(1.6)});
        const bool done = player.record().done.count(page.id) != 0;
        const bool current = index == player.pageIndex();
        const Prerequisite* lacking = player.lacking(index);
        const bool shown = player.record().outcomeOf(page.id) == TaskOutcome::Shown;
        std::string demand = whyStillToDo(player, page);
        if (demand.empty() && lacking)
            demand = tr("needs {}", player.course().pages[lacking->earnedOn].titleOfBadge(lacking->badge));
        const bool begun = !done && player.record().seen.count(page.id) != 0 && whyStillToDo(player, page).empty();
        const std::string standing = begun && demand.empty() ? tr("begun") : demand;
        const Interaction state = ui.interact({.id = fmt::format("page.{}", page.number),
                                               .label = tr("Page {}: {}", page.number, page.title),
                                               .value = done ? tr("done") : standing,
                                               .selected = current},
                                              box);
        if (state.clicked) {
            ui.closeDialog();
            shell.showPage(index);
        }
        if (!box.overlaps(ui.window())) continue;
        Paint ground = done ? Paint{kRightInk, kTint} : Paint{Ink::Canvas};
        if (shown) ground = {Ink::Accent, kTint};
        ui.fill(box, state.hovered ? Paint{Ink::Raised} : ground, ui.em(0.35));
        ui.outline(box, current ? Ink::Accent : Ink::Border, ui.em(0.35), current ? 2 : 1);
        const double left = box.left + ui.em(0.9) +
                            ui.write(fmt::format("{:03}", page.number), {box.left + ui.em(0.45), box.centre().y},
                                     FontRole::Mono, Ink::Muted);
        const std::string note = ui.fitted(demand, FontRole::Small, box.width() * 0.45);
        const double noteLeft = box.right - ui.em(1.4) - ui.widthOf(note, FontRole::Small);
        ui.write(ui.fitted(page.title, FontRole::Small, noteLeft - left), {left, box.centre().y}, FontRole::Small,
                 Ink::Text);
        ui.write(note, {noteLeft, box.centre().y}, FontRole::Small, shown ? Ink::Accent : Ink::Warning);
        const Vec2 markAt{box.right - ui.em(1.25), box.centre().y};
        if (done) {
            ui.write("✓", markAt, FontRole::SmallBold, kRightInk);
        } else if (begun) {
            ui.write("•", markAt, FontRole::SmallBold, Ink::Muted);
        }
    }
}

void drawProgressTools(Column& column, Shell& shell, const Player& player) {
    Ui& ui = column.ui;
    // The record on show is then the presentation's, and not the one that these would act on.
    if (!player.presenting()) {
        const std::string& learner = shell.work().progress.learner;
        column.caption(tr("Your progress"));
        if (button(column, "progress.hand-in", tr("Hand in…"))) HandInDialog::handIn(ui);
        if (button(column, "progress.export", tr("Export…")))
            shell.saveFile({"hitbox-progress.json", writeProgress(shell.work().progress)});
        if (button(column, "progress.import", tr("Import…"))) shell.chooseFile(".json");
        if (button(column, "progress.reset", tr("Reset…"))) ui.openDialog("reset");
        if (!learner.empty() && button(column, "progress.name", tr("Not {}?", inQuotes(learner)), {.quiet = true}))
            HandInDialog::handInUnderAnotherName(ui);
    }
    if (!ui.host.hasFileSystem() && button(column, "page.link", tr("Copy link to this page"))) {
        ui.host.setClipboard(ui.host.linkTo(fmt::format("page={}", player.page().number)));
        shell.notify(tr("Copied a link that opens this page."));
    }
}

}  // namespace

void CourseMap::draw(Ui& ui, Shell& shell, Player& player) {
    if (Dialog question{ui, "reset", 24}) {
        question.title(tr("Start again?"));
        question->text(tr("This forgets your pages and badges in this course. Your code and your sandbox stay."));
        question->gap(0.6);
        if (button(*question, "reset.confirm", tr("Reset progress"), {.primary = true, .ink = kFaultInk})) {
            player.resetProgress();
            ui.closeDialog();
        }
    }
    Dialog map(ui, "map", 66);
    const std::vector<CoursePart>& parts = player.parts();
    // It opens at the learner's own part. A course that is being written may lose a part while it is open.
    if (!map || player.plan() || unfolded_ >= parts.size()) unfolded_.reset();
    if (!map) return;
    map.title(player.plan() ? player.part().title : player.course().title);
    const CoursePart& part = unfolded_ ? parts[*unfolded_] : player.part();
    if (parts.size() > 1 && !player.plan())
        unfolded_ = drawPartButtons(*map, player, static_cast<size_t>(&part - parts.data()));
    drawStanding(*map, player, part);
    map->gap(0.4);
    drawProgressTools(*map, shell, player);
    drawSecondGoes(*map, player, part);
    drawBadgeShelf(*map, player, part);
    drawPages(*map, shell, player, part);
    // A clicker's last press opened the map, and it has no other way to close it.
    if (ui.presenting && ui.takeKey(Key::PageUp)) ui.closeDialog();
}

}  // namespace hitbox
