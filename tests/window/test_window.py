"""The real window, with real pointer and key input."""
import os
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from desktop import Window, middle, x_server

HITBOX = os.environ["HITBOX"]


class RealWindow(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.display = cls.enterClassContext(x_server())

    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def open(self, *arguments):
        window = Window(HITBOX, self.display, self.home, *arguments)
        self.addCleanup(window.close)
        return window

    def test_drag_from_miss_to_touching_to_hit_and_undo(self):
        window = self.open("rect:0,0,40,40", "rect:100,0,40,40")
        state = window.settle()
        self.assertFalse(state["hit"])
        x, y = middle(state["shapes"][0]["box"])
        with window.holding(x, y):
            window.move(x + 60 * state["zoom"] - 3, y)
            touching = window.until(lambda now: now["exactly_touching"])
            self.assertEqual((touching["shapes"][0]["text"], touching["hit"]), ("rect:60,0,40,40", False))
            window.move(x + 61 * state["zoom"] + 4, y)
            self.assertEqual(window.until(lambda now: now["hit"])["shapes"][0]["text"], "rect:61,0,40,40")
        window.xdotool("key", "ctrl+z")
        window.until(lambda now: now["shapes"][0]["text"] == "rect:0,0,40,40")
        window.xdotool("key", "ctrl+y", "Left", "Left")
        window.until(lambda now: now["shapes"][0]["text"] == "rect:59,0,40,40")

    def test_an_origin_is_dragged_with_either_effect(self):
        window = self.open("rect:0,0,40,40", "rect:100,0,40,40")
        window.click("canvas.show")
        window.click("overlay.origins")
        window.until(lambda now: any(control["id"] == "overlay.origins" and control["selected"] for control in now["roles"]))
        window.xdotool("key", "Escape")
        window.until(lambda now: now["dialog"] == "")
        shape = window.settle()["shapes"][0]
        with window.holding(*shape["origin"]):
            window.move(middle(shape["box"])[0], shape["box"][3])
        feet = window.until(lambda now: now["shapes"][0]["text"] == "rect:20,40,40,40,20,40")["shapes"][0]
        self.assertEqual(feet["box"], shape["box"])
        window.click("origin.keeps.1")
        with window.holding(*feet["origin"]):
            window.move(*middle(shape["box"]))
        window.until(lambda now: now["shapes"][0]["text"] == "rect:20,40,40,40,20,20")

    def test_the_wheel_zooms_at_the_pointer_and_pointing_lights_the_code(self):
        window = self.open("rect:0,0,40,40", "rect:100,0,40,40")
        before = window.settle()
        x, y = before["shapes"][0]["box"][2], middle(before["shapes"][0]["box"])[1]
        window.move(x, y)
        window.until(lambda now: now["lit"])
        window.xdotool("click", 4)
        self.assertAlmostEqual(window.until(lambda now: now["zoom"] > before["zoom"])["shapes"][0]["box"][2], x, delta=1)

    def test_a_finished_task_survives_a_kill(self):
        window = self.open()
        window.xdotool("key", *["space"] * 12)
        window.until(lambda now: now["task"] == "open")
        state = window.settle()
        with window.holding(*middle(state["shapes"][0]["box"])):
            window.move(*middle(state["shapes"][1]["box"]))
        window.until(lambda now: now["task"] == "solved")
        window.xdotool("key", "m")
        window.click("page.2")
        window.until(lambda now: now["page"] == 2)
        window.xdotool("key", "space")
        window.until(lambda now: now["turns"] == 2 and now["saved"])
        window.close()
        resumed = self.open().settle()
        self.assertEqual((resumed["page"], len(resumed["done"]), len(resumed["badges"])), (2, 1, 1))

    def test_a_class_that_is_named_opens_at_the_desk(self):
        sample_class = Path(__file__).resolve().parents[2] / "scripts/sample_class.py"
        subprocess.run([sys.executable, "-B", sample_class, self.home / "class.zip"], check=True)
        state = self.open("class.zip").until(lambda now: "class.tab.grid" in now["controls"])
        self.assertIn("24 learners", [control["label"] for control in state["roles"]])

    def test_a_screenshot_has_the_asked_size_and_saves_nothing_else(self):
        subprocess.run([HITBOX, "--page", "2", "--screenshot", "shot.png", "--size", "1500x900"], check=True, cwd=self.home,
                       env=dict(os.environ, DISPLAY=self.display, XDG_DATA_HOME=str(self.home)))
        self.assertEqual(struct.unpack(">II", (self.home / "shot.png").read_bytes()[16:24]), (1500, 900))
        self.assertEqual(os.listdir(self.home), ["shot.png"])


if __name__ == "__main__":
    unittest.main()
