"""Headless Chromium with a fresh profile, driven by real input events."""
import os
import shutil
import tempfile
import time
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "build/web/hitbox.html"
# Only a guard against hanging: nothing waits this long unless it has failed.
PATIENCE_SECONDS = 60


def wait_for(condition, describe):
    """The first true value of condition()."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting: {describe()}")
        time.sleep(0.02)
    return value


class Chromium:
    def __init__(self, size=(1280, 800), pixel_ratio=1, flags=()):
        self.folder = tempfile.TemporaryDirectory(prefix="hitbox-web-", ignore_cleanup_errors=True)
        self.downloads = Path(self.folder.name) / "downloads"
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ("--headless", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing",
                     "--accept-lang=en",
                     "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update",
                     "--disable-sync", "--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                     f"--user-data-dir={self.folder.name}/profile", *flags):
            options.add_argument(flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.command("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))
        self.command("Emulation.setFocusEmulationEnabled", enabled=True)
        self.resize(size, pixel_ratio)

    def close(self):
        self.driver.quit()
        self.folder.cleanup()

    def command(self, name, **parameters):
        return self.driver.execute_cdp_cmd(name, parameters)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def before_each_page(self, script):
        self.command("Page.addScriptToEvaluateOnNewDocument", source=script)

    def resize(self, size, pixel_ratio=1):
        self.pixel_ratio = pixel_ratio
        self.command("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                     deviceScaleFactor=pixel_ratio, mobile=False)

    def open(self, address):
        self.driver.get("about:blank")
        self.driver.get(address)
        self.wait_for_start()

    def reload(self):
        self.driver.refresh()
        self.wait_for_start()

    def wait_for_start(self):
        wait_for(lambda: self.run("return Boolean(window.hitboxState)"), lambda: (self.text_of("message"), self.errors()))

    def text_of(self, element_id):
        return self.run("return document.getElementById(arguments[0]).textContent", element_id)

    def errors(self):
        """What the console has logged as errors since the last call."""
        return [entry["message"] for entry in self.driver.get_log("browser") if entry["level"] == "SEVERE"]

    # Points are in the canvas's pixels, as the program reports them.

    def in_css(self, point):
        return {"x": point[0] / self.pixel_ratio, "y": point[1] / self.pixel_ratio}

    def mouse(self, kind, point, held=False):
        button = "left" if held or kind == "mouseReleased" else "none"
        self.command("Input.dispatchMouseEvent", type=kind, button=button, buttons=int(held), clickCount=1,
                     **self.in_css(point))

    def drag(self, start, end):
        self.mouse("mouseMoved", start)
        self.mouse("mousePressed", start, held=True)
        if end != start:
            self.mouse("mouseMoved", [(a + b) / 2 for a, b in zip(start, end)], held=True)
            self.mouse("mouseMoved", end, held=True)
        self.mouse("mouseReleased", end)

    def click(self, point):
        self.drag(point, point)

    def scroll(self, point, pixels):
        self.command("Input.dispatchMouseEvent", type="mouseWheel", deltaX=0, deltaY=pixels, **self.in_css(point))

    def touch(self, *steps):
        """Each step lists where the fingers are. They land at the first and lift after the last."""
        for index, points in enumerate(steps):
            fingers = [{"id": finger, **self.in_css(point)} for finger, point in enumerate(points)]
            self.command("Input.dispatchTouchEvent", type="touchMove" if index else "touchStart", touchPoints=fingers)
        self.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def keys(self, *keys):
        """As Selenium takes them: a modifier stays down for the rest of the call."""
        self.driver.switch_to.active_element.send_keys(*keys)

    def set_clipboard(self, text):
        self.command("Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        self.run("return navigator.clipboard.writeText(arguments[0])", text)

    def clipboard(self):
        self.command("Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        return self.run("return navigator.clipboard.readText()")

    def drop(self, *paths):
        data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.command("Input.dispatchDragEvent", type=kind, x=300, y=300, data=data)

    def downloaded(self, pattern):
        return wait_for(lambda: next(self.downloads.glob(pattern), None), lambda: f"no download of {pattern}")
