#include "ui/views/course_map.h"

#include <fmt/core.h>

#include "records/saved_files.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

void drawStanding(Column& column, const Player& player) {
    const std::vector<Page>& pages = player.course().pages;
    const CourseProgress& record = player.record();
    const auto done =
        std::count_if(pages.begin(), pages.end(), [&](const Page& page) { return record.done.count(page.id) != 0; });
    std::vector<TextRun> runs{
        {fmt::format("{}{} of {} pages done (✓); a dot marks one begun.",
                     player.finished() ? "That is the end of the course. " : "", done, pages.size()),
         FontRole::SmallBold}};
    std::set<std::string> listed;
    for (const Page& page : pages) {
        if (page.badge.empty() || !listed.insert(page.badge).second) continue;
        const bool earned = record.badges.count(page.badge) != 0;
        runs.push_back({listed.size() == 1 ? "   Badges (✓ earned):  " : "   ", FontRole::Small, Ink::Muted});
        runs.push_back({(earned ? "✓\u00A0" : "") + page.badge, earned ? FontRole::SmallBold : FontRole::Small,
                        earned ? Ink::Warning : Ink::Muted, earned});
    }
    column.rich(runs);
}

void drawPages(Column& column, Shell& shell, const Player& player) {
    Ui& ui = column.ui;
    const std::vector<Page>& pages = player.course().pages;
    const double across = std::max(1.0, std::floor(column.width() / ui.em(15)));
    const double width = std::floor((column.width() - (across - 1) * ui.em(0.35)) / across);
    for (size_t index = 0; index < pages.size(); ++index) {
        const Page& page = pages[index];
        if (index == 0 || page.chapter != pages[index - 1].chapter) column.heading(page.chapter);
        const Bounds box = column.place({width, ui.em(1.6)});
        const Interaction state = ui.interact(fmt::format("page.{}", page.number), box);
        if (state.clicked) {
            ui.closeDialog();
            shell.showPage(index);
        }
        if (!box.overlaps(ui.window())) continue;
        const bool done = player.record().done.count(page.id) != 0;
        const bool current = index == player.pageIndex();
        ui.fill(box,
                state.hovered ? Paint{Ink::Raised}
                : done        ? Paint{Ink::Miss, kTint}
                              : Paint{Ink::Canvas},
                ui.em(0.35));
        ui.outline(box, current ? Ink::Accent : Ink::Border, ui.em(0.35), current ? 2 : 1);
        const double left = box.left + ui.em(0.9) +
                            ui.write(fmt::format("{:03}", page.number), {box.left + ui.em(0.45), box.centre().y},
                                     FontRole::Mono, Ink::Muted);
        ui.write(ui.fitted(page.title, FontRole::Small, box.right - left - ui.em(1.4)), {left, box.centre().y},
                 FontRole::Small, Ink::Text);
        const std::string_view mark = done ? "✓" : player.record().seen.count(page.id) != 0 ? "•" : "";
        ui.write(mark, {box.right - ui.em(1.25), box.centre().y}, FontRole::SmallBold, done ? Ink::Miss : Ink::Muted);
    }
}

}  // namespace

void drawCourseMap(Ui& ui, Shell& shell, Player& player) {
    if (Dialog question{ui, "reset", 24}) {
        question.title("Start again?");
        question->text("This forgets your pages and badges in this course. Your code and your sandbox stay.");
        question->gap(0.6);
        if (button(*question, "reset.confirm", "Reset progress", {.primary = true, .ink = Ink::Hit})) {
            player.resetProgress();
            ui.closeDialog();
        }
    }
    Dialog map(ui, "map", 66);
    if (!map) return;
    map.title(player.course().title);
    drawStanding(*map, player);
    drawPages(*map, shell, player);
    map->heading("Progress");
    if (button(*map, "progress.export", "Export…"))
        shell.saveFile({"hitbox-progress.json", writeProgress(shell.progress())});
    if (button(*map, "progress.import", "Import…")) shell.chooseFile(".json");
    if (button(*map, "progress.reset", "Reset…")) ui.openDialog("reset");
    if (!ui.host.hasFileSystem() && button(*map, "page.link", "Copy link to this page")) {
        ui.host.setClipboard(ui.host.linkTo(fmt::format("page={}", player.page().number)));
        shell.notify("Copied a link that opens this page.");
    }
}

}  // namespace hitbox
