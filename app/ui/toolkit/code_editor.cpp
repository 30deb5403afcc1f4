#include "ui/toolkit/code_editor.h"

#include "base/text.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/imgui_vec.h"
#include "ui/toolkit/syntax.h"
#include "ui/toolkit/text_field.h"

namespace hitbox {

bool CodeEditor::draw(Ui& ui, const Bounds& area, int errorLine) {
    const FontRole role = area.width() < ui.em(28) ? FontRole::Code : FontRole::Mono;
    const std::string id = "code.editor";
    const std::string before = ui.hasFocus(id) && (ui.peekKey() || !ui.input().text.empty()) ? buffer.text() : "";
    const bool keyed = ui.hasFocus(id) && feedKeys(ui, buffer);
    // A new line makes the panel taller only in the next frame, so the caret is followed for two.
    if (keyed) followFrames_ = 2;

    Panel panel(ui, "editor", area, {0, 0.6});
    const std::string_view text = buffer.text();
    const std::vector<std::string_view> lines = split(text, '\n');
    const double lineHeight = std::round(ui.font(role).height * 1.18);
    const Bounds body =
        panel.take(std::max(lineHeight * static_cast<double>(lines.size()), area.height() - 2 * ui.em(0.6)));
    const double gutter = area.left + ui.widthOf(std::to_string(lines.size() + 10), role) + ui.em(1.5);
    const double right = area.right - ui.em(0.8);
    const auto startOf = [&](std::string_view line) { return static_cast<size_t>(line.data() - text.data()); };

    const Interaction state = ui.interact(id, {area.left, body.top, right, body.bottom}, Control::Text);
    if (state.pressed || (state.held && dragSelects_)) {
        const double row = std::clamp(std::floor((ui.pointer().y - body.top) / lineHeight), 0.0,
                                      static_cast<double>(lines.size() - 1));
        const std::string_view line = lines[static_cast<size_t>(row)];
        buffer.moveTo(startOf(line) + offsetAt(ui, line, role, ui.pointer().x - gutter + scrollX_),
                      !state.pressed || ui.input().modifiers.shift);
        dragSelects_ = !ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        if (!dragSelects_) buffer.selectWord();
        followFrames_ = 1;
    }
    if (state.hovered) scrollX_ = std::max(0.0, scrollX_ - ImGui::GetIO().MouseWheelH * ui.em(3));

    bool inComment = false;
    for (size_t index = 0; index < lines.size(); ++index) {
        const std::string_view line = lines[index];
        const Bounds row =
            Bounds::at({area.left, body.top + lineHeight * static_cast<double>(index)}, {area.width(), lineHeight});
        const auto xOf = [&](size_t offset) {
            return gutter - scrollX_ +
                   ui.widthOf(line.substr(0, std::max(offset, startOf(line)) - startOf(line)), role);
        };
        const bool hasCaret = buffer.caret() >= startOf(line) && buffer.caret() <= startOf(line) + line.size();
        if (hasCaret && followFrames_ > 0) {
            --followFrames_;
            panel.reveal(row.top, row.bottom);
            scrollX_ = std::max(0.0, scrollX_ + std::max(0.0, xOf(buffer.caret()) - right + ui.em()) +
                                         std::min(0.0, xOf(buffer.caret()) - gutter - ui.em(2)));
        }
        if (!row.overlaps(area)) {
            if (row.top < area.top && (inComment || line.find("/*") != std::string_view::npos))
                colouredTokens(line, inComment);
            continue;
        }
        const bool failing = static_cast<int>(index) + 1 == errorLine;
        if (failing || (hasCaret && state.focused))
            ui.fill(row, failing ? Paint{Ink::Hit, kTint} : Paint{Ink::Raised, 0.6F});
        const std::string number = failing ? "✗" : std::to_string(index + 1);
        ui.write(number, {gutter - ui.em(0.8) - ui.widthOf(number, role), row.centre().y}, role,
                 failing ? Ink::Hit : Ink::Muted);

        if (xOf(text.size()) > right)
            ui.write("›", {right + ui.pen(), row.centre().y}, FontRole::SmallBold, Ink::Accent);
        const Clip clip({gutter - ui.pen(), row.top, right, row.bottom});
        if (buffer.selectionStart() <= startOf(line) + line.size() && buffer.selectionEnd() > startOf(line)) {
            const double lineBreak = buffer.selectionEnd() > startOf(line) + line.size() ? ui.em(0.4) : 0;
            ui.fill({xOf(buffer.selectionStart()), row.top, xOf(buffer.selectionEnd()) + lineBreak, row.bottom},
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
            ui.fill({xOf(buffer.caret()) - ui.pen(), row.top, xOf(buffer.caret()) + ui.pen(), row.bottom}, Ink::Accent);
    }
    return keyed && buffer.text() != before;
}

}  // namespace hitbox
