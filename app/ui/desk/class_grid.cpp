#include "ui/desk/class_grid.h"

#include <fmt/core.h>

#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {
namespace {

constexpr double kGridMarginEms = 1;

/// Each has a form of its own, so that none is told from another by colour alone.
void drawStandingMark(const Ui& ui, Standing standing, Vec2 middle) {
    const double half = ui.em(0.56);
    const Bounds box = Bounds::around({std::round(middle.x), std::round(middle.y)}).grown(half);
    const auto at = [&](double x, double y) { return box.centre() + Vec2{x, y} * half - Vec2{0.5, 0.5}; };
    const auto tick = [&](Ink ink) {
        ui.line(at(-0.52, 0.02), at(-0.12, 0.44), ink, 1.8);
        ui.line(at(-0.18, 0.44), at(0.54, -0.42), ink, 1.8);
    };
    const double rounding = ui.em(0.22);
    switch (standing) {
        case Standing::Unseen: return;
        case Standing::Begun: return ui.outline(box.grown(-half * 0.35), Ink::Muted, half, 1.4);
        case Standing::Skipped:
            ui.fill(box, {kFaultInk, kTint}, rounding);
            return ui.line(at(-0.55, 0), at(0.55, 0), kFaultInk, 2.4);
        case Standing::Shown:
            ui.fill(box, Ink::Warning, rounding);
            ui.outline(box.grown(-half * 0.2, -half * 0.5), Ink::Canvas, half, 1.2);
            return ui.disc(box.centre(), half * 0.24, Ink::Canvas);
        case Standing::Done: return ui.disc(box.centre(), half * 0.34, kRightInk);
        case Standing::Hinted: ui.outline(box, kRightInk, rounding); return tick(kRightInk);
        case Standing::Solved: ui.fill(box, {kRightInk, 0.85F}, rounding); return tick(Ink::Canvas);
    }
}

void writeCentred(Ui& ui, const std::string& text, Vec2 middle, FontRole role, Ink ink) {
    ui.write(text, {std::round(middle.x - ui.widthOf(text, role) / 2), middle.y}, role, ink);
}

const std::string& chapterOf(const Page& page) {
    return page.chapter.empty() ? page.part : page.chapter;
}

}  // namespace

struct ClassGrid::Columns {
    double namesLeft = 0;
    double cellsLeft = 0;
    double cellWidth = 0;
    std::span<const PageStanding> pages;  ///< Those in sight.

    double leftOf(size_t column) const { return cellsLeft + cellWidth * static_cast<double>(column); }
    double right() const { return leftOf(pages.size()); }

    std::optional<size_t> at(double x) const {
        return x >= cellsLeft && x < right() ? std::optional(static_cast<size_t>((x - cellsLeft) / cellWidth))
                                             : std::nullopt;
    }
};

ClassGrid::Columns ClassGrid::columnsIn(const Ui& ui, const Bounds& area, const ClassOnDesk& open) {
    const std::vector<PageStanding>& pages = open.standing.pages;
    const Bounds inside = area.grown(-ui.margin(kGridMarginEms), 0);
    const double namesWidth = std::round(std::min(ui.em(14), inside.width() * 0.42));
    Columns columns{inside.left, inside.left + namesWidth, ui.em(1.5)};
    // A course's numbers are mostly of one length, and its last is the longest.
    const std::string widest(std::to_string(open.course.pages.back().number).size(), '0');
    columns.cellWidth = std::max(columns.cellWidth, std::ceil(ui.widthOf(widest, FontRole::Label)) + ui.em(0.3));
    const size_t fitting = std::min(
        pages.size(), static_cast<size_t>(std::max(0.0, (inside.right - columns.cellsLeft) / columns.cellWidth)));
    firstPage_ = std::min(firstPage_, pages.size() - fitting);
    columns.pages = std::span(pages).subspan(firstPage_, fitting);
    return columns;
}

