#pragma once

#include "authoring/writing.h"
#include "ui/toolkit/text_field.h"
#include "ui/workbench/shell.h"

namespace hitbox {

/// The row above the text: turning, adding, renaming, moving and removing pages, the pictures, and undo.
class WritingPages {
public:
    explicit WritingPages(Shell& shell) : shell_(shell) {}

    /// Returns the path of a picture that is to be put on the page.
    std::optional<std::string> draw(Column& row, Writing& writing);

private:
    void drawTurning(Column& row, Writing& writing, double width);
    void drawList(Ui& ui, Writing& writing);
    void drawAddMenu(Ui& ui, Writing& writing);
    void drawPageMenu(Ui& ui, Writing& writing);
    void drawRenaming(Ui& ui, Writing& writing);
    std::optional<std::string> drawPictures(Ui& ui, Writing& writing);

    Shell& shell_;
    TextFields fields_;
    std::string title_;
    std::string fileName_;
    std::string refusal_;
    int listFrames_ = 0;
};

}  // namespace hitbox
