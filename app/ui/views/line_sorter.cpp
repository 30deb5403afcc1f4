#include "ui/views/line_sorter.h"

#include <fmt/core.h>

#include "ui/workbench/code_panel.h"

namespace hitbox {
namespace {

constexpr double kGripEms = 1.5;

std::string sorterRowId(size_t index) {
    return fmt::format("line.{}", index);
}

size_t rowNearest(const std::vector<Bounds>& boxes, double y) {
    const auto found = std::find_if(boxes.begin(), boxes.end() - 1, [&](const Bounds& box) { return y <= box.bottom; });
    return static_cast<size_t>(found - boxes.begin());
}

void drawSorterRow(Ui& ui, const Bounds& box, const TextLayout& text, std::optional<Ink> mark, bool hovered) {
    const double rounding = ui.em(0.4);
    ui.fill(box, hovered ? Ink::Raised : Ink::Panel, rounding);
    if (mark) ui.fill(box, {*mark, kTint}, rounding);
    ui.outline(box, mark.value_or(Ink::Border), rounding, mark ? 2 : 1);
    text.draw(ui, {box.left + ui.margin(0.45), box.centre().y - text.size().y / 2});
    const Vec2 grip{box.right - ui.margin(kGripEms / 2), std::floor(box.centre().y)};
    for (const double bar : {-1, 0, 1}) {
        const double y = grip.y + bar * ui.margin(0.25);
        ui.fill({grip.x - ui.margin(0.35), y, grip.x + ui.margin(0.35), y + ui.pen()}, mark.value_or(Ink::Muted));
    }
}

}  // namespace

TextLayout wrappedCode(const Ui& ui, std::string_view line, double width) {
    std::vector<TextRun> runs = codeRuns(line, FontRole::Mono);
    for (size_t index = 1; index < runs.size(); ++index) {
        if (runs[index - 1].text.ends_with("return") && runs[index].text.starts_with(' '))
            runs[index].text.replace(0, 1, unbroken(" "));
    }
    return {ui, runs, width, ui.em()};
}

std::optional<LineSorter::Move> LineSorter::follow(Ui& ui, const Interaction& state, size_t index,
                                                   const std::vector<Bounds>& boxes) {
    // A finger drags a line only by its grip, or there would be nowhere left to scroll the lesson by.
    const bool grips = !ui.scale().touch || ui.pointer().x >= boxes[index].right - ui.target(kGripEms);
    if (state.pressed) {
        drag_ = grips ? std::optional(Move{index, index}) : std::nullopt;
        dragMoved_ = false;
    }
    if (drag_ && drag_->from == index) {
        // On the release too: a quick flick moves and lets go within one frame.
        drag_->to = rowNearest(boxes, ui.pointer().y);
        dragMoved_ = dragMoved_ || drag_->to != index;
        if (state.held) {
            ui.keepDrag();
            return std::nullopt;
        }
        const Move dropped = *std::exchange(drag_, std::nullopt);
        if (dragMoved_) {
            chosen_.reset();
            return dropped;
        }
    }
    if (!state.clicked) return std::nullopt;
    if (chosen_) return Move{*std::exchange(chosen_, std::nullopt), index};
    chosen_ = index;
    return std::nullopt;
}

std::optional<LineSorter::Move> LineSorter::followArrows(Ui& ui, size_t count) {
    std::optional<size_t> line = chosen_;
    for (size_t index = 0; index < count && !line; ++index) {
        if (ui.hasFocus(sorterRowId(index))) line = index;
    }
    if (!line) return std::nullopt;
    Move move{*line, *line};
    if (ui.shortcut(Key::Up, {}, Repeats::Yes) && move.to > 0) --move.to;
    if (ui.shortcut(Key::Down, {}, Repeats::Yes) && move.to + 1 < count) ++move.to;
    if (move.to == move.from) return std::nullopt;
    if (chosen_) chosen_ = move.to;
    if (ui.hasFocus(sorterRowId(move.from))) ui.focusOn(sorterRowId(move.to), ControlRole::Choice);
    return move;
}

std::optional<Filling> LineSorter::draw(Column& column, const Filling& lines, std::optional<size_t> faulty) {
    Ui& ui = column.ui;
    const auto layOut = [&](const std::string& line) {
        return wrappedCode(ui, line, column.width() - ui.margin(0.45 + kGripEms));
    };
    // All are as tall as the tallest, so that no place shifts while a line is on its way there.
    double height = controlHeight(ui);
    for (const std::string& line : lines) height = std::max(height, layOut(line).size().y + ui.margin(0.3));
    std::vector<Bounds> boxes;
    for (size_t index = 0; index < lines.size(); ++index) {
        column.gap(0.2);
        boxes.push_back(column.take(height));
    }
    column.gap(0.2);

    std::optional<Move> move = followArrows(ui, lines.size());
    std::optional<size_t> hovered;
    for (size_t index = 0; index < lines.size(); ++index) {
        const Interaction state = ui.interact({.id = sorterRowId(index),
                                               .role = ControlRole::Choice,
                                               .label = tr("Line {}: {}", index + 1, lines[index]),
                                               .selected = chosen_ == index},
                                              boxes[index]);
        if (state.hovered && !ui.scale().touch) hovered = index;
        if (const auto made = follow(ui, state, index, boxes)) move = made;
    }

    const std::optional<Move> shown = move ? move : drag_;
    const Filling order = shown ? withLineMoved(lines, shown->from, shown->to) : lines;
    for (size_t index = 0; index < order.size(); ++index) {
        std::optional<Ink> mark;
        if (faulty == index && order == lines) mark = Ink::Warning;
        if (drag_ ? drag_->to == index : chosen_ == index) mark = Ink::Accent;
        drawSorterRow(ui, boxes[index], layOut(order[index]), mark, hovered == index);
    }
    return move ? std::optional(order) : std::nullopt;
}

}  // namespace hitbox
