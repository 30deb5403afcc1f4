#pragma once

#include "ui/toolkit/text_buffer.h"
#include "ui/toolkit/ui.h"

namespace hitbox {

/// A JavaScript editor with line numbers and colours. Tab indents; Escape, then Tab, leaves it.
class CodeEditor {
public:
    static constexpr const char* kId = "code.editor";

    /// If the user changes the text, returns what it was. `errorLine` counts from 1; zero marks none.
    std::optional<std::string> draw(Ui& ui, const Bounds& area, int errorLine);

    const std::string& text() const { return buffer_.text(); }

    /// Starts afresh, with nothing to undo.
    void load(std::string_view text);

    /// As one step that can be undone. The new text is shown from its start.
    void replace(std::string_view text);

private:
    bool readKeys(Ui& ui);

    TextBuffer buffer_{true};
    double scrollX_ = 0;
    int followFrames_ = 0;
    bool dragSelects_ = false;
};

}  // namespace hitbox
