"""The window under Wayland at scale 2: Weston, itself a window of a private X server, so that xdotool can drive it.

HITBOX is the program, and HITBOX_GLFW the folder of a libglfw.so.3 that speaks Wayland.
"""
import os
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "window"))
from desktop import PATIENCE_SECONDS, Window, middle, x_server  # noqa: E402

SCALE = 2
WIDTH, HEIGHT = 1800, 1200  # The screen, in pixels.


class WaylandWindow(Window):
    """xdotool sees only Weston, which covers the X server's screen."""

    def __init__(self, display, home, *arguments):
        self.state_file = home / "state.json"
        self.environment = {"PATH": os.environ["PATH"], "DISPLAY": display}
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--class", "Weston").split()[0]
        self.xdotool("windowfocus", "--sync", self.id)
        self.process = subprocess.Popen([os.environ["HITBOX"], *arguments], cwd=home, env={
            "HOME": home, "XDG_RUNTIME_DIR": home, "WAYLAND_DISPLAY": "weston", "LC_ALL": "C.UTF-8",
            "LD_LIBRARY_PATH": os.environ["HITBOX_GLFW"], "HITBOX_STATE_FILE": self.state_file})

    def size_once(self, holds):
        return self.until(lambda state: state["steady"] and holds(state))["size"]


class Wayland(unittest.TestCase):
    def start(self, *arguments):
        home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        display = self.enterContext(x_server(f"{WIDTH}x{HEIGHT}"))
        (home / "weston.ini").write_text("[shell]\nstartup-animation=none\npanel-position=none\n")
        weston = self.enterContext(subprocess.Popen(
            ["weston", "--backend=x11-backend.so", "--use-pixman", "--socket=weston", f"--config={home}/weston.ini",
             f"--width={WIDTH // SCALE}", f"--height={HEIGHT // SCALE}", f"--scale={SCALE}"],
            env={"PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home, "DISPLAY": display},
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))
        self.addCleanup(weston.terminate)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (home / "weston").exists():
            self.assertLess(time.monotonic(), deadline, "Weston did not start")
            time.sleep(0.02)
        window = WaylandWindow(display, home, *arguments)
        self.addCleanup(window.close)
        return window

    def present_and_leave(self, window, size):
        for _ in range(3):
            window.xdotool("key", "F5")
            window.size_once(lambda state: state["presenting"] and state["size"] == [WIDTH, HEIGHT])
            window.xdotool("key", "Escape")
            window.size_once(lambda state: not state["presenting"] and state["size"] == size)

    def test_the_window_fits_the_screen_and_comes_back_from_full_screen(self):
        window = self.start()
        size = window.size_once(lambda state: state["size"][0] > WIDTH / SCALE)
        self.assertLessEqual(size[0], WIDTH)
        self.assertLess(size[1], HEIGHT)
        self.present_and_leave(window, size)

    def test_size_is_in_pixels(self):
        window = self.start("--size", "1400x1000")
        window.size_once(lambda state: state["size"] == [1400, 1000])
        self.present_and_leave(window, [1400, 1000])

    def test_a_window_larger_than_the_screen_survives_full_screen(self):
        window = self.start("--size", "2000x1400")
        window.size_once(lambda state: state["size"] == [2000, 1400])
        for _ in range(3):
            window.xdotool("key", "F5")
            window.size_once(lambda state: state["presenting"] and state["size"] == [WIDTH, HEIGHT])
            window.xdotool("key", "Escape")
            window.size_once(lambda state: not state["presenting"] and state["size"] != [WIDTH, HEIGHT])

    def test_an_impatient_f5_does_no_harm(self):
        window = self.start()
        window.settle()
        window.xdotool("key", "--delay", 30, *["F5"] * 8, "alt+2")
        window.size_once(lambda state: state["view"] == "sandbox" and not state["presenting"])
        window.xdotool("key", "F5")
        window.size_once(lambda state: state["presenting"] and state["size"] == [WIDTH, HEIGHT])

    def test_it_starts_in_full_screen_and_the_pointer_is_where_it_seems(self):
        window = self.start("--present", "--view", "sandbox")
        state = window.until(lambda state: state["steady"] and state["size"] == [WIDTH, HEIGHT])
        a, b = (shape["box"] for shape in state["shapes"][:2])
        with window.holding(middle(a)[0] + (a[2] - a[0]) / 5, middle(a)[1] + (a[3] - a[1]) / 5):
            window.move(*middle(b))
            window.until(lambda state: state["hit"])
        window.xdotool("key", "F5")
        window.size_once(lambda state: not state["presenting"] and state["size"][1] < HEIGHT)


if __name__ == "__main__":
    unittest.main()