void ClassGrid::drawKey(Ui& ui, const Bounds& area, const ClassOnDesk& open, const Columns& columns) {
    ui.fill({area.left, area.top, area.right, area.top + ui.pen()}, Ink::Border);
    Panel panel(ui, "class.key", area, {kGridMarginEms, 0.3});
    const size_t count = columns.pages.size();
    if (count < open.standing.pages.size()) {
        const bool canGoOn = firstPage_ + count < open.standing.pages.size();
        if (iconButton(panel, "class.earlier", Icon::Left,
                       {.enabled = firstPage_ > 0, .spoken = tr("Earlier pages")}) ||
            ui.shortcut(Key::Left))
            firstPage_ -= std::min(firstPage_, count);
        if (iconButton(panel, "class.later", Icon::Right, {.enabled = canGoOn, .spoken = tr("Later pages")}) ||
            ui.shortcut(Key::Right))
            firstPage_ += count;
    }
    {
        const Outliner::Silence silence(ui.outliner);
        for (const Standing standing : {Standing::Solved, Standing::Hinted, Standing::Done, Standing::Shown,
                                        Standing::Skipped, Standing::Begun}) {
            const std::string word = wordFor(standing);
            const Bounds box = panel.place({ui.em(1.9) + ui.widthOf(word, FontRole::Small), controlHeight(ui)});
            drawStandingMark(ui, standing, {box.left + ui.em(0.7), box.centre().y});
            ui.write(word, {box.left + ui.em(1.5), box.centre().y}, FontRole::Small, Ink::Muted);
        }
    }
    if (ui.scale().compact) return;
    const Bounds line = panel.take(ui.em(1.4));
    const std::string advice = ui.presenting ? tr("Names are hidden while you present.")
                                             : tr("Choose a learner to see their pages and their code.");
    ui.write(ui.fitted(pointed_.empty() ? advice : pointed_, FontRole::Small, line.width()),
             {line.left, line.centre().y}, FontRole::Small, pointed_.empty() ? Ink::Muted : Ink::Text);
}

void ClassGrid::drawHead(Ui& ui, const Bounds& area, const ClassOnDesk& open, const Columns& columns) {
    const Outliner::Silence silence(ui.outliner);
    const auto lineAt = [&](double share) { return area.top + area.height() * share; };
    ui.fill({area.left, area.bottom - ui.pen(), area.right, area.bottom}, Ink::Border);
    for (const auto& [words, share] : {std::pair(tr("Page"), 0.5), std::pair(tr("Stuck"), 0.81)}) {
        const std::string shown = ui.fitted(words, FontRole::Small, columns.cellsLeft - columns.namesLeft - ui.em(0.5));
        ui.write(shown, {columns.cellsLeft - ui.em(0.5) - ui.widthOf(shown, FontRole::Small), lineAt(share)},
                 FontRole::Small, Ink::Muted);
    }
    for (size_t column = 0, chapterEnd = 0; column < columns.pages.size(); ++column) {
        const PageStanding& standing = columns.pages[column];
        const Page& page = open.pageOf(standing);
        const double left = columns.leftOf(column);
        if (column == chapterEnd) {
            while (chapterEnd < columns.pages.size() &&
                   chapterOf(open.pageOf(columns.pages[chapterEnd])) == chapterOf(page))
                ++chapterEnd;
            ui.fill({left, area.top + ui.em(0.2), left + ui.pen(), area.bottom}, Ink::Border);
            const double room = columns.leftOf(chapterEnd) - left - ui.em(0.5);
            if (room > ui.em(2.5))
                ui.write(ui.fitted(chapterOf(page), FontRole::SmallBold, room), {left + ui.em(0.3), lineAt(0.19)},
                         FontRole::SmallBold, Ink::Muted);
        }
        const double middle = left + columns.cellWidth / 2;
        writeCentred(ui, std::to_string(page.number), {middle, lineAt(0.5)}, FontRole::Label, Ink::Text);
        if (standing.stuck == 0) continue;
        // The worst pages stand out from across a room.
        const bool isHard = standing.stuck > 1 && standing.stuck * 4 >= standing.reached();
        const Bounds badge =
            Bounds::around({middle, lineAt(0.81)}).grown(columns.cellWidth / 2 - ui.pen(), ui.em(0.55));
        if (isHard) ui.fill(badge, Ink::Warning, ui.em(0.22));
        writeCentred(ui, std::to_string(standing.stuck), badge.centre(), FontRole::Label,
                     isHard ? Ink::Canvas : Ink::Warning);
    }
    if (const auto column = columns.at(ui.pointer().x); column && area.contains(ui.pointer()) && !ui.inert()) {
        const PageStanding& standing = columns.pages[*column];
        const Page& page = open.pageOf(standing);
        pointed_ =
            tr("Page {}: {}. Opened by {}; stuck: {}.", page.number, page.title, standing.reached(), standing.stuck);
    }
}

