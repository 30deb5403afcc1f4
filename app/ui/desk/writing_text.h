#pragma once

#include "authoring/writing.h"
#include "ui/toolkit/code_editor.h"
#include "ui/toolkit/column.h"

namespace hitbox {

/// The open file's text, with the course's faults under it.
class WritingText {
public:
    static constexpr const char* kEditorId = "writing.editor";

    /// Returns whether anything was typed.
    bool draw(Ui& ui, Bounds area, Writing& writing);

    /// Catches up with whatever has changed the text from outside.
    void follow(Writing& writing);

    /// Gives it the keys, which would otherwise be taken for shortcuts, when a new page is there to be written.
    static void invite(Ui& ui);

    void goTo(Ui& ui, Writing& writing, const Problem& place);

    size_t caret() const { return editor_.caret(); }
    int caretLine() const { return editor_.caretLine(); }

private:
    void drawFindings(Ui& ui, const Bounds& area, Writing& writing);

    CodeEditor editor_{kEditorId, msg("The text of the file")};
    std::string path_;
    std::string text_;  ///< What the editor was given, or last gave. It shows tabs as spaces.
};

/// A page by its number and its title, if they can be told.
std::string nameOfFile(const Manuscript& manuscript, const std::string& path);

/// A fault or a warning as a button. Its file is named unless it is the open one.
bool proofMarkButton(Column& column, const std::string& id, const ProofMark& finding, const Writing& writing);

}  // namespace hitbox
