#pragma once

#include "ui/toolkit/column.h"
#include "ui/toolkit/text_buffer.h"

namespace hitbox {

/// Gives this frame's key, typed text or screen reader's edit to the buffer of the control that has the focus.
/// Returns whether there was any.
bool feedKeys(Ui& ui, TextBuffer& buffer);

/// Puts a buffer's text and selection in the outline of the last control.
void outlineTyping(Ui& ui, const TextBuffer& buffer);

/// What is being composed, for TextBuffer::Composition. Nothing while the pointer may be moving the caret.
std::string_view compositionToShow(const Ui& ui);

/// Underlines a composition, which lies in `box`, and tells the window where it starts.
void markComposition(Ui& ui, const Bounds& box);

/// The byte offset in `line` that is nearest to `x` pixels from its start.
size_t offsetAt(const Ui& ui, std::string_view line, FontRole role, double x);

/// What was done to a field in this very frame. Nothing is reported later, when the field may stand for something else.
struct FieldEvent {
    bool changed = false;
    bool entered = false;  ///< Enter was pressed.
    std::string text;
};

/// One-line fields. Only one is edited at a time, so a panel's fields share one of these.
class TextFields {
public:
    /// What the first key does to the text that is there: a number is typed afresh, but a line of code is mended.
    enum class Entry { ReplacesText, KeepsText };

    TextFields() = default;
    explicit TextFields(Entry entry) : entry_(entry) {}

    /// Shows the control's value or, while it is being typed in, what has been typed. A value that is changed from
    /// elsewhere ends the typing.
    FieldEvent field(Ui& ui, const Control& control, const Bounds& box, FontRole role = FontRole::Mono);

private:
    void startOn(const Control& control);
    void drawTyping(Ui& ui, const Bounds& inner, FontRole role);

    Entry entry_ = Entry::ReplacesText;
    std::string editing_;
    uint64_t lastFrame_ = 0;  ///< In which that field had the focus.
    std::string value_;
    bool typedLastFrame_ = false;
    bool typed_ = false;
    TextBuffer buffer_;
    double scroll_ = 0;
    bool selectsWithPointer_ = false;
};

}  // namespace hitbox
