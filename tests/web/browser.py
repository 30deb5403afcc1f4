"""What the tests ask of any browser. Each has a fresh profile, and is driven by real input events."""
import os
import tempfile
import time
import unittest
from pathlib import Path

from selenium.webdriver import ActionChains, Keys

from static_host import StaticHost

ROOT = Path(__file__).resolve().parents[2]
PAGE = Path(os.environ.get("HITBOX_PAGE", ROOT / "build/web/hitbox.html"))
# Only a guard against hanging: nothing waits this long unless it has failed.
PATIENCE_SECONDS = 60
MODIFIERS = (Keys.CONTROL, Keys.SHIFT, Keys.ALT, Keys.META)


def wait_for(condition, describe):
    """The first true value of condition()."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting: {describe()}")
        time.sleep(0.02)
    return value


class Browser:
    """A subclass sets `driver`, and has before_each_page, errors, the clipboard and the pointer.

    A test that asks for what its browser cannot be made to do is skipped.
    """

    def __init__(self):
        self.folder = tempfile.TemporaryDirectory(prefix="hitbox-web-", ignore_cleanup_errors=True)
        self.downloads = Path(self.folder.name) / "downloads"
        self.pixel_ratio = 1
        self.hosts = []

    def close(self):
        for host in self.hosts:
            host.close()
        self.folder.cleanup()

    def lacks(self, what):
        raise unittest.SkipTest(f"{type(self).__name__} cannot be given {what}")

    def command(self, name, **parameters):
        self.lacks("Chromium's own commands")

    def resize(self, size, pixel_ratio=1):
        self.lacks("another screen")

    def touch(self, *steps):
        self.lacks("fingers")

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def serve(self, page):
        """A web server for the page, until the browser closes."""
        self.hosts.append(StaticHost(page))
        return self.hosts[-1]

    def visit(self, address):
        self.driver.get("about:blank")
        self.driver.get(address)

    def open(self, address):
        self.visit(address)
        self.wait_for_start()

    def reload(self):
        self.driver.refresh()
        self.wait_for_start()

    def wait_for_start(self):
        wait_for(lambda: self.run("return Boolean(window.hitboxState)"),
                 lambda: (self.text_of("message"), self.errors()))

    def leave_frame(self):
        self.driver.switch_to.default_content()

    def text_of(self, element_id):
        return self.run("return document.getElementById(arguments[0]).textContent", element_id)

    def in_css(self, point):
        """Points are in the canvas's pixels, as the program reports them."""
        return {"x": point[0] / self.pixel_ratio, "y": point[1] / self.pixel_ratio}

    def click(self, point):
        self.drag(point, point)

    def keys(self, *keys):
        """As Selenium takes them: a modifier stays down for the rest of the call."""
        self.driver.switch_to.active_element.send_keys(*keys)

    def keys_at_focus(self, *keys):
        """As keys(), but they go wherever the focus is, even into a frame."""
        actions = ActionChains(self.driver)
        pressed = "".join(keys)
        for key in pressed:
            actions.key_down(key)
            if key not in MODIFIERS:
                actions.key_up(key)
        for key in set(pressed).intersection(MODIFIERS):
            actions.key_up(key)
        actions.perform()

    def colour_at(self, point):
        """Red, green, blue and alpha, from a screenshot."""
        return self.run("""
            const image = new Image();
            image.src = `data:image/png;base64,${arguments[0]}`;
            return image.decode().then(() => {
                const context = new OffscreenCanvas(1, 1).getContext('2d');
                context.drawImage(image, -Math.round(arguments[1][0]), -Math.round(arguments[1][1]));
                return [...context.getImageData(0, 0, 1, 1).data];
            });""", self.driver.get_screenshot_as_base64(), point)

    def downloaded(self, pattern):
        # Firefox keeps the name with an empty file until the download is whole.
        return wait_for(lambda: next((file for file in self.downloads.glob(pattern) if file.stat().st_size), None),
                        lambda: f"no download of {pattern}")
