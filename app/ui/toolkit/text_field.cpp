#include "ui/toolkit/text_field.h"

#include "base/unicode.h"
#include "ui/toolkit/imgui_vec.h"

namespace hitbox {

namespace {

/// The request holds the whole text. Only the part that differs is typed, so that indenting and undo work as for keys.
void applyRequestedEdit(const ControlRequest& request, TextBuffer& buffer, Host& host) {
    const std::string_view old = buffer.text();
    const std::string_view wanted = request.text;
    const auto splitsLetter = [](std::string_view text, size_t at) {
        return at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0) == 0x80;
    };
    if (old != wanted) {
        const size_t shorter = std::min(old.size(), wanted.size());
        size_t tail = 0;
        while (tail < shorter && wanted.size() - tail > request.caret &&
               old[old.size() - 1 - tail] == wanted[wanted.size() - 1 - tail])
            ++tail;
        while (splitsLetter(old, old.size() - tail)) --tail;
        size_t head = 0;
        while (head + tail < shorter && old[head] == wanted[head]) ++head;
        while (splitsLetter(old, head)) --head;
        const size_t end = old.size() - tail;
        const std::string_view typed = wanted.substr(head, wanted.size() - tail - head);
        // A letter that is selected in order to be deleted would come back selected at an undo.
        const bool deletesLetter = typed.empty() && codePointCount(old.substr(head, end - head)) == 1;
        const size_t start = deletesLetter && buffer.caret() != head ? end : head;
        const size_t stop = deletesLetter ? start : end;
        // Moving the caret, even to where it is, would make each letter a step of undo.
        if (buffer.selectionStart() != start || buffer.selectionEnd() != stop) {
            buffer.moveTo(start, false);
            buffer.moveTo(stop, true);
        }
        if (typed.empty()) buffer.press({buffer.caret() == end ? Key::Backspace : Key::Delete}, host);
        buffer.insert(typed);
    }
    const bool isThere = buffer.caret() == request.caret &&
                         buffer.selectionStart() + buffer.selectionEnd() == request.anchor + request.caret;
    if (isThere || buffer.text() != wanted || splitsLetter(wanted, request.anchor) ||
        splitsLetter(wanted, request.caret))
        return;
    buffer.moveTo(request.anchor, false);
    buffer.moveTo(request.caret, true);
}

}  // namespace

void outlineTyping(Ui& ui, const TextBuffer& buffer) {
    ui.outliner.showTyping(buffer.text(), buffer.selectionStart() + buffer.selectionEnd() - buffer.caret(),
                           buffer.caret());
}

bool feedKeys(Ui& ui, TextBuffer& buffer) {
    if (const ControlRequest* request = ui.requestTo(ui.focus());
        request && request->action == ControlRequest::Action::Edit) {
        applyRequestedEdit(*request, buffer, ui.host);
        return true;
    }
    const auto press = ui.peekKey();
    const bool clicker = press && ui.presenting && (press->key == Key::PageUp || press->key == Key::PageDown);
    const bool edits = press && !clicker && buffer.press(*press, ui.host);
    const std::string typed = ui.takeText();
    if (edits) ui.dropKey();
    buffer.insert(typed);
    return edits || !typed.empty();
}

std::string_view compositionToShow(const Ui& ui) {
    return ui.pointerDown() ? std::string_view() : ui.input().composition;
}

void markComposition(Ui& ui, const Bounds& box) {
    if (box.width() > 0) ui.fill({box.left, box.bottom - ui.pen(), box.right, box.bottom}, Ink::Text);
    if (!ui.caret) ui.caret = box;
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

void TextFields::startOn(const Control& control) {
    editing_ = control.id;
    buffer_.load(control.value);
    buffer_.selectAll();
    if (entry_ == Entry::KeepsText) buffer_.moveTo(buffer_.text().size(), false);
    typed_ = selectsWithPointer_ = false;
    scroll_ = 0;
}

FieldEvent TextFields::field(Ui& ui, const Control& control, const Bounds& box, FontRole role) {
    const Interaction state = ui.interact(control, box);
    const Bounds inner = box.grown(-ui.em(0.3), 0);
    ui.fill(box, Ink::Canvas, ui.em(0.3));
    ui.outline(box, state.focused ? Ink::Accent : Ink::Border, ui.em(0.3), state.focused ? 2 : 1);
    if (!state.focused) {
        ui.write(ui.fitted(control.value, role, inner.width()), {inner.left, inner.centre().y}, role, Ink::Text);
        return {};
    }

    const bool continues = editing_ == control.id && lastFrame_ + 1 == ui.frameNumber();
    const bool changedElsewhere = control.value != std::exchange(value_, control.value) && !typedLastFrame_;
    lastFrame_ = ui.frameNumber();
    if (!continues || changedElsewhere) {
        startOn(control);
    } else if (state.pressed || (state.held && selectsWithPointer_)) {
        buffer_.moveTo(offsetAt(ui, buffer_.text(), role, ui.pointer().x - inner.left + scroll_), !state.pressed);
        selectsWithPointer_ = !ui.doubleClicked();
        if (!selectsWithPointer_) buffer_.selectAll();
    }

    const std::string before = buffer_.text();
    // With nothing typed, there is nothing here to undo, and the key is left for whatever the field belongs to.
    const auto press = ui.peekKey();
    const bool undoes = press && press->modifiers.ctrl && (press->key == Key::Z || press->key == Key::Y);
    if (typed_ || !undoes) feedKeys(ui, buffer_);
    FieldEvent event{buffer_.text() != before, ui.takeKey(Key::Enter), buffer_.text()};
    typedLastFrame_ = event.changed;
    typed_ = typed_ || event.changed;
    if (event.entered) editing_.clear();
    drawTyping(ui, inner, role);
    outlineTyping(ui, buffer_);
    return event;
}

void TextFields::drawTyping(Ui& ui, const Bounds& inner, FontRole role) {
    const TextBuffer::Composition composition(buffer_, compositionToShow(ui));
    const std::string_view text = buffer_.text();
    const auto xOf = [&](size_t offset) { return ui.widthOf(text.substr(0, offset), role); };
    scroll_ = std::clamp(scroll_, std::max(0.0, xOf(buffer_.caret()) - inner.width()), xOf(buffer_.caret()));
    const Clip clip(inner.grown(ui.pen(), 0));
    const double left = inner.left - scroll_;
    const double top = inner.centre().y - ui.font(role).height / 2;
    const double bottom = top + ui.font(role).height;
    ui.fill({left + xOf(buffer_.selectionStart()), top, left + xOf(buffer_.selectionEnd()), bottom},
            {Ink::Accent, 0.22F});
    drawText(*ImGui::GetWindowDrawList(), ui.font(role), {left, top}, ui.colour(Ink::Text), text);
    ui.noteText(text, role);
    markComposition(ui, {left + xOf(buffer_.compositionStart()), top, left + xOf(buffer_.caret()), bottom});
    ui.fill({left + xOf(buffer_.caret()), top, left + xOf(buffer_.caret()) + ui.pen(), bottom}, Ink::Text);
}

}  // namespace hitbox
