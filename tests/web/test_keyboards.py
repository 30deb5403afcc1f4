"""Other people's keyboards. A Mac's and a Chromebook's events are injected; an X server's layouts are real."""
import unittest

from selenium.webdriver import Keys

from browser import wait_for
from firefox import Firefox
from page_case import ChosenBrowser, PageCase, middle
from windowed_browser import WindowedBrowser

LOG_FOCUS = """
    window.focusCalls = [];
    const focus = HTMLElement.prototype.focus;
    HTMLElement.prototype.focus = function (options) {
        focusCalls.push([window.event?.type, this.inputMode]);
        focus.call(this, options);
    };"""


class KeyboardCase(PageCase):
    def start_typing(self):
        """Leaves the editor empty, with the focus."""
        self.press("code.editor")
        self.settled()
        self.browser.keys(Keys.CONTROL, "a")
        self.browser.keys(Keys.BACKSPACE)
        self.until_source("")

    def until_source(self, source):
        self.until(lambda state: state["view"] == "code" and state["code"]["source"] == source)

    def until_view(self, view):
        self.until(lambda state: state["view"] == view)

    def caret_left(self):
        """Where the page has put the field by which an input method lists its candidates."""
        return self.browser.run("return document.getElementById('keyboard').getBoundingClientRect().left")


class InjectedKeys(KeyboardCase):
    def pose_as(self, **navigator):
        for name, value in navigator.items():
            self.browser.before_each_page(f"Object.defineProperty(navigator, '{name}', {{ value: '{value}' }})")

    def inject(self, key, code, *flags):
        """Returns whether the page left the key to the browser."""
        return self.browser.run("""
            const send = (type) => document.activeElement.dispatchEvent(
                new KeyboardEvent(type, { ...arguments[0], bubbles: true, cancelable: true }));
            return [send('keydown'), send('keyup')][0];""", {"key": key, "code": code, **dict.fromkeys(flags, True)})

    def test_a_mac_types_with_option_and_moves_as_a_mac_does(self):
        self.pose_as(platform="MacIntel")
        self.open("#view=code")
        # Safari never reports Option as AltGraph, and Firefox always does.
        for option in (["altKey"], ["altKey", "modifierAltGraph"]):
            self.start_typing()
            self.inject("[", "Digit5", *option)  # German
            self.inject("{", "Digit5", *option)  # French
            self.inject("\u00a0", "Space", *option)
            self.browser.keys("one two")
            self.inject("ArrowLeft", "ArrowLeft", *option)
            self.browser.keys("_")
            self.assertFalse(self.inject("ArrowLeft", "ArrowLeft", "metaKey"), "the browser would go back a page")
            self.browser.keys("^")
            self.until_source("^[{ one _two")

            self.inject("2", "Digit2", "ctrlKey")
            self.until_view("sandbox")
            self.inject("¡", "Digit1", *option)
            self.until_view("course")
            self.assertTrue(self.inject("2", "Digit2", "metaKey"), "Command and a digit is the browser's")
            self.press("view.code")

    def test_shift_and_tab_goes_back_although_webkitgtk_cannot_name_it(self):
        stops = [control["id"] for control in self.open()["roles"] if control["enabled"]]
        self.inject("Tab", "Tab")
        self.inject("Tab", "Tab")
        self.until(lambda state: state["focus"] == stops[1])
        self.assertFalse(self.inject("Unidentified", "Tab", "shiftKey"))
        self.until(lambda state: state["focus"] == stops[0])

    def test_tabs_change_on_french_czech_and_chromebook_keyboards_and_altgr_types(self):
        self.pose_as(userAgent="Mozilla/5.0 (X11; CrOS x86_64 14541.0.0)")
        self.open()
        for view, key, code, *flags in (("sandbox", "é", "Digit2"), ("course", "+", "Digit1"), ("games", "(", "Digit5"),
                                        ("sandbox", "@", "Digit2", "shiftKey"), ("code", "-", "Digit6")):
            self.inject(key, code, "altKey", *flags)
            self.until_view(view)
        self.start_typing()
        self.inject("[", "Digit5", "modifierAltGraph")
        self.inject("{", "Digit4", "ctrlKey", "altKey")  # AltGr, as Windows may report it.
        self.until_source("[{")


