"""WebKitGTK, which has Safari's engine, driven by its own WebDriver."""
import os
import socket
import sys
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.options import ArgOptions

from browser import wait_for
from windowed_browser import WindowedBrowser, free_port


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class WebKit(WindowedBrowser):
    def connect(self, size):
        # An unoptimised page starts far sooner with JSC_useOMGJIT=0.
        self.environment.update({name: value for name, value in os.environ.items() if name.startswith("JSC_")})
        port = free_port()
        self.start("WebKitWebDriver", f"--port={port}")
        wait_for(lambda: is_listening(port), lambda: "no WebKitWebDriver")
        options = ArgOptions()
        window = [Path(__file__).with_name("webkit_window.py"), self.downloads, *size]
        options.set_capability("webkitgtk:browserOptions", {"binary": sys.executable, "args": list(map(str, window))})
        options.ignore_local_proxy_environment_variables()
        driver = webdriver.Remote(f"http://127.0.0.1:{port}", options=options)
        self.running.callback(driver.command_executor.close)
        driver._is_remote = False  # Or Selenium would upload each file that is chosen.
        self.focus_window("^WebKit$")
        return driver

    def leave_frame(self):
        """This driver gives the keys to a frame that it enters, unknown to the page, and leaves them there."""
        super().leave_frame()
        self.run("if (document.activeElement.localName !== 'iframe') window.focus()")
