#pragma once

#include "ui/toolkit/text_buffer.h"
#include "ui/toolkit/ui.h"

namespace hitbox {

/// A JavaScript editor with line numbers and colours. Tab indents; Escape, then Tab, leaves it.
class CodeEditor {
public:
    /// Returns whether the text changed. `errorLine` counts from 1; zero marks none.
    bool draw(Ui& ui, const Bounds& area, int errorLine);

    TextBuffer buffer{true};

private:
    double scrollX_ = 0;
    int followFrames_ = 0;
    bool dragSelects_ = false;
};

}  // namespace hitbox
