"""What the tests of the whole page share. Each gets a new browser, and fails if the console shows an error.

HITBOX_BROWSER chooses it: chromium, firefox or webkit.
"""
import contextlib
import json
import os
import unittest
from pathlib import Path

from browser import PAGE, wait_for
from chromium import Chromium
from firefox import Firefox
from webkit import WebKit

ChosenBrowser = {"chromium": Chromium, "firefox": Firefox, "webkit": WebKit}[os.environ.get("HITBOX_BROWSER", "chromium")]

COUNT_FRAMES = """
    window.frameCount = { asked: 0, drawn: 0 };
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => {
        ++frameCount.asked;
        return ask(() => { ++frameCount.drawn; draw(); });
    };"""


def middle(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


class PageCase(unittest.TestCase):
    def setUp(self):
        self.browser = ChosenBrowser()
        self.addCleanup(self.browser.close)
        self.browser.before_each_page(COUNT_FRAMES)
        self.folder = Path(self.browser.folder.name)

    def tearDown(self):
        self.assertEqual(self.browser.errors(), [])

    def open(self, fragment="", page=PAGE):
        self.browser.open(page.as_uri() + fragment)
        return self.settled()

    def state(self):
        return json.loads(self.browser.run("return hitboxState()"))

    def settled(self):
        """The state once the page asks for no more frames."""
        wait_for(lambda: self.browser.run("return frameCount.asked === frameCount.drawn"), lambda: "it keeps drawing")
        return self.state()

    def until(self, condition):
        def state_if_met():
            # A view's keys are missing until it has been drawn.
            with contextlib.suppress(KeyError):
                return condition(state := self.state()) and state

        return wait_for(state_if_met, self.state)

    def press(self, *controls):
        for control in controls:
            self.until(lambda state: control in state["controls"])
            self.browser.click(middle(self.settled()["controls"][control]))

    def grip_and_target(self):
        """A point inside A but off its handles, and one that brings it into B."""
        a, b = (shape["box"] for shape in self.settled()["shapes"][:2])
        return (middle(a)[0] + (a[2] - a[0]) / 5, middle(a)[1] + (a[3] - a[1]) / 5), middle(b)

    def choose_file(self, path):
        """Answers the file picker that the page has opened."""
        # The last one stays in the page until the next frame replaces it.
        driver = self.browser.driver
        picker = wait_for(lambda: driver.find_elements("css selector", "#picker:not([data-answered])"),
                          lambda: "no picker")[0]
        driver.execute_script("arguments[0].dataset.answered = ''", picker)
        if Path(path).is_dir() and ChosenBrowser is not Chromium:
            self.browser.lacks("a folder to choose")
        picker.send_keys(str(path))
