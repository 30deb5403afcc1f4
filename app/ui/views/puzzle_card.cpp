#include "ui/views/puzzle_card.h"

#include <fmt/core.h>

#include "base/unicode.h"
#include "ui/toolkit/widgets.h"
#include "ui/workbench/code_panel.h"

namespace hitbox {
namespace {

constexpr const char* kLineFieldId = "puzzle.line";

double indentOf(const Column& column, std::string_view line) {
    return std::min(column.ui.widthOf(line.substr(0, line.find_first_not_of(' ')), FontRole::Mono), column.width() / 2);
}

void drawGivenLine(Column& column, std::string_view line) {
    const double indent = indentOf(column, line);
    const TextLayout layout =
        wrappedCode(column.ui, trimmed(line).empty() ? " " : trimmed(line), column.width() - indent);
    layout.draw(column.ui, column.take(layout.size().y).topLeft() + Vec2{indent, 0});
}

/// Code in a row of controls.
void placeCode(Column& column, std::string_view code) {
    Ui& ui = column.ui;
    if (trimmed(code).empty()) return;
    const TextLayout layout(ui, codeRuns(trimmed(code), FontRole::Mono), column.width());
    const Bounds box = column.place({layout.size().x, std::max(controlHeight(ui), layout.size().y)});
    layout.draw(ui, {box.left, box.centre().y - layout.size().y / 2});
}

/// The first empty blank from `from` on, and then from the start; with none, `from` itself.
size_t nextEmptyBlank(const Filling& filling, size_t from) {
    for (size_t step = 0; step < filling.size(); ++step) {
        if (filling[(from + step) % filling.size()].empty()) return (from + step) % filling.size();
    }
    return from;
}

std::string withoutLastWord(std::string_view line) {
    line = trimmed(line);
    const size_t gap = line.find_last_of(" (");
    if (gap == std::string_view::npos) return "";
    return std::string(trimmed(line.substr(0, std::min(gap + 1, line.size() - 1))));
}

}  // namespace

void PuzzleCard::drawBlanks(Column& column, Player& player, const PuzzleRow& row, bool faulty) {
    Ui& ui = column.ui;
    column.gap(0.15);
    Column line(ui, column.left() + indentOf(column, row.texts.front()), column.right(), column.y());
    for (size_t blank = row.firstBlank; blank < row.firstBlank + row.blanks(); ++blank) {
        placeCode(line, row.texts[blank - row.firstBlank]);
        Filling filling = player.visit().puzzle.filling;
        const std::string text = ui.fitted(filling[blank], FontRole::Mono, line.width() - ui.em(0.8));
        const double textWidth = ui.widthOf(text, FontRole::Mono);
        const Bounds box = line.place({std::max(textWidth + ui.em(0.8), ui.target(2.4)), controlHeight(ui)});
        const bool current = blank == blank_;
        const Interaction state = ui.interact({.id = fmt::format("blank.{}", blank),
                                               .role = ControlRole::Choice,
                                               .label = tr("Blank {}", blank + 1),
                                               .value = filling[blank],
                                               .selected = current},
                                              box);
        Ink edge = current ? Ink::Accent : Ink::Muted;
        if (faulty) edge = Ink::Warning;
        ui.fill(box, current ? Paint{Ink::Accent, kTint} : Paint{Ink::Panel}, ui.em(0.3));
        ui.outline(box, edge, ui.em(0.3), current ? 2 : 1);
        ui.write(text, {box.centre().x - textWidth / 2, box.centre().y}, FontRole::Mono, Ink::Text);
        if (!state.clicked) continue;
        blank_ = blank;
        filling[blank].clear();
        player.fill(filling);
    }
    placeCode(line, row.texts.back());
    column.take(line.bottom() - column.y());
    column.gap(0.15);
}

void PuzzleCard::drawLineField(Column& column, Player& player, const PuzzleRow& row) {
    Ui& ui = column.ui;
    // The field has a row to itself, since a line needs all the width that there is.
    if (!trimmed(row.texts.front()).empty()) drawGivenLine(column, row.texts.front());
    column.gap(0.2);
    const std::string line = player.visit().puzzle.filling.front();
    const Control control{kLineFieldId, ControlRole::TextField, tr("Your line"), line};
    const double padding = ui.em(0.3);
    const TextLayout text = wrappedCode(ui, line, column.width() - 2 * padding);
    // With room for the answer from the start, the pieces do not move from under a finger as the line grows.
    const TextLayout answer =
        wrappedCode(ui, player.page().task->puzzle.solution.front(), column.width() - 2 * padding);
    const Bounds box = column.take(std::max({controlHeight(ui), text.size().y + padding, answer.size().y + padding}));
    FieldEvent event;
    if (ui.hasFocus(kLineFieldId)) {
        event = fields_.field(ui, control, box);
    } else {
        // A field would cut off the end, which is where the pieces go.
        ui.interact(control, box);
        ui.fill(box, Ink::Canvas, padding);
        ui.outline(box, Ink::Accent, padding);
        text.draw(ui, {box.left + padding, box.centre().y - text.size().y / 2});
    }
    column.gap(0.2);
    if (!trimmed(row.texts.back()).empty()) drawGivenLine(column, row.texts.back());
    if (event.changed) {
        player.fill({oneLine(event.text)});
        beforePieces_.clear();
    }
    if (event.entered && !ui.askingClass) player.submit();
}

void PuzzleCard::drawCode(Column& column, Player& player) {
    const Task& task = *player.page().task;
    const std::vector<PuzzleRow>& rows = task.puzzle.rows;
    // Past the last row when there is none to mark.
    const size_t faultyRow =
        column.ui.askingClass ? rows.size() : player.visit().puzzle.faultyRow.value_or(rows.size());
    for (size_t index = 0; index < rows.size(); ++index) {
        const PuzzleRow& row = rows[index];
        if (row.blanks() == 0) {
            drawGivenLine(column, row.texts.front());
        } else if (task.kind == TaskKind::Fill) {
            drawBlanks(column, player, row, faultyRow == index);
        } else if (task.kind == TaskKind::Write) {
            drawLineField(column, player, row);
        } else if (row.firstBlank == 0) {
            std::optional<size_t> faulty;
            if (faultyRow >= index && faultyRow < rows.size()) faulty = faultyRow - index;
            if (const auto order = sorter_.draw(column, player.visit().puzzle.filling, faulty)) player.fill(*order);
        }
    }
}

void PuzzleCard::drawPieces(Column& column, Player& player) {
    const Task& task = *player.page().task;
    if (task.puzzle.pieces.empty()) return;
    Filling filling = player.visit().puzzle.filling;
    for (size_t index = 0; index < task.puzzle.pieces.size(); ++index) {
        const std::string& piece = task.puzzle.pieces[index];
        if (!button(column, fmt::format("piece.{}", index), {{piece, FontRole::Mono}})) continue;
        if (task.kind == TaskKind::Write) {
            beforePieces_.push_back(filling.front());
            filling.front() = withPieceAdded(filling.front(), piece);
        } else {
            filling[blank_] = piece;
            blank_ = nextEmptyBlank(filling, blank_);
        }
    }
    if (task.kind == TaskKind::Write &&
        button(column, "puzzle.erase", tr("← Erase"), {.quiet = true, .enabled = !filling.front().empty()})) {
        filling.front() = beforePieces_.empty() ? withoutLastWord(filling.front()) : beforePieces_.back();
        if (!beforePieces_.empty()) beforePieces_.pop_back();
    }
    player.fill(filling);
    column.gap(0.2);
}

void PuzzleCard::draw(Column& column, Player& player) {
    Ui& ui = column.ui;
    const Task& task = *player.page().task;
    const PuzzleWork& work = player.visit().puzzle;
    if (player.visit().solved) {
        const Filling blanks = task.kind == TaskKind::Order ? task.puzzle.start : Filling(work.filling.size(), "___");
        const std::string code = task.puzzle.code(ui.askingClass ? blanks : work.filling);
        column.gap(ui.askingClass ? 0 : 0.4);
        for (const std::string_view line : split(trimmed(code), '\n')) drawGivenLine(column, line);
        return column.gap(ui.askingClass ? 0.4 : 0);
    }
    blank_ = nextEmptyBlank(work.filling, blank_);
    drawCode(column, player);
    column.gap(0.4);
    drawPieces(column, player);
    if (task.kind == TaskKind::Order) {
        column.note(ui.scale().touch ? tr("Tap a line, then tap the place where it should go.")
                                     : tr("Drag a line. Or click it, then click the place where it should go."));
        column.gap(0.3);
    }
    if (ui.askingClass) return;
    const bool ready = isComplete(work.filling);
    if (button(column, "task.submit", tr("Check"), {.primary = ready && !work.submitted, .enabled = ready}) ||
        ui.takeKey(Key::Enter, kCtrl))
        player.submit();
}

}  // namespace hitbox