void ClassGrid::drawRow(Ui& ui, const Bounds& row, const ClassOnDesk& open, const Columns& columns, size_t place,
                        ClassRequest& request) {
    // While presenting, the class can see the screen.
    const size_t index = ui.presenting ? open.namelessOrder[place] : place;
    const Learner& learner = open.work.learners[index];
    const std::string name = ui.presenting ? tr("Learner {}", place + 1) : learner.name;
    const PageTally tally = tallyOf(learner.recordOf(open.course.id));
    const Interaction state = ui.interact(
        {.id = fmt::format("class.learner.{}", place),
         .label = tr("{}. Done: {}; shown: {}; skipped: {}.", name, tally.done, tally.shown, tally.skipped)},
        row);
    if (state.clicked) request.learner = &learner;
    if (state.hovered || place % 2 == 1) ui.fill(row, state.hovered ? Paint(Ink::Accent, kTint) : Paint(Ink::Raised));

    const Outliner::Silence silence(ui.outliner);
    const double y = row.centre().y;
    const bool isTroubled = !learner.problems.empty();
    const std::string count = learner.handIn ? fmt::format("{} ✓", tally.done) : "–";
    const double countLeft = columns.cellsLeft - ui.em(0.5) - ui.widthOf(count, FontRole::Small);
    ui.write(ui.fitted(isTroubled ? "! " + name : name, FontRole::Small, countLeft - row.left - ui.em(0.6)),
             {row.left + ui.em(0.3), y}, FontRole::Small, isTroubled ? Ink::Warning : Ink::Text);
    ui.write(count, {countLeft, y}, FontRole::Small, Ink::Muted);
    if (!learner.handIn) {
        const std::string words = isTroubled ? tr("A file could not be read.") : tr("No progress was handed in.");
        ui.write(ui.fitted(words, FontRole::Small, row.right - columns.cellsLeft - ui.em(0.3)),
                 {columns.cellsLeft + ui.em(0.3), y}, FontRole::Small, Ink::Muted);
    }
    for (size_t column = 0; column < columns.pages.size(); ++column)
        drawStandingMark(ui, columns.pages[column].standings[index],
                         {columns.leftOf(column) + columns.cellWidth / 2, y});

    if (!state.hovered) return;
    pointed_ = trn("{1}: {0} page done.", "{1}: {0} pages done.", tally.done, name);
    if (const auto column = columns.at(ui.pointer().x)) {
        const Page& page = open.pageOf(columns.pages[*column]);
        ui.outline(Bounds::at({columns.leftOf(*column), row.top}, {columns.cellWidth, row.height()}), Ink::Accent);
        pointed_ = tr("{}, page {} ({}): {}.", name, page.number, page.title,
                      wordFor(columns.pages[*column].standings[index]));
    }
}

void ClassGrid::draw(Ui& ui, Bounds area, const ClassOnDesk& open, ClassRequest& request) {
    const Columns columns = columnsIn(ui, area, open);
    const Bounds key = cutBottom(ui, area, "class.key", 0.3);
    pointed_.clear();
    if (!columns.pages.empty() && area.height() > ui.em(7)) {
        const Bounds head{area.left, area.top, area.right, area.top + ui.em(3.8)};
        drawHead(ui, head, open, columns);
        area.top = head.bottom;
    }
    {
        Panel panel(ui, "class.rows", area, {kGridMarginEms, 0.2});
        panel.scrollWithKeys();
        panel.scrollWithPageKeys({});
        const double height = ui.target(1.55);
        const size_t count = open.work.learners.size();
        const Bounds all = panel.take(height * static_cast<double>(count));
        // Two more at each end, for Tab to go on to.
        const auto first = static_cast<size_t>(std::max(0.0, (area.top - all.top) / height - 2));
        const size_t end = std::min(count, first + static_cast<size_t>(area.height() / height) + 6);
        for (size_t index = first; index < end; ++index) {
            const Bounds row =
                Bounds::at({all.left, all.top + height * static_cast<double>(index)}, {all.width(), height});
            drawRow(ui, row, open, columns, index, request);
        }
    }
    drawKey(ui, key, open, columns);
}

}  // namespace hitbox
