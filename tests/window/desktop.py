"""Runs the real window on a private X server, and drives it with xdotool."""
import contextlib
import json
import os
import subprocess
import time

PATIENCE_SECONDS = 60  # Only turns a hang into a failure.


@contextlib.contextmanager
def x_server(size="1280x720"):
    reading, writing = os.pipe()
    server = subprocess.Popen(["Xvfb", "-displayfd", str(writing), "-noreset", "-nolisten", "tcp", "-screen", "0", size + "x24"],
                              pass_fds=[writing], stderr=subprocess.DEVNULL)
    os.close(writing)
    try:
        with os.fdopen(reading) as announcement:
            yield ":" + announcement.readline().strip()
    finally:
        server.terminate()
        server.wait()


def middle(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


class Window:
    def __init__(self, program, display, home, *arguments):
        self.state_file = home / "state.json"
        self.state_file.unlink(missing_ok=True)
        self.environment = dict(os.environ, LC_ALL="C.UTF-8", LANGUAGE="en", DISPLAY=display, XDG_DATA_HOME=str(home), XDG_CONFIG_HOME=str(home),
                                HITBOX_STATE_FILE=str(self.state_file))
        self.environment.pop("WAYLAND_DISPLAY", None)
        self.process = subprocess.Popen([program, "--size", "1280x720", *arguments], env=self.environment, cwd=home)
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--pid", self.process.pid).split()[0]
        self.xdotool("windowfocus", "--sync", self.id)
        self.settle()

    def close(self):
        self.process.kill()
        self.process.wait()

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.environment, check=True, text=True,
                              capture_output=True, timeout=PATIENCE_SECONDS).stdout

    def until(self, holds):
        deadline, state = time.monotonic() + PATIENCE_SECONDS, None
        while time.monotonic() < deadline and self.process.poll() is None:
            with contextlib.suppress(FileNotFoundError, KeyError):
                state = json.loads(self.state_file.read_text())
                if holds(state):
                    return state
            time.sleep(0.01)
        raise AssertionError(f"the window never got there; its last state was {state}")

    def settle(self):
        """The state once the layout has stopped moving."""
        return self.until(lambda state: state["steady"])

    def move(self, x, y):
        self.xdotool("mousemove", "--window", self.id, round(x), round(y))

    def click(self, control):
        self.move(*middle(self.until(lambda state: state["steady"] and control in state["controls"])["controls"][control]))
        self.xdotool("click", 1)

    @contextlib.contextmanager
    def holding(self, x, y):
        self.move(x, y)
        self.xdotool("mousedown", 1)
        try:
            yield
        finally:
            self.xdotool("mouseup", 1)
