#include "ui/toolkit/text_buffer.h"

#include <gtest/gtest.h>

#include "support/driver.h"
#include "ui/toolkit/syntax.h"

namespace hitbox {
namespace {

class Editing : public testing::Test {
protected:
    void press(Key key, Modifiers modifiers = {}) { buffer.press({key, modifiers}, host); }
    void type(std::string_view text) {
        for (const char letter : text) letter == '\n' ? press(Key::Enter) : buffer.insert({&letter, 1});
    }

    FakeHost host;
    TextBuffer buffer{true};
};

TEST_F(Editing, IndentsInsideBracesAndUndoesAWordAtATime) {
    type("if (a) {\nreturn\n}");
    EXPECT_EQ(buffer.text(), "if (a) {\n  return\n}");
    for (int step = 0; step < 3; ++step) press(Key::Z, {.ctrl = true});
    EXPECT_EQ(buffer.text(), "if (a) {\n  ");
    press(Key::Y, {.ctrl = true});
    EXPECT_EQ(buffer.text(), "if (a) {\n  return");
}

TEST_F(Editing, ShiftsSelectedLines) {
    buffer.load("a\r\n\tb");
    buffer.selectAll();
    press(Key::Tab);
    EXPECT_EQ(buffer.text(), "  a\n    b");
    press(Key::Tab, {.shift = true});
    press(Key::Tab, {.shift = true});
    EXPECT_EQ(buffer.text(), "a\nb");
}

TEST_F(Editing, TabIndentsOneSelectedLineAndAnEmptyPasteDeletesNothing) {
    buffer.load("first\nsecond");
    press(Key::End, {.shift = true});
    press(Key::Tab);
    press(Key::V, {.ctrl = true});
    EXPECT_EQ(buffer.text(), "  first\nsecond");
}

TEST_F(Editing, MovesByWholeCharacters) {
    buffer.load("éж\nabc");
    press(Key::Right);
    press(Key::Down);
    press(Key::Delete);
    press(Key::Up);
    press(Key::Backspace);
    EXPECT_EQ(buffer.text(), "ж\nac");
}

TEST(Syntax, CommentsSpanLinesAndStringsHideThem) {
    std::string_view closing;
    const std::vector<Token> tokens = colouredTokens("return '/*' /* open", CodeStyle::Braces, closing);
    EXPECT_EQ(tokens.front().ink, Ink::Accent);
    EXPECT_EQ(tokens.back().text, "/* open");
    EXPECT_EQ(colouredTokens("return */ 1", CodeStyle::Braces, closing).front().text, "return */");
    EXPECT_EQ(closing, "");
}

}  // namespace
}  // namespace hitbox
