"""Pictures in the browser: dropped, chosen, kept in its small storage, and in a teacher's course."""
import base64
import shutil
import subprocess
import sys

from chromium import PAGE, ROOT
from page_case import PageCase

BLOCK = ROOT / "tests/fixtures/images/rgba.png"
LESSON = """+++
number = 1
title = "Mine"
shapes = ["rect:0,0,8,6"]
[[picture]]
shape = "a"
file = "art/My block.PNG"
alt = "A block"
+++
You: Hello.
"""


def pictures(state):
    return [shape["picture"] for shape in state["shapes"] if "picture" in shape]


class Pictures(PageCase):
    def largest_png(self, name):
        path = self.folder / name
        path.write_bytes((BLOCK.read_bytes() + name.encode()).ljust(2 * 1024 * 1024, b"\0"))
        return path

    def course(self):
        course = self.folder / "mine"
        (course / "art").mkdir(parents=True)
        (course / "1.md").write_text(LESSON)
        shutil.copy(BLOCK, course / "art/My block.PNG")
        shutil.copy(BLOCK, course / "art/answers.png")
        return course

    def test_a_chosen_picture_is_saved_and_exported_with_its_scene(self):
        self.open("#view=sandbox")
        self.press("add.picture")
        self.choose_file(BLOCK)
        self.until(lambda state: pictures(state) == ["rgba.png"])
        self.press("canvas.share", "share.svg")
        self.assertIn(base64.b64encode(BLOCK.read_bytes()), self.browser.downloaded("*.svg").read_bytes())
        self.press("canvas.share", "share.link")
        self.until(lambda state: "cannot carry pictures" in " ".join(state["messages"]))

    def test_the_largest_survives_a_reload_and_a_second_is_said_not_to(self):
        self.open()
        self.browser.drop(self.largest_png("one.png"))
        self.until(lambda state: pictures(state) == ["one.png"] and state["saved"])
        self.browser.reload()
        self.until(lambda state: pictures(state) == ["one.png"])
        self.browser.drop(self.largest_png("two.png"))
        self.until(lambda state: "no room to keep the picture 'two.png'" in " ".join(state["messages"]))
        self.press("canvas.share", "share.save")
        saved = self.browser.downloaded("*.toml")
        self.browser.reload()
        self.until(lambda state: pictures(state) == ["one.png"])
        self.browser.drop(saved)
        self.until(lambda state: pictures(state) == ["one.png", "two.png"])

    def test_a_dropped_folder_brings_its_pictures_where_the_browser_reads_it(self):
        course = self.course()
        self.open()
        self.browser.drop(course)
        self.until(lambda state: "open it from the menu" in " ".join(state["messages"]))
        host = self.browser.serve(PAGE)
        self.browser.open(host.origin + "/hitbox.html")
        self.browser.drop(course)
        self.until(lambda state: pictures(state) == ["My block.PNG"])
        self.settled()
        self.assertEqual(self.browser.text_of("live-pictures"), "The picture on A: A block.")

    def test_a_packed_course_has_only_the_pictures_that_it_uses(self):
        page = self.folder / "packed.html"
        subprocess.run([sys.executable, ROOT / "cmake/pack_page.py", "--program", PAGE.with_suffix(".js"), "--licences",
                        PAGE.with_name("licences.txt"), "--course", self.course(), "--output", page], check=True)
        self.assertNotIn("answers.png", page.read_text("utf-8"))
        self.assertEqual(pictures(self.open(page=page)), ["My block.PNG"])
