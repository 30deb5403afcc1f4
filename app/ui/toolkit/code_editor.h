#pragma once

#include "ui/toolkit/syntax.h"
#include "ui/toolkit/text_buffer.h"
#include "ui/toolkit/ui.h"

namespace hitbox {

/// A code editor with line numbers and colours. Long lines scroll or, where room is short, wrap.
/// Tab indents; Escape, then Tab, leaves it.
class CodeEditor {
public:
    static constexpr const char* kId = "code.editor";

    CodeEditor() = default;

    /// For prose, which always wraps.
    CodeEditor(std::string id, Message label) : id_(std::move(id)), label_(label), prose_(true) {}

    /// If the user changes the text, returns what it was. `errorLine` counts from 1; zero marks none.
    std::optional<std::string> draw(Ui& ui, const Bounds& area, int errorLine);

    const std::string& text() const { return buffer_.text(); }

    /// Starts afresh, with nothing to undo.
    void load(std::string_view text, CodeStyle style);

    /// As one step that can be undone. The new text is shown from its start.
    void replace(std::string_view text);

    size_t caret() const { return buffer_.caret(); }

    /// The caret's line, counted from 1.
    int caretLine() const;

    /// Both scroll there.
    void moveTo(size_t offset);
    void moveToLine(int line);

private:
    /// A line of the text or, where lines wrap, a part of one.
    struct Row {
        size_t start = 0;
        size_t end = 0;
        size_t line = 0;
    };

    struct Sheet {
        FontRole role = FontRole::Mono;
        double gutter = 0;  ///< Where the text starts.
        double right = 0;
        int errorLine = 0;
        bool focused = false;
    };

    std::vector<Row> rows(size_t columns) const;
    std::string_view textOf(const Row& row) const;
    bool hasCaret(const Row& row) const;
    double xOf(const Ui& ui, const Sheet& sheet, const Row& row, size_t offset) const;
    bool readKeys(Ui& ui);
    bool moveAmongRows(Ui& ui);
    void drawRow(Ui& ui, const Sheet& sheet, const Row& row, const Bounds& box, const std::vector<Token>& tokens) const;

    std::string id_ = kId;
    Message label_ = msg("Your code");
    bool prose_ = false;
    TextBuffer buffer_{true};
    size_t columns_ = 0;  ///< At which the last frame wrapped its lines; 0 if it did not.
    double scrollX_ = 0;
    double height_ = 0;
    int followFrames_ = 0;
    bool dragSelects_ = false;
};

}  // namespace hitbox
