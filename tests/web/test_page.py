"""The page's dealings with the browser: network, pixels, sleep, touch, full screen and files."""
import struct
import subprocess
import sys
import time

from selenium.webdriver import Keys

from chromium import PAGE, ROOT, wait_for
from page_case import PageCase, middle

EXAMPLE_COURSE = ROOT / "lessons/example"
SCENE = '[[shape]]\nname = "ящик"\nkind = "circle"\nx = 1\ny = 2\nradius = 3\n'


class Page(PageCase):
    def test_it_is_one_small_file(self):
        self.assertLess(PAGE.stat().st_size, 4_000_000)
        host = self.browser.serve(PAGE)
        self.browser.open(host.origin + "/hitbox.html")
        for view in ("sandbox", "cases", "practice", "games", "code", "course"):
            self.press(f"view.{view}")
            self.assertEqual(self.settled()["view"], view)
        self.assertEqual(host.requests, ["/hitbox.html"])

    def test_it_draws_on_the_screens_own_pixels(self):
        self.open()
        for size, ratio, pixels in (((1200, 720), 1.25, [1500, 900]), ((1024, 768), 2, [2048, 1536])):
            self.browser.resize(size, ratio)
            wait_for(lambda: self.browser.run("const c = document.querySelector('canvas'); return [c.width, c.height]")
                     == pixels, lambda: pixels)
            grip, _ = self.grip_and_target()
            red, _, blue, _ = self.browser.colour_at(grip)
            self.assertGreater(red, blue + 10, "A is drawn in orange")
        self.browser.drag(*self.grip_and_target())
        self.assertTrue(self.settled()["hit"])

    def test_it_draws_nothing_when_idle(self):
        self.open()
        self.until(lambda state: state["saved"])
        drawn = self.browser.run("return frameCount.drawn")
        time.sleep(1)
        self.assertEqual(self.browser.run("return frameCount.asked"), drawn)

    def test_without_webgl_it_says_so(self):
        self.browser.before_each_page("HTMLCanvasElement.prototype.getContext = () => null")
        self.browser.visit(PAGE.as_uri())
        wait_for(lambda: "needs WebGL" in self.browser.text_of("message"), lambda: self.browser.text_of("message"))

    def test_a_finger_taps_and_drags(self):
        self.browser.touch([middle(self.open()["controls"]["view.sandbox"])])
        self.until(lambda state: state["view"] == "sandbox")
        grip, target = self.grip_and_target()
        self.browser.touch([grip], [middle(grip + target)], [target])
        self.until(lambda state: state["hit"])

    def test_a_phone_keeps_its_text_size_and_does_the_first_task_by_touch(self):
        self.browser.resize((390, 720), 2)
        self.assertEqual(self.open()["em"], 32)
        while self.settled()["task"] == "coming":
            turns = self.state()["turns"]
            self.browser.touch([middle(self.state()["controls"]["lesson.next"])])
            self.until(lambda state: state["turns"] > turns)
        grip, target = self.grip_and_target()
        self.browser.touch([grip], [middle(grip + target)], [target])
        self.until(lambda state: state["task"] == "solved")

    def test_a_pinch_zooms_and_moves_no_shape(self):
        before = self.open("#view=sandbox")
        (x, y), _ = self.grip_and_target()
        self.browser.touch(*([(x - reach, y), (x + 30 + reach, y)] for reach in (0, 10, 20, 30)))
        self.until(lambda state: state["zoom"] > before["zoom"] * 2)
        self.assertEqual(self.settled()["shapes"][0]["text"], before["shapes"][0]["text"])

    def test_presenting_ends_when_the_browser_leaves_full_screen(self):
        self.open()
        self.browser.keys(Keys.F5)
        wait_for(lambda: self.browser.run("return Boolean(document.fullscreenElement)"), self.state)
        self.assertTrue(self.settled()["presenting"])
        self.browser.run("return document.exitFullscreen()")
        self.until(lambda state: not state["presenting"])


class Files(PageCase):
    def assert_example_course(self):
        self.until(lambda state: state["page"] == 10)
        self.assertIn(self.state()["title"], (EXAMPLE_COURSE / "010-first.md").read_text("utf-8"))

    def test_a_dropped_scene_opens_and_saves_again(self):
        self.open()
        (self.folder / "dropped.toml").write_text(SCENE, "utf-8")
        self.browser.drop(self.folder / "dropped.toml")
        self.until(lambda state: state["shapes"][0]["text"] == "ящик=circle:1,2,3")
        self.press("scene.save")
        self.assertIn('name = "ящик"', self.browser.downloaded("*.toml").read_text("utf-8"))

    def test_a_bad_or_huge_file_gets_a_message(self):
        self.open()
        for name, text, cause in (("bad.toml", "[[shape]\n", "bad.toml:1"), ("huge.toml", "#" * 3_000_000, "1 MB")):
            (self.folder / name).write_text(text)
            self.browser.drop(self.folder / name)
            self.until(lambda state: cause in " ".join(state["messages"]))

    def test_the_canvas_exports_as_png(self):
        left, top, right, bottom = self.open("#view=sandbox")["controls"]["canvas"]
        self.press("canvas.share", "share.png")
        width, height = struct.unpack_from(">II", self.browser.downloaded("*.png").read_bytes(), 16)
        self.assertAlmostEqual(width, right - left, delta=1)
        self.assertAlmostEqual(height, bottom - top, delta=1)

    def test_a_teacher_opens_a_folder_of_lessons(self):
        self.open()
        self.press("menu", "menu.course")
        self.choose_file(EXAMPLE_COURSE)
        self.assert_example_course()

    def test_a_teacher_is_warned_of_the_pages_that_a_folder_does_not_read(self):
        course = self.folder / "mine"
        (course / "ch2").mkdir(parents=True)
        for name in ("1.MD", "2.markdown", "ch2/3.md"):
            (course / name).write_text("+++\nnumber = 1\ntitle = 'Mine'\n+++\nyou: 2 &times; 3\n")
        (course / "~$1.md").write_bytes(b"\x05\xff")
        self.open()
        self.press("menu", "menu.course")
        self.choose_file(course)
        state = self.until(lambda state: state["title"] == "Mine")
        self.assertEqual([message.split(": ")[:2] for message in state["messages"]],
                         [["2.markdown:1", "warning"], ["ch2/3.md:1", "warning"]])

    def test_a_teacher_packs_a_course_into_the_page(self):
        page = self.folder / "packed.html"
        subprocess.run([sys.executable, ROOT / "cmake/pack_page.py", "--program", PAGE.with_suffix(".js"), "--licences",
                        PAGE.with_name("licences.txt"), "--course", EXAMPLE_COURSE, "--output", page], check=True)
        self.open(page=page)
        self.assert_example_course()
