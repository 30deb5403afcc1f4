#include "ui/toolkit/code_editor.h"

#include "base/text.h"
#include "base/unicode.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/imgui_vec.h"
#include "ui/toolkit/text_field.h"

namespace hitbox {

namespace {

/// A new line makes the panel taller only in the next frame, so the caret is followed for two.
constexpr int kFramesToFollowCaret = 2;

}  // namespace

void CodeEditor::load(std::string_view text, CodeStyle style) {
    scrollX_ = 0;
    dragSelects_ = false;
    buffer_.load(text, style);
    followFrames_ = kFramesToFollowCaret;
}

void CodeEditor::replace(std::string_view text) {
    buffer_.replaceAll(text);
    followFrames_ = kFramesToFollowCaret;
}

int CodeEditor::caretLine() const {
    return 1 + static_cast<int>(std::count(text().begin(), text().begin() + static_cast<ptrdiff_t>(caret()), '\n'));
}

void CodeEditor::moveTo(size_t offset) {
    buffer_.moveTo(offset, false);
    followFrames_ = kFramesToFollowCaret;
}

void CodeEditor::moveToLine(int line) {
    size_t end = buffer_.lineEnd(0);
    for (; line > 1 && end < text().size(); --line) end = buffer_.lineEnd(end + 1);
    moveTo(end);
}

/// A paragraph is one line, so the arrows must go by what is seen.
bool CodeEditor::moveAmongRows(Ui& ui) {
    const std::optional<KeyPress> press = ui.peekKey();
    if (columns_ == 0 || !press || press->modifiers.ctrl || (press->key != Key::Up && press->key != Key::Down))
        return false;
    ui.dropKey();
    const std::vector<Row> all = rows(columns_);
    const auto here = std::find_if(all.begin(), all.end(), [&](const Row& row) { return hasCaret(row); });
    const bool up = press->key == Key::Up;
    if (up ? here == all.begin() : here + 1 == all.end()) return true;
    const Row& there = up ? here[-1] : here[1];
    const size_t column = codePointCount(textOf({here->start, caret()}));
    // The end of a row that wraps is the start of the next.
    const size_t last = codePointCount(textOf(there)) - (there.end == buffer_.lineEnd(there.start) ? 0 : 1);
    buffer_.moveTo(there.start + firstCodePoints(textOf(there), std::min(column, last)).size(), press->modifiers.shift);
    return true;
}

bool CodeEditor::readKeys(Ui& ui) {
    if (ui.hasFocus(id_)) return moveAmongRows(ui) || feedKeys(ui, buffer_);
    if (prose_) return false;
    // A button that replaced the text has not given the editor the focus.
    if (ui.focusedRole() == ControlRole::Canvas) return false;
    const bool undoes = ui.shortcut(Key::Z, kCtrl, Repeats::Yes);
    const bool redoes = ui.shortcut(Key::Y, kCtrl, Repeats::Yes) || ui.shortcut(Key::Z, kCtrlShift, Repeats::Yes);
    if (undoes) buffer_.undo();
    if (redoes) buffer_.redo();
    return undoes || redoes;
}

std::vector<CodeEditor::Row> CodeEditor::rows(size_t columns) const {
    std::vector<Row> all;
    size_t number = 0;
    for (std::string_view rest : split(text(), '\n')) {
        do {
            std::string_view part =
                rest.size() <= columns ? rest : rest.substr(0, firstCodePoints(rest, columns).size());
            const size_t space = part.find_last_of(prose_ ? " " : " (");
            if (part.size() < rest.size() && space != std::string_view::npos && space > part.size() / 3)
                part = part.substr(0, space + 1);
            const auto start = static_cast<size_t>(part.data() - text().data());
            all.push_back({start, start + part.size(), number});
            rest.remove_prefix(part.size());
        } while (!rest.empty());
        ++number;
    }
    return all;
}

std::string_view CodeEditor::textOf(const Row& row) const {
    return std::string_view(text()).substr(row.start, row.end - row.start);
}

bool CodeEditor::hasCaret(const Row& row) const {
    // Where a line wraps, the caret belongs to the later row.
    const size_t caret = buffer_.caret();
    return caret >= row.start && (caret < row.end || (caret == row.end && caret == buffer_.lineEnd(caret)));
}

double CodeEditor::xOf(const Ui& ui, const Sheet& sheet, const Row& row, size_t offset) const {
    return sheet.gutter - scrollX_ +
           ui.widthOf(textOf(row).substr(0, std::max(offset, row.start) - row.start), sheet.role);
}

void CodeEditor::drawRow(Ui& ui, const Sheet& sheet, const Row& row, const Bounds& box,
                         const std::vector<Token>& tokens) const {
    const FontRole role = sheet.role;
    const auto at = [&](size_t offset) { return xOf(ui, sheet, row, offset); };
    const bool failing = static_cast<int>(row.line) + 1 == sheet.errorLine;
    const bool showsCaret = sheet.focused && hasCaret(row);
    if (failing || showsCaret) ui.fill(box, failing ? Paint{kFaultInk, kTint} : Paint{Ink::Raised, 0.6F});
    if (row.start == buffer_.lineStart(row.start)) {
        const std::string number = failing ? "✗" : std::to_string(row.line + 1);
        ui.write(number, {sheet.gutter - ui.margin(0.8) - ui.widthOf(number, role), box.centre().y}, role,
                 failing ? kFaultInk : Ink::Muted);
    }
    if (at(row.end) > sheet.right)
        ui.write("›", {sheet.right + ui.pen(), box.centre().y}, FontRole::SmallBold, Ink::Accent);

    const Clip clip({sheet.gutter - ui.pen(), box.top, sheet.right, box.bottom});
    if (buffer_.selectionStart() <= row.end && buffer_.selectionEnd() > row.start) {
        const double lineBreak = buffer_.selectionEnd() > row.end ? ui.em(0.4) : 0;
        ui.fill({at(buffer_.selectionStart()), box.top, at(buffer_.selectionEnd()) + lineBreak, box.bottom},
                {Ink::Accent, 0.2F});
    }
    ui.noteText(textOf({row.start, row.end}), role);
    double x = at(row.start);
    for (const Token& token : tokens) {
        const auto start = static_cast<size_t>(token.text.data() - text().data());
        if (start >= row.end || x > sheet.right) break;
        if (start + token.text.size() <= row.start) continue;
        const std::string_view piece =
            textOf({std::max(start, row.start), std::min(start + token.text.size(), row.end)});
        drawText(*ImGui::GetWindowDrawList(), ui.font(role), {x, box.centre().y - ui.font(role).height / 2},
                 ui.colour(token.ink), piece);
        x += ui.widthOf(piece, role);
    }
    if (showsCaret || (sheet.focused && buffer_.compositionStart() < row.end && buffer_.caret() > row.start))
        markComposition(ui, {at(buffer_.compositionStart()), box.top, at(buffer_.caret()), box.bottom});
    if (showsCaret)
        ui.fill({at(buffer_.caret()) - ui.pen(), box.top, at(buffer_.caret()) + ui.pen(), box.bottom}, Ink::Accent);
}

std::optional<std::string> CodeEditor::draw(Ui& ui, const Bounds& area, int errorLine) {
    const std::string before = ui.peekKey() || !ui.peekText().empty() || ui.requestTo(id_) ? text() : "";
    const bool keyed = readKeys(ui);
    const bool edited = keyed && text() != before;
    const Control control{id_, ControlRole::Editor, tr(label_), text()};
    const std::string_view composed = ui.hasFocus(id_) ? compositionToShow(ui) : "";
    const TextBuffer::Composition composition(buffer_, composed);
    if (keyed || !composed.empty()) followFrames_ = kFramesToFollowCaret;

    Panel panel(ui, prose_ ? id_ + ".panel" : "editor", area, {0, 0.6});
    const FontRole role = area.width() < ui.em(28) && !prose_ ? FontRole::Code : FontRole::Mono;
    const std::vector<std::string_view> lines = split(text(), '\n');
    Sheet sheet{.role = role,
                .gutter = area.left + ui.widthOf(std::to_string(lines.size() + 10), role) + ui.margin(1.5),
                .right = area.right - ui.margin(0.8),
                .errorLine = errorLine};
    const bool wraps = prose_ || ui.brief();
    const double fitting = std::max(1.0, std::floor((sheet.right - sheet.gutter) / ui.widthOf(" ", role)));
    columns_ = wraps ? static_cast<size_t>(fitting) : 0;
    const std::vector<Row> all = rows(wraps ? columns_ : text().size());
    const double rowHeight = std::round(ui.font(role).height * 1.18);
    const Bounds body =
        panel.take(std::max(rowHeight * static_cast<double>(all.size()), area.height() - 2 * ui.margin(0.6)));

    const Interaction state = ui.interact(control, {area.left, body.top, sheet.right, body.bottom});
    sheet.focused = state.focused;
    outlineTyping(ui, buffer_);
    ui.outliner.describe(tr("Tab indents. To leave, press Escape and then Tab."));
    const Outliner::Silence lineNumbers(ui.outliner);
    // A finger drags to scroll, since it has no wheel.
    if (ui.scale().touch && state.held) panel.scrollWithFinger();
    if (state.pressed || (state.held && dragSelects_ && !ui.scale().touch)) {
        const double place =
            std::clamp(std::floor((ui.pointer().y - body.top) / rowHeight), 0.0, static_cast<double>(all.size() - 1));
        const Row& row = all[static_cast<size_t>(place)];
        buffer_.moveTo(row.start + offsetAt(ui, textOf(row), role, ui.pointer().x - sheet.gutter + scrollX_),
                       !state.pressed || ui.input().modifiers.shift);
        dragSelects_ = !ui.doubleClicked();
        if (!dragSelects_) buffer_.selectWord();
        followFrames_ = 1;
    }
    if (const double notches = state.hovered ? ImGui::GetIO().MouseWheelH : 0; notches != 0) {
        double widest = 0;
        for (const std::string_view line : lines) widest = std::max(widest, ui.widthOf(line, role));
        scrollX_ = std::clamp(scrollX_ - notches * ui.em(3), 0.0,
                              std::max(0.0, sheet.gutter + widest + ui.em() - sheet.right));
    }
    // An on-screen keyboard has just taken the room.
    if (area.height() != std::exchange(height_, area.height()) && state.focused) followFrames_ = kFramesToFollowCaret;

    std::string_view closing;
    std::vector<Token> tokens;
    for (size_t index = 0; index < all.size(); ++index) {
        const Row& row = all[index];
        const Bounds box =
            Bounds::at({area.left, body.top + rowHeight * static_cast<double>(index)}, {area.width(), rowHeight});
        if (followFrames_ > 0 && hasCaret(row)) {
            --followFrames_;
            panel.reveal(box.top, box.bottom);
            const double x = xOf(ui, sheet, row, buffer_.caret());
            scrollX_ = std::max(
                0.0, scrollX_ + std::max(0.0, x - sheet.right + ui.em()) + std::min(0.0, x - sheet.gutter - ui.em(2)));
        }
        if (wraps) scrollX_ = 0;
        // Above the panel, a line matters only if it opens or closes a comment, or wraps into sight.
        const bool startsLine = index == 0 || all[index - 1].line != row.line;
        const bool matters = box.overlaps(area) || wraps || !closing.empty() || mayOpenPassage(lines[row.line]);
        if (startsLine && matters && box.top < area.bottom)
            tokens = colouredTokens(lines[row.line], buffer_.style(), closing);
        if (box.overlaps(area)) drawRow(ui, sheet, row, box, tokens);
    }
    return edited ? std::optional(before) : std::nullopt;
}

}  // namespace hitbox