@unittest.skipIf(issubclass(ChosenBrowser, WindowedBrowser), "only Chromium can be given fingers and an input method")
class Phone(KeyboardCase):
    def test_a_tap_asks_for_the_keyboard_at_once_and_a_word_shows_while_it_is_composed(self):
        self.browser.before_each_page(LOG_FOCUS)
        self.browser.touch([middle(self.open("#view=code")["controls"]["code.editor"])])
        wait_for(lambda: ["pointerup", "text"] in self.browser.run("return focusCalls"),
                 lambda: self.browser.run("return focusCalls"))

        self.start_typing()
        self.settled()
        top = self.browser.run("return document.getElementById('keyboard').getBoundingClientRect().top")
        inside_word = (self.caret_left() + 12, top + 10)
        paper = self.browser.colour_at(inside_word)
        self.compose("███")
        self.assertNotEqual(self.browser.colour_at(inside_word), paper)
        self.assertEqual((self.state()["code"]["source"], self.browser.text_of("composition")), ("", ""))

        # The program's fonts lack these, so the browser's show them.
        self.compose("にほん")
        self.assertEqual(self.browser.text_of("composition"), "にほん")
        self.compose("word")
        self.browser.touch([middle(self.state()["controls"]["code.check"])])
        self.until_source("word")
        self.assertEqual(self.settled()["code"]["source"], "word")
        self.assertEqual(self.browser.run("return document.getElementById('keyboard').inputMode"), "none")

    def compose(self, text):
        self.browser.command("Input.imeSetComposition", text=text, selectionStart=len(text), selectionEnd=len(text))
        self.settled()


@unittest.skipUnless(issubclass(ChosenBrowser, WindowedBrowser), "it needs a browser in a window")
class RealKeys(KeyboardCase):
    # X11 numbers keys by their place.
    ALT, ALT_GR, SHIFT = 64, 108, 50
    DIGIT = {digit: 9 + digit for digit in range(1, 10)}

    def use_layout(self, name):
        # The X server takes up the layout of xdotool's keyboard at its first key, so that must be over by now.
        self.strike(self.SHIFT)
        self.browser.on_display("setxkbmap", name)

    def strike(self, *places):
        """Presses the keys in order, and lets go in reverse."""
        steps = [("keydown", place) for place in places] + [("keyup", place) for place in reversed(places)]
        self.browser.on_display("xdotool", *(word for step in steps for word in step))

    def test_alt_and_a_digit_changes_tab_on_french_and_czech_layouts(self):
        self.open()
        for layout in ("fr", "cz"):
            self.use_layout(layout)
            for digit, view in ((2, "sandbox"), (6, "code"), (1, "course")):
                self.strike(self.ALT, self.DIGIT[digit])
                self.until_view(view)

    def test_altgr_and_a_dead_key_type_on_a_french_layout(self):
        circumflex, letter_e = 34, 26
        self.open("#view=code")
        self.start_typing()
        self.use_layout("fr")
        self.strike(self.ALT_GR, self.DIGIT[5])
        self.strike(self.DIGIT[2])
        self.strike(circumflex)
        self.strike(letter_e)
        self.until_source("[éê")

    @unittest.skipUnless(ChosenBrowser is Firefox, "only Firefox has a menu bar")
    def test_letting_go_of_alt_after_a_drag_leaves_the_menu_bar_shut(self):
        self.open("#view=sandbox")
        with self.browser.own_interface():
            self.browser.run("""
                window.menuOpenings = 0;
                addEventListener('DOMMenuBarActive', () => ++window.menuOpenings, true);""")
        grip, target = map(self.browser.on_screen, self.grip_and_target())
        self.browser.on_display("xdotool", "mousemove", *grip, "keydown", self.ALT, "mousedown", 1)
        self.browser.on_display("xdotool", "mousemove", *target)
        self.until(lambda state: state["hit"])
        self.browser.on_display("xdotool", "mouseup", 1, "keyup", self.ALT)
        self.settled()
        # An open menu would take these keys.
        self.browser.on_display("xdotool", "key", "ctrl+z")
        self.until(lambda state: not state["hit"])
        self.assertEqual(self.menu_openings(), 0)

        self.strike(self.ALT)
        wait_for(lambda: self.menu_openings() == 1, lambda: "Alt by itself should still open the menu")

    def menu_openings(self):
        with self.browser.own_interface():
            return self.browser.run("return window.menuOpenings")
