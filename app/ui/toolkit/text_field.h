#pragma once

#include "ui/toolkit/column.h"
#include "ui/toolkit/text_buffer.h"

namespace hitbox {

/// Gives this frame's key and typed text to a buffer. Returns whether there was any.
bool feedKeys(Ui& ui, TextBuffer& buffer);

/// The byte offset in `line` that is nearest to `x` pixels from its start.
size_t offsetAt(const Ui& ui, std::string_view line, FontRole role, double x);

struct FieldEvent {
    bool changed = false;
    bool entered = false;   ///< Enter was pressed.
    bool finished = false;  ///< That, or the focus has left.
    std::string text;
};

/// One-line fields. Only one is edited at a time, so a panel's fields share one of these.
class TextFields {
public:
    /// Shows `value` until the field takes the focus, and what is being typed from then on.
    FieldEvent field(Ui& ui, const std::string& id, const Bounds& box, std::string_view value,
                     FontRole role = FontRole::Mono);

private:
    std::string editing_;
    std::string left_;  ///< A field that lost the focus to another, and has yet to be told.
    std::string leftText_;
    TextBuffer buffer_;
    double scroll_ = 0;
    bool selectsWithPointer_ = false;
};

}  // namespace hitbox
