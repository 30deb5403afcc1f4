"""A browser in a window of a private X server, with that server's clipboard and keyboard, driven by plain WebDriver."""
import base64
import contextlib
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from selenium.webdriver import ActionChains

from browser import PATIENCE_SECONDS, ROOT, Browser, wait_for

sys.path.append(str(ROOT / "tests/window"))
from desktop import x_server  # noqa: E402

# WebDriver can neither read the console nor answer the system's file dialog.
WATCH_PAGE = """
    window.loggedErrors = [];
    console.error = (...parts) => loggedErrors.push(parts.join(' '));
    addEventListener('error', (event) => loggedErrors.push(event.message));
    addEventListener('unhandledrejection', (event) => loggedErrors.push(String(event.reason)));
    addEventListener('securitypolicyviolation', (event) => loggedErrors.push(event.violatedDirective));
    addEventListener('click', (event) => {
        if (event.target.type !== 'file') return;
        event.preventDefault();
        if (!navigator.userActivation.isActive) loggedErrors.push('a file picker was opened outside a gesture');
    });"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


class WatchedPage:
    """A page with the browser's scripts put at its start, since WebDriver has no other way to run them first."""

    def __init__(self, page, scripts):
        self.page = page
        self.scripts = scripts

    def read_bytes(self):
        scripts = "".join(f"<script>{{{script}}}</script>" for script in self.scripts)
        return self.page.read_bytes().replace(b"<title>", scripts.encode() + b"<title>", 1)


class WindowedBrowser(Browser):
    """A subclass has connect(), which starts the browser and returns its driver."""

    def __init__(self, size=(1280, 800)):
        super().__init__()
        self.scripts = [WATCH_PAGE]
        self.earlier_errors = []
        self.originals = {}
        self.downloads.mkdir()
        with contextlib.ExitStack() as self.running:
            display = self.running.enter_context(x_server(f"{size[0] + 100}x{size[1] + 200}"))
            self.environment = {"PATH": os.environ["PATH"], "HOME": self.folder.name, "DISPLAY": display,
                                "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1", "GTK_IM_MODULE": "gtk-im-context-simple",
                                "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
            self.driver = self.connect(size)
            self.running = self.running.pop_all()

    def close(self):
        self.running.close()
        super().close()

    def start(self, *command):
        process = subprocess.Popen(command, env=self.environment, start_new_session=True, stdin=subprocess.DEVNULL,
                                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.running.callback(process.wait)
        self.running.callback(os.killpg, process.pid, signal.SIGKILL)

    def on_display(self, *command):
        """Runs a tool such as xdotool or setxkbmap, and returns what it printed."""
        return subprocess.run(list(map(str, command)), env=self.environment, capture_output=True, encoding="utf-8",
                              timeout=PATIENCE_SECONDS, check=True).stdout

    def focus_window(self, title):
        """There is no window manager to do it."""
        self.window = self.on_display("xdotool", "search", "--sync", "--onlyvisible", "--name", title).split()[0]
        self.on_display("xdotool", "windowfocus", "--sync", self.window)

    def before_each_page(self, script):
        self.scripts.append(script)

    def serve(self, page):
        return super().serve(WatchedPage(page, self.scripts))

    def visit(self, address):
        parts = urlsplit(address)
        if parts.scheme == "file":
            page = Path(url2pathname(parts.path))
            copy = page if page in self.originals else Path(self.folder.name, f"watched-{page.name}")
            copy.write_bytes(WatchedPage(self.originals.setdefault(copy, page), self.scripts).read_bytes())
            address = copy.as_uri() + "".join(address.partition("#")[1:])
        self.earlier_errors = self.errors()
        super().visit(address)

    def reload(self):
        self.earlier_errors = self.errors()
        super().reload()

    def errors(self):
        """What the page has logged or thrown since the last call."""
        errors, self.earlier_errors = self.earlier_errors, []
        return errors + self.run("return window.loggedErrors?.splice(0) ?? []")

    def drag(self, start, end):
        actions = ActionChains(self.driver, duration=0)
        pointer = actions.w3c_actions.pointer_action
        pointer.move_to_location(*map(round, start)).pointer_down()
        if end != start:
            pointer.move_to_location(*(round((a + b) / 2) for a, b in zip(start, end)))
            pointer.move_to_location(*map(round, end))
        pointer.pointer_up()
        actions.perform()

    def scroll(self, point, pixels):
        """By one notch of the X server's wheel."""
        self.on_display("xdotool", "mousemove", *self.on_screen(point), "click", 5 if pixels > 0 else 4)

    def on_screen(self, point):
        """WebKit's page fills its window, which is in the corner."""
        left, top = self.run("return [window.mozInnerScreenX ?? 0, window.mozInnerScreenY ?? 0]")
        return round(left + point[0]), round(top + point[1])

    def keys(self, *keys):
        # Sending keys to an element would first move its caret, and give it the focus.
        self.keys_at_focus(*keys)

    def set_clipboard(self, text):
        source = Path(self.folder.name, "clipboard.txt")
        source.write_text(text, "utf-8")
        self.start("xclip", "-quiet", "-selection", "clipboard", source)
        wait_for(lambda: self.clipboard() == text, lambda: "xclip did not take the clipboard")

    def clipboard(self):
        with contextlib.suppress(subprocess.CalledProcessError):
            return self.on_display("xclip", "-selection", "clipboard", "-out")
        return ""

    def drop(self, *paths):
        if any(path.is_dir() for path in paths):
            self.lacks("a dropped folder")
        self.run("""
            const dataTransfer = new DataTransfer();
            for (const [name, base64] of arguments[0]) {
                dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
            }
            dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));""",
                 [[path.name, base64.b64encode(path.read_bytes()).decode()] for path in paths])
