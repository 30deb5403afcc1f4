"""Firefox, driven by Selenium over Firefox's own Marionette connection, since Debian 12 has no geckodriver."""
import contextlib
import json
import socket
from pathlib import Path

from selenium import webdriver

from browser import PATIENCE_SECONDS, wait_for
from windowed_browser import WindowedBrowser

# Selenium's name for each command that the tests use, and Marionette's.
COMMANDS = {
    "newSession": "NewSession", "get": "Navigate", "refresh": "Refresh", "w3cExecuteScript": "ExecuteScript",
    "actions": "PerformActions", "findElement": "FindElement", "findElements": "FindElements",
    "w3cGetActiveElement": "GetActiveElement", "sendKeysToElement": "ElementSendKeys", "clickElement": "ElementClick",
    "screenshot": "TakeScreenshot", "switchToFrame": "SwitchToFrame", "setWindowRect": "SetWindowRect",
}


class Marionette:
    """Stands where Selenium expects an HTTP connection. A message is its length, a colon and JSON."""

    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=5 * PATIENCE_SECONDS)
        self.stream = self.socket.makefile("rb")
        self.receive()

    def close(self):
        self.stream.close()
        self.socket.close()

    def receive(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def ask(self, name, **parameters):
        message = json.dumps([0, 1, name, parameters]).encode()
        self.socket.sendall(b"%d:%s" % (len(message), message))
        _, _, error, result = self.receive()
        if error:
            raise AssertionError(f"{name}: {error['error']}: {error['message']}")
        return result

    def execute(self, command, parameters):
        if command == "newSession":
            parameters = {}
        elif command == "screenshot":
            parameters = {"full": False}
        elif command == "switchToFrame" and isinstance(parameters["id"], dict):
            parameters = {"element": next(iter(parameters["id"].values()))}
        result = self.ask(f"WebDriver:{COMMANDS[command]}", **parameters)
        return result if isinstance(result, dict) and "value" in result else {"value": result}


class Firefox(WindowedBrowser):
    def connect(self, size):
        profile = Path(self.folder.name, "profile")
        profile.mkdir()
        preferences = {
            "marionette.port": 0, "webgl.force-enabled": True, "focusmanager.testmode": False,
            "browser.download.folderList": 2, "browser.download.dir": str(self.downloads),
            "browser.download.alwaysOpenPanel": False, "browser.download.always_ask_before_handling_new_types": False,
            "browser.download.viewableInternally.enabledTypes": "", "dom.ipc.processPrelaunch.enabled": False,
            "network.dns.disabled": True, "network.proxy.type": 0, "toolkit.cosmeticAnimations.enabled": False,
        }
        (profile / "user.js").write_text("".join(f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
                                                 for name, value in preferences.items()))
        self.start("firefox-esr", "--marionette", "--remote-allow-system-access", "--no-remote", "--profile", profile)
        port = profile / "MarionetteActivePort"
        self.marionette = Marionette(int(wait_for(lambda: port.exists() and port.read_text(), lambda: "no Firefox")))
        self.running.callback(self.marionette.close)
        driver = webdriver.Remote(self.marionette, options=webdriver.FirefoxOptions())
        driver._is_remote = False  # Or Selenium would upload each file that is chosen.
        frame = driver.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        driver.set_window_rect(0, 0, size[0] + frame[0], size[1] + frame[1])
        self.focus_window("Firefox")
        return driver

    @contextlib.contextmanager
    def own_interface(self):
        """Meanwhile scripts run in Firefox's window, not in the page."""
        self.marionette.ask("Marionette:SetContext", value="chrome")
        try:
            yield
        finally:
            self.marionette.ask("Marionette:SetContext", value="content")
