#include "ui/toolkit/text_field.h"

#include "base/unicode.h"
#include "ui/toolkit/imgui_vec.h"

namespace hitbox {

bool feedKeys(Ui& ui, TextBuffer& buffer) {
    const auto press = ui.peekKey();
    const bool clicker = press && ui.presenting && (press->key == Key::PageUp || press->key == Key::PageDown);
    const bool edits = press && !clicker && buffer.press(*press, ui.host);
    if (edits) ui.dropKey();
    const std::string typed = ui.takeText();
    buffer.insert(typed);
    return edits || !typed.empty();
}

size_t offsetAt(const Ui& ui, std::string_view line, FontRole role, double x) {
    size_t at = 0;
    for (size_t next = 0; next < line.size(); at = next) {
        nextCodePoint(line, next);
        const double width = ui.widthOf(line.substr(at, next - at), role);
        if (x < width / 2) break;
        x -= width;
    }
    return at;
}

FieldEvent TextFields::field(Ui& ui, const std::string& id, const Bounds& box, std::string_view value, FontRole role) {
    const Interaction state = ui.interact(id, box, Control::Text);
    const Bounds inner = box.grown(-ui.em(0.3), 0);
    ui.fill(box, Ink::Canvas, ui.em(0.3));
    ui.outline(box, state.focused ? Ink::Accent : Ink::Border, ui.em(0.3), state.focused ? 2 : 1);
    if (!state.focused) {
        ui.write(ui.fitted(value, role, inner.width()), {inner.left, inner.centre().y}, role, Ink::Text);
        if (editing_ == id) {
            editing_.clear();
            return {false, false, true, buffer_.text()};
        }
        if (left_ != id) return {};
        left_.clear();
        return {false, false, true, leftText_};
    }

    if (editing_ != id) {
        left_ = std::exchange(editing_, id);
        leftText_ = buffer_.text();
        buffer_.load(value);
        buffer_.selectAll();
        scroll_ = 0;
        selectsWithPointer_ = false;
    } else if (state.pressed || (state.held && selectsWithPointer_)) {
        buffer_.moveTo(offsetAt(ui, buffer_.text(), role, ui.pointer().x - inner.left + scroll_), !state.pressed);
        selectsWithPointer_ = !ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        if (!selectsWithPointer_) buffer_.selectAll();
    }
    const std::string before = buffer_.text();
    feedKeys(ui, buffer_);
    FieldEvent event{buffer_.text() != before, ui.takeKey(Key::Enter), false, buffer_.text()};
    event.finished = event.entered;
    if (event.entered) editing_.clear();

    const auto xOf = [&](size_t offset) { return ui.widthOf(std::string_view(event.text).substr(0, offset), role); };
    scroll_ = std::clamp(scroll_, std::max(0.0, xOf(buffer_.caret()) - inner.width()), xOf(buffer_.caret()));
    const Clip clip(inner.grown(ui.pen(), 0));
    const double left = inner.left - scroll_;
    const double top = inner.centre().y - ui.font(role).height / 2;
    const double bottom = top + ui.font(role).height;
    ui.fill({left + xOf(buffer_.selectionStart()), top, left + xOf(buffer_.selectionEnd()), bottom},
            {Ink::Accent, 0.22F});
    drawText(*ImGui::GetWindowDrawList(), ui.font(role), {left, top}, ui.colour(Ink::Text), event.text);
    ui.fill({left + xOf(buffer_.caret()), top, left + xOf(buffer_.caret()) + ui.pen(), bottom}, Ink::Text);
    return event;
}

}  // namespace hitbox
