// Keyboards other than a US PC's, input methods, and a window that is a frame in another page.
#include <gmock/gmock.h>

#include "support/driver.h"
#include "ui/toolkit/text_buffer.h"

namespace hitbox {
namespace {

using testing::HasSubstr;
using testing::Not;

class Keyboards : public testing::Test {
protected:
    void edit(const std::string& source) {
        driver.follow("view=code");
        driver.writeCode(source);
    }

    /// A key that is a shortcut and a character at once, as Option makes on a Mac.
    void pressWithOption(Key key, const std::string& character) {
        driver.gui.queue(InputEvent::keyDown({key, {.alt = true}}));
        driver.gui.queue(InputEvent::typed(character));
        driver.gui.queue(InputEvent::keyUp(key));
        driver.settle();
    }

    void compose(const std::string& text) {
        driver.gui.queue(InputEvent::composing(text));
        driver.settle();
    }

    std::string focus() const { return driver.state().value("focus", ""); }

    Driver driver{Launch{}};
};

TEST_F(Keyboards, OptionAndADigitTypesInTheEditorAndChangesTabElsewhere) {
    driver.host.keyboard = KeyboardKind::Mac;
    edit("a");
    pressWithOption(Key::Digit5, "[");
    ASSERT_EQ(driver.state()["view"], "code");
    EXPECT_EQ(driver.source(), "a[");
    driver.press(Key::Escape);
    pressWithOption(Key::Digit5, "[");
    EXPECT_EQ(driver.state()["view"], "games");
}

TEST_F(Keyboards, AGermanMacStepsAGameWithItsBrackets) {
    driver.host.keyboard = KeyboardKind::Mac;
    driver.follow("view=games");
    pressWithOption(Key::Digit6, "]");
    ASSERT_EQ(driver.state()["view"], "games");
    EXPECT_EQ(driver.state()["game"]["step"], 1);
    pressWithOption(Key::Digit5, "[");
    EXPECT_EQ(driver.state()["game"]["step"], 0);
}

TEST_F(Keyboards, OnAMacOptionGoesByWordsAndCommandToTheEnds) {
    constexpr Modifiers kOption{.alt = true};
    constexpr Modifiers kCommand{.ctrl = true};
    struct Case {
        KeyPress press;
        std::string_view after;
    };
    driver.host.keyboard = KeyboardKind::Mac;
    for (const auto& [press, after] : std::initializer_list<Case>{
             {{Key::Left, kOption}, "top\none |two three four\nend"},
             {{Key::Right, kOption}, "top\none two three| four\nend"},
             {{Key::Left, kCommand}, "top\n|one two three four\nend"},
             {{Key::Right, kCommand}, "top\none two three four|\nend"},
             {{Key::Up, kCommand}, "|top\none two three four\nend"},
             {{Key::Down, kCommand}, "top\none two three four\nend|"},
             {{Key::Right, {.ctrl = true, .shift = true}}, "top\none two|\nend"},
             {{Key::Backspace, kOption}, "top\none | three four\nend"},
             {{Key::Backspace, kCommand}, "top\n| three four\nend"},
             {{Key::Delete, kCommand}, "top\none two|\nend"},
         }) {
        TextBuffer buffer(true);
        buffer.load("top\none two three four\nend");
        buffer.moveTo(std::string_view("top\none two").size(), false);
        buffer.press(press, driver.host);
        buffer.insert("|");
        EXPECT_EQ(buffer.text(), after);
    }
}

TEST_F(Keyboards, TheHelpNamesKeysAsTheKeyboardDoes) {
    driver.display = {1600, 1200, 1};
    driver.type("?");
    EXPECT_THAT(driver.words(), HasSubstr("Ctrl+"));
    driver.host.keyboard = KeyboardKind::Mac;
    driver.settle();
    EXPECT_THAT(driver.words(), testing::AllOf(HasSubstr("Cmd+"), HasSubstr("Control+1"), Not(HasSubstr("Ctrl"))));
    driver.host.keyboard = KeyboardKind::Chromebook;
    driver.settle();
    EXPECT_THAT(driver.words(), HasSubstr("Alt+Shift+1"));
    driver.press(Key::Escape);
    driver.press(Key::Digit2, {.shift = true, .alt = true});
    EXPECT_EQ(driver.state()["view"], "sandbox");
}

TEST_F(Keyboards, ACompositionIsShownInTheEditorButIsNotYetCode) {
    edit("// ");
    compose("palabra");
    EXPECT_THAT(driver.words(), HasSubstr("palabra"));
    EXPECT_EQ(driver.source(), "// ");
    EXPECT_TRUE(driver.frame().caret);
    compose("");
    EXPECT_THAT(driver.words(), Not(HasSubstr("palabra")));
}

TEST_F(Keyboards, ACompositionIsShownInAField) {
    driver.follow("view=sandbox");
    driver.press(Key::S);
    driver.press(Key::F2);
    const std::string before = driver.shape(0);
    compose("palabra");
    EXPECT_THAT(driver.words(), HasSubstr("palabra"));
    EXPECT_EQ(driver.shape(0), before);
}

TEST_F(Keyboards, EscapeAndThenTabMovesOnFromTheEditor) {
    edit("// ");
    driver.click("code.editor");
    driver.press(Key::Escape);
    driver.press(Key::Tab);
    EXPECT_EQ(focus(), "code.check");
}

TEST_F(Keyboards, TabGoesRoundAWindowButOutOfAFrame) {
    driver.press(Key::TabIn);
    const std::string first = focus();
    driver.press(Key::Tab, {.shift = true});
    const std::string last = focus();
    ASSERT_NE(last, "");
    ASSERT_NE(last, first);

    driver.host.framed = true;
    driver.press(Key::Tab);
    EXPECT_EQ(focus(), "");
    driver.press(Key::TabIn, {.shift = true});
    EXPECT_EQ(focus(), last);
    driver.press(Key::TabIn);
    EXPECT_EQ(focus(), first);
    driver.press(Key::Tab, {.shift = true});
    EXPECT_EQ(focus(), "");
}

}  // namespace
}  // namespace hitbox
