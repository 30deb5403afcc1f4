#pragma once

#include <deque>
#include <optional>
#include <string>

#include "platform/host.h"
#include "ui/toolkit/code_style.h"

namespace hitbox {

/// Text being edited: its caret, its selection and its undo history. Positions are byte offsets into UTF-8.
class TextBuffer {
public:
    explicit TextBuffer(bool multiline = false) : multiline_(multiline) {}

    const std::string& text() const { return now_.text; }
    size_t caret() const { return now_.caret; }
    size_t selectionStart() const { return std::min(now_.caret, now_.anchor); }
    size_t selectionEnd() const { return std::max(now_.caret, now_.anchor); }
    size_t lineStart(size_t at) const;
    size_t lineEnd(size_t at) const;

    /// Starts afresh, without history.
    void load(std::string_view text, CodeStyle style = CodeStyle::Braces);
    CodeStyle style() const { return style_; }

    /// Replaces all the text, as one step that can be undone.
    void replaceAll(std::string_view text);

    void insert(std::string_view text);
    void moveTo(size_t at, bool extend);
    void selectAll();
    void selectWord();
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }

    /// Carries out an editing key. False if the key is not one.
    bool press(const KeyPress& press, Host& host);

    /// While it exists, text that is being composed stands in place of the selection, and the caret after it. The
    /// buffer is then only to be drawn: any change to it is forgotten.
    class Composition;

    /// The caret, if there is no composition.
    size_t compositionStart() const { return now_.caret - composedBytes_; }

private:
    struct Snapshot {
        std::string text;
        size_t caret = 0;
        size_t anchor = 0;
    };

    size_t indent() const { return style_ == CodeStyle::Python ? 4 : 2; }
    void deleteFromCaretTo(size_t end);
    bool caretIsInIndent() const;
    void alignElse();
    std::string cleaned(std::string_view text) const;
    size_t stepFrom(size_t at, bool forward, bool byWord) const;
    void replaceSelection(std::string_view text, bool joinsTyping = false);
    void moveByLines(int lines, bool extend);
    void breakLine();
    void shiftLines(bool outward);
    void travel(std::deque<Snapshot>& from, std::deque<Snapshot>& to);
    bool pressOnPc(const KeyPress& press, Host& host);
    bool pressWithCtrl(const KeyPress& press, Host& host);

    bool multiline_;
    CodeStyle style_ = CodeStyle::Braces;
    Snapshot now_;
    std::deque<Snapshot> past_;
    std::deque<Snapshot> future_;
    bool midWord_ = false;  ///< Typing a word is one step of undo.
    size_t composedBytes_ = 0;
};

class TextBuffer::Composition {
public:
    Composition(TextBuffer& buffer, std::string_view text);
    Composition(const Composition&) = delete;
    ~Composition();

private:
    TextBuffer& buffer_;
    std::optional<Snapshot> without_;
};

}  // namespace hitbox
