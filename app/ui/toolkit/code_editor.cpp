#include "ui/toolkit/code_editor.h"

#include "base/text.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/imgui_vec.h"
#include "ui/toolkit/syntax.h"
#include "ui/toolkit/text_field.h"

namespace hitbox {

namespace {

/// A new line makes the panel taller only in the next frame, so the caret is followed for two.
constexpr int kFramesToFollowCaret = 2;

}  // namespace

void CodeEditor::load(std::string_view text) {
    *this = {};
    buffer_.load(text);
    followFrames_ = kFramesToFollowCaret;
}

void CodeEditor::replace(std::string_view text) {
    buffer_.replaceAll(text);
    followFrames_ = kFramesToFollowCaret;
}

bool CodeEditor::readKeys(Ui& ui) {
    if (ui.hasFocus(kId)) return feedKeys(ui, buffer_);
    // A button that replaced the text has not given the editor the focus.
    if (ui.focusedRole() == ControlRole::Canvas) return false;
    const bool undoes = ui.shortcut(Key::Z, kCtrl, Repeats::Yes);
    const bool redoes = ui.shortcut(Key::Y, kCtrl, Repeats::Yes) || ui.shortcut(Key::Z, kCtrlShift, Repeats::Yes);
    if (undoes) buffer_.undo();
    if (redoes) buffer_.redo();
    return undoes || redoes;
}

std::optional<std::string> CodeEditor::draw(Ui& ui, const Bounds& area, int errorLine) {
    const FontRole role = area.width() < ui.em(28) ? FontRole::Code : FontRole::Mono;
    const std::string before = ui.peekKey() || !ui.peekText().empty() ? buffer_.text() : "";
    const bool keyed = readKeys(ui);
    if (keyed) followFrames_ = kFramesToFollowCaret;

    Panel panel(ui, "editor", area, {0, 0.6});
    const std::string_view text = buffer_.text();
    const std::vector<std::string_view> lines = split(text, '\n');
    const double lineHeight = std::round(ui.font(role).height * 1.18);
    const Bounds body =
        panel.take(std::max(lineHeight * static_cast<double>(lines.size()), area.height() - 2 * ui.em(0.6)));
    const double gutter = area.left + ui.widthOf(std::to_string(lines.size() + 10), role) + ui.em(1.5);
    const double right = area.right - ui.em(0.8);
    const auto startOf = [&](std::string_view line) { return static_cast<size_t>(line.data() - text.data()); };

    const Interaction state = ui.interact({kId, ControlRole::Editor, tr("Your code"), buffer_.text()},
                                          {area.left, body.top, right, body.bottom});
    if (state.pressed || (state.held && dragSelects_)) {
        const double row = std::clamp(std::floor((ui.pointer().y - body.top) / lineHeight), 0.0,
                                      static_cast<double>(lines.size() - 1));
        const std::string_view line = lines[static_cast<size_t>(row)];
        buffer_.moveTo(startOf(line) + offsetAt(ui, line, role, ui.pointer().x - gutter + scrollX_),
                       !state.pressed || ui.input().modifiers.shift);
        dragSelects_ = !ui.doubleClicked();
        if (!dragSelects_) buffer_.selectWord();
        followFrames_ = 1;
    }
    if (const double notches = state.hovered ? ImGui::GetIO().MouseWheelH : 0; notches != 0) {
        double widest = 0;
        for (const std::string_view line : lines) widest = std::max(widest, ui.widthOf(line, role));
        scrollX_ = std::clamp(scrollX_ - notches * ui.em(3), 0.0, std::max(0.0, gutter + widest + ui.em() - right));
    }

    bool inComment = false;
    for (size_t index = 0; index < lines.size(); ++index) {
        const std::string_view line = lines[index];
        const Bounds row =
            Bounds::at({area.left, body.top + lineHeight * static_cast<double>(index)}, {area.width(), lineHeight});
        const auto xOf = [&](size_t offset) {
            return gutter - scrollX_ +
                   ui.widthOf(line.substr(0, std::max(offset, startOf(line)) - startOf(line)), role);
        };
        const bool hasCaret = buffer_.caret() >= startOf(line) && buffer_.caret() <= startOf(line) + line.size();
        if (hasCaret && followFrames_ > 0) {
            --followFrames_;
            panel.reveal(row.top, row.bottom);
            scrollX_ = std::max(0.0, scrollX_ + std::max(0.0, xOf(buffer_.caret()) - right + ui.em()) +
                                         std::min(0.0, xOf(buffer_.caret()) - gutter - ui.em(2)));
        }
        if (!row.overlaps(area)) {
            if (row.top < area.top && (inComment || line.find("/*") != std::string_view::npos))
                colouredTokens(line, inComment);
            continue;
        }
        const bool failing = static_cast<int>(index) + 1 == errorLine;
        if (failing || (hasCaret && state.focused))
            ui.fill(row, failing ? Paint{kFaultInk, kTint} : Paint{Ink::Raised, 0.6F});
        const std::string number = failing ? "✗" : std::to_string(index + 1);
        ui.write(number, {gutter - ui.em(0.8) - ui.widthOf(number, role), row.centre().y}, role,
                 failing ? kFaultInk : Ink::Muted);

        if (xOf(text.size()) > right)
            ui.write("›", {right + ui.pen(), row.centre().y}, FontRole::SmallBold, Ink::Accent);
        const Clip clip({gutter - ui.pen(), row.top, right, row.bottom});
        if (buffer_.selectionStart() <= startOf(line) + line.size() && buffer_.selectionEnd() > startOf(line)) {
            const double lineBreak = buffer_.selectionEnd() > startOf(line) + line.size() ? ui.em(0.4) : 0;
            ui.fill({xOf(buffer_.selectionStart()), row.top, xOf(buffer_.selectionEnd()) + lineBreak, row.bottom},
                    {Ink::Accent, 0.2F});
        }
        double x = gutter - scrollX_;
        for (const Token& token : colouredTokens(line, inComment)) {
            if (x > right) break;
            drawText(*ImGui::GetWindowDrawList(), ui.font(role), {x, row.centre().y - ui.font(role).height / 2},
                     ui.colour(token.ink), token.text);
            x += ui.widthOf(token.text, role);
        }
        if (hasCaret && state.focused)
            ui.fill({xOf(buffer_.caret()) - ui.pen(), row.top, xOf(buffer_.caret()) + ui.pen(), row.bottom},
                    Ink::Accent);
    }
    return keyed && buffer_.text() != before ? std::optional(before) : std::nullopt;
}

}  // namespace hitbox
