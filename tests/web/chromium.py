"""Headless Chromium with a fresh profile, driven by real input events."""
import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

from browser import PAGE, ROOT, Browser, wait_for

__all__ = ["PAGE", "ROOT", "Chromium", "wait_for"]


class Chromium(Browser):
    def __init__(self, size=(1280, 800), pixel_ratio=1, flags=()):
        super().__init__()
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
        super().close()

    def command(self, name, **parameters):
        return self.driver.execute_cdp_cmd(name, parameters)

    def before_each_page(self, script):
        self.command("Page.addScriptToEvaluateOnNewDocument", source=script)

    def resize(self, size, pixel_ratio=1):
        self.pixel_ratio = pixel_ratio
        self.command("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                     deviceScaleFactor=pixel_ratio, mobile=False)

    def errors(self):
        """What the console has logged as errors since the last call."""
        return [entry["message"] for entry in self.driver.get_log("browser") if entry["level"] == "SEVERE"]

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

    def scroll(self, point, pixels):
        self.command("Input.dispatchMouseEvent", type="mouseWheel", deltaX=0, deltaY=pixels, **self.in_css(point))

    def touch(self, *steps):
        """Each step lists where the fingers are. They land at the first and lift after the last."""
        for index, points in enumerate(steps):
            fingers = [{"id": finger, **self.in_css(point)} for finger, point in enumerate(points)]
            self.command("Input.dispatchTouchEvent", type="touchMove" if index else "touchStart", touchPoints=fingers)
        self.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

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
