#include "ui/toolkit/text_buffer.h"

#include <utility>

#include "base/text.h"
#include "base/unicode.h"

namespace hitbox {
namespace {

constexpr size_t kMostUndoSteps = 200;
constexpr size_t kLongestField = 1000;
constexpr int kPageLines = 15;

bool isWordByte(char byte) {
    return byte == '_' || static_cast<unsigned char>(byte) >= 0x80 ||
           std::isalnum(static_cast<unsigned char>(byte)) != 0;
}
bool isFollowerByte(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

size_t depthOf(std::string_view line) {
    return std::min(line.find_first_not_of(' '), line.size());
}

/// Whether nothing can follow this line of Python in its block.
bool leavesBlock(std::string_view code) {
    const std::string_view word = code.substr(0, code.find(' '));
    const bool goesOn = std::count(code.begin(), code.end(), '(') > std::count(code.begin(), code.end(), ')');
    return !goesOn && (word == "return" || word == "pass" || word == "break" || word == "continue");
}

/// What a PC's keyboard would press to do the same. On a Mac, Option goes by words and Command to the ends.
KeyPress fromMac(KeyPress press) {
    Modifiers& held = press.modifiers;
    const bool alongLine = press.key == Key::Left || press.key == Key::Right;
    if (held.alt && !held.ctrl && (alongLine || press.key == Key::Backspace || press.key == Key::Delete)) {
        std::swap(held.alt, held.ctrl);
    } else if (held.ctrl && !held.alt && (alongLine || press.key == Key::Up || press.key == Key::Down)) {
        press.key = press.key == Key::Left || press.key == Key::Up ? Key::Home : Key::End;
        held.ctrl = !alongLine;
    }
    return press;
}

}  // namespace

TextBuffer::Composition::Composition(TextBuffer& buffer, std::string_view text) : buffer_(buffer) {
    if (text.empty()) return;
    without_ = buffer.now_;
    const std::string shown = oneLine(text);
    const size_t from = buffer.selectionStart();
    buffer.now_.text.replace(from, buffer.selectionEnd() - from, shown);
    buffer.now_.caret = buffer.now_.anchor = from + shown.size();
    buffer.composedBytes_ = shown.size();
}

TextBuffer::Composition::~Composition() {
    if (without_) buffer_.now_ = std::move(*without_);
    buffer_.composedBytes_ = 0;
}

std::string TextBuffer::cleaned(std::string_view text) const {
    const std::string plain =
        replaced(replaced(replaced(text, "\r\n", "\n"), "\r", "\n"), "\t", std::string(indent(), ' '));
    std::string clean;
    for (const std::string_view line : split(plain, '\n')) clean += oneLine(line) + (multiline_ ? "\n" : " ");
    clean.pop_back();
    return clean;
}

size_t TextBuffer::lineStart(size_t at) const {
    return at == 0 ? 0 : now_.text.rfind('\n', at - 1) + 1;
}
size_t TextBuffer::lineEnd(size_t at) const {
    return std::min(now_.text.find('\n', at), now_.text.size());
}

void TextBuffer::load(std::string_view text, CodeStyle style) {
    *this = TextBuffer(multiline_);
    style_ = style;
    now_.text = cleaned(text);
}

void TextBuffer::replaceAll(std::string_view text) {
    const std::string clean = cleaned(text);
    if (clean == now_.text) return;
    selectAll();
    replaceSelection(clean);
    moveTo(0, false);
}

void TextBuffer::replaceSelection(std::string_view text, bool joinsTyping) {
    const size_t from = selectionStart();
    const size_t removed = selectionEnd() - from;
    if ((text.empty() && removed == 0) ||
        now_.text.size() - removed + text.size() > (multiline_ ? 2 * kMaxFileBytes : kLongestField))
        return;
    if (!joinsTyping || !midWord_) past_.push_back(now_);
    if (past_.size() > kMostUndoSteps) past_.pop_front();
    future_.clear();
    now_.text.replace(from, removed, text);
    now_.caret = now_.anchor = from + text.size();
    midWord_ = joinsTyping;
}

/// An undo brings the text back unselected, so that the next letter does not replace it.
void TextBuffer::deleteFromCaretTo(size_t end) {
    if (end == now_.caret) return;
    const size_t caret = now_.caret;
    now_.anchor = end;
    replaceSelection("");
    if (now_.anchor == now_.caret) past_.back().anchor = caret;
}

bool TextBuffer::caretIsInIndent() const {
    const size_t start = lineStart(now_.caret);
    return multiline_ && now_.anchor == now_.caret && now_.caret >= start + indent() &&
           now_.text.find_first_not_of(' ', start) >= now_.caret;
}

/// An `else` that is still level with the line above belongs one level out.
void TextBuffer::alignElse() {
    const size_t start = lineStart(now_.caret);
    if (start == 0 || now_.caret != lineEnd(now_.caret)) return;
    const std::string_view line = std::string_view(now_.text).substr(start, now_.caret - start);
    const size_t above = lineStart(start - 1);
    const std::string_view lineAbove = std::string_view(now_.text).substr(above, start - 1 - above);
    const auto continues = [](std::string_view code) { return code == "else:" || code.starts_with("elif "); };
    const bool underOneLiner = trimmed(lineAbove).starts_with("if ") || continues(trimmed(lineAbove));
    if (continues(trimmed(line)) && !underOneLiner && depthOf(line) == depthOf(lineAbove)) shiftLines(/*outward=*/true);
}

void TextBuffer::insert(std::string_view text) {
    if (text.empty()) return;
    if (style_ == CodeStyle::Braces && text == "}" && caretIsInIndent()) now_.anchor -= indent();
    replaceSelection(cleaned(text), text.size() == 1 && isWordByte(text[0]));
    if (style_ == CodeStyle::Python && text.ends_with(':')) alignElse();
}

void TextBuffer::moveTo(size_t at, bool extend) {
    now_.caret = std::min(at, now_.text.size());
    if (!extend) now_.anchor = now_.caret;
    midWord_ = false;
}

void TextBuffer::selectAll() {
    moveTo(0, false);
    moveTo(now_.text.size(), true);
}

void TextBuffer::selectWord() {
    while (now_.anchor > 0 && isWordByte(now_.text[now_.anchor - 1])) --now_.anchor;
    while (isWordByte(now_.text[now_.caret])) ++now_.caret;
}

size_t TextBuffer::stepFrom(size_t at, bool forward, bool byWord) const {
    const std::string& text = now_.text;
    const auto more = [&] { return forward ? at < text.size() : at > 0; };
    const auto ahead = [&] { return text[forward ? at : at - 1]; };
    const auto step = [&] { at = forward ? at + 1 : at - 1; };
    if (byWord) {
        while (more() && !isWordByte(ahead())) step();
        while (more() && isWordByte(ahead())) step();
    } else if (more()) {
        for (step(); isFollowerByte(text[at]);) step();
    }
    return at;
}

void TextBuffer::moveByLines(int lines, bool extend) {
    const std::string_view text = now_.text;
    size_t start = lineStart(now_.caret);
    const size_t column = codePointCount(text.substr(start, now_.caret - start));
    for (; lines < 0 && start > 0; ++lines) start = lineStart(start - 1);
    for (; lines > 0 && lineEnd(start) < text.size(); --lines) start = lineEnd(start) + 1;
    moveTo(start + firstCodePoints(text.substr(start, lineEnd(start) - start), column).size(), extend);
}

void TextBuffer::breakLine() {
    const size_t start = lineStart(selectionStart());
    const std::string_view before = std::string_view(now_.text).substr(start, selectionStart() - start);
    const std::string_view code = trimmed(before);
    const bool isPython = style_ == CodeStyle::Python;
    const size_t depth = depthOf(before) - (isPython && leavesBlock(code) ? std::min(indent(), depthOf(before)) : 0);
    const std::string margin = "\n" + std::string(depth, ' ');
    const bool opens = code.ends_with('{') || (isPython && code.ends_with(':') && !code.starts_with('#'));
    const bool closes = opens && now_.text[selectionEnd()] == '}';
    replaceSelection(margin + std::string(opens ? indent() : 0, ' ') + (closes ? margin : ""));
    if (closes) moveTo(now_.caret - margin.size(), false);
}

void TextBuffer::shiftLines(bool outward) {
    const bool hadSelection = now_.caret != now_.anchor;
    if (!outward && !hadSelection) return replaceSelection(std::string(indent(), ' '));
    const size_t from = lineStart(selectionStart());
    const size_t to = lineEnd(selectionEnd() - (hadSelection ? 1 : 0));
    std::string shifted;
    for (const std::string_view line : split(std::string_view(now_.text).substr(from, to - from), '\n')) {
        const size_t removable = std::min({indent(), line.find_first_not_of(' '), line.size()});
        shifted.append(outward ? 0 : indent(), ' ').append(line.substr(outward ? removable : 0)).append("\n");
    }
    shifted.pop_back();
    now_.anchor = from;
    now_.caret = to;
    replaceSelection(shifted);
    if (hadSelection) now_.anchor = from;
}

void TextBuffer::travel(std::deque<Snapshot>& from, std::deque<Snapshot>& to) {
    if (from.empty()) return;
    to.push_back(std::exchange(now_, std::move(from.back())));
    from.pop_back();
    midWord_ = false;
}

bool TextBuffer::pressWithCtrl(const KeyPress& press, Host& host) {
    switch (press.key) {
        case Key::A: selectAll(); break;
        case Key::C:
        case Key::X:
            if (now_.caret != now_.anchor)
                host.setClipboard(now_.text.substr(selectionStart(), selectionEnd() - selectionStart()));
            if (press.key == Key::X) replaceSelection("");
            break;
        case Key::V:
            // An empty clipboard, or a picture on it, must not delete the selection.
            if (const std::string pasted = host.clipboard(); !pasted.empty()) replaceSelection(cleaned(pasted));
            break;
        case Key::Z: press.modifiers.shift ? redo() : undo(); break;
        case Key::Y: redo(); break;
        case Key::Home: moveTo(0, press.modifiers.shift); break;
        case Key::End: moveTo(now_.text.size(), press.modifiers.shift); break;
        default: return false;
    }
    return true;
}

bool TextBuffer::press(const KeyPress& press, Host& host) {
    if (host.keyboardKind() != KeyboardKind::Mac) return pressOnPc(press, host);
    const bool deletes = press.key == Key::Backspace || press.key == Key::Delete;
    if (!deletes || !press.modifiers.ctrl) return pressOnPc(fromMac(press), host);
    // Command deletes to the end of the line, or the line break if it is already there.
    const size_t end = press.key == Key::Delete ? lineEnd(now_.caret) : lineStart(now_.caret);
    if (now_.caret != now_.anchor || end == now_.caret) return pressOnPc({press.key}, host);
    deleteFromCaretTo(end);
    return true;
}

bool TextBuffer::pressOnPc(const KeyPress& press, Host& host) {
    const bool ctrl = press.modifiers.ctrl && !press.modifiers.alt;
    const bool shift = press.modifiers.shift;
    const bool selection = now_.caret != now_.anchor;
    if (ctrl && pressWithCtrl(press, host)) return true;
    switch (press.key) {
        case Key::Left:
            moveTo(selection && !shift ? selectionStart() : stepFrom(now_.caret, false, ctrl), shift);
            return true;
        case Key::Right:
            moveTo(selection && !shift ? selectionEnd() : stepFrom(now_.caret, true, ctrl), shift);
            return true;
        case Key::Home: moveTo(lineStart(now_.caret), shift); return true;
        case Key::End: moveTo(lineEnd(now_.caret), shift); return true;
        case Key::Backspace:
        case Key::Delete:
            if (style_ == CodeStyle::Python && press.key == Key::Backspace && caretIsInIndent()) {
                deleteFromCaretTo(now_.caret - ((now_.caret - lineStart(now_.caret) - 1) % indent() + 1));
            } else if (selection) {
                replaceSelection("");
            } else {
                deleteFromCaretTo(stepFrom(now_.caret, press.key == Key::Delete, ctrl));
            }
            return true;
        default: break;
    }
    if (!multiline_ || ctrl) return false;
    switch (press.key) {
        case Key::Up: moveByLines(-1, shift); break;
        case Key::Down: moveByLines(1, shift); break;
        case Key::PageUp: moveByLines(-kPageLines, shift); break;
        case Key::PageDown: moveByLines(kPageLines, shift); break;
        case Key::Enter: breakLine(); break;
        case Key::Tab: shiftLines(shift); break;
        default: return false;
    }
    return true;
}

}  // namespace hitbox
