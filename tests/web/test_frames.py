"""The page in a frame of someone else's, embedded just as docs/embedding.md says."""
import contextlib
import json
import re

from selenium.webdriver import Keys

from browser import PAGE, ROOT, wait_for
from page_case import PageCase, middle

MANUAL = (ROOT / "docs/embedding.md").read_text("utf-8")
ONE_PAGE, ONE_SCENE = re.findall("<iframe src.*?</iframe>", MANUAL, re.DOTALL)
OUTER_PAGE = """<!DOCTYPE html><link rel="icon" href="data:,"><title>A learning platform</title>
    <body style="margin: 0"><input id="top" autofocus><div style="height: 1500px"></div>
    <button id="before">Before</button>{}<button id="after">After</button><div style="height: 1500px"></div>"""


class Frames(PageCase):
    def embed(self, frame, same_origin=False):
        inner = self.browser.serve(PAGE)
        outer = inner if same_origin else self.browser.serve(PAGE)
        outer.others["/outer"] = self.folder / "outer.html"
        outer.others["/outer"].write_text(OUTER_PAGE.format(frame.replace('src="', f'src="{inner.origin}/')))
        self.browser.visit(outer.origin + "/outer")
        wait_for(lambda: self.run_inside("return Boolean(window.hitboxState)"), lambda: "it did not start")

    @contextlib.contextmanager
    def inside(self):
        driver = self.browser.driver
        driver.switch_to.frame(driver.find_element("css selector", "iframe"))
        try:
            yield
        finally:
            self.browser.leave_frame()

    def run_inside(self, script):
        with self.inside():
            return self.browser.run(script)

    def state(self):
        return json.loads(self.run_inside("return hitboxState()"))

    def settled(self):
        return self.until(lambda state: state["steady"])

    def scroll_to_frame(self):
        self.browser.run("document.getElementById('top').blur(); document.getElementById('before').scrollIntoView()")
        # A frame's place reaches whatever routes the pointer only once it has been painted there.
        self.browser.run("return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def on_outer_page(self, point):
        left, top = self.browser.run("const box = document.querySelector('iframe').getBoundingClientRect(); "
                                     "return [box.left, box.top]")
        return point[0] + left, point[1] + top

    def press(self, *controls):
        for control in controls:
            state = self.until(lambda state: state["steady"] and control in state["controls"])
            self.browser.click(self.on_outer_page(middle(state["controls"][control])))

    def press_in_dialog(self, name):
        self.browser.click(self.on_outer_page(middle(self.run_inside(f"""
            const box = document.querySelector('#other-way [name={name}]').getBoundingClientRect();
            return [box.left, box.top, box.right, box.bottom];"""))))

    def dialog_text(self):
        return self.run_inside("return document.getElementById('other-way')?.textContent")

    def until_outer_focus(self, name):
        def focus():
            return self.browser.run("return document.activeElement.id || document.activeElement.localName")
        wait_for(lambda: focus() == name, focus)

    def test_one_page_leaves_the_focus_and_the_scrolling_alone_and_lets_tab_through(self):
        self.embed(ONE_PAGE)
        self.assertEqual(self.state()["page"], 3)
        self.browser.keys_at_focus("mine")
        self.assertEqual(self.browser.run("return [document.activeElement.value, scrollY]"), ["mine", 0])

        self.browser.keys_at_focus(Keys.TAB, Keys.TAB)
        stops = [control["id"] for control in self.settled()["roles"] if control["enabled"]]
        self.until(lambda state: state["focus"] == stops[0])
        self.browser.keys_at_focus(Keys.SHIFT, Keys.TAB)
        self.until_outer_focus("before")
        self.browser.keys_at_focus(Keys.TAB)
        self.until(lambda state: state["focus"] == stops[0])
        self.browser.keys_at_focus(Keys.TAB * (len(stops) - 1))
        self.until(lambda state: state["focus"] == stops[-1])
        self.browser.keys_at_focus(Keys.TAB)
        self.until_outer_focus("after")
        self.browser.keys_at_focus(Keys.SHIFT, Keys.TAB)
        self.until(lambda state: state["focus"] == stops[-1])

        self.scroll_to_frame()
        scrolled = self.browser.run("return scrollY")
        self.press("view.sandbox")
        self.until(lambda state: state["view"] == "sandbox")
        before = self.settled()["shapes"]
        self.browser.keys_at_focus("s", Keys.ARROW_DOWN, Keys.PAGE_DOWN, Keys.END)
        self.until(lambda state: state["shapes"][0]["text"] != before[0]["text"])
        self.assertEqual(self.browser.run("return scrollY"), scrolled)

    def test_one_scene_lets_the_wheel_pass_until_it_is_used_and_saves(self):
        self.embed(ONE_SCENE)
        self.scroll_to_frame()
        before = self.settled()
        self.assertEqual([shape["text"].split("=")[-1] for shape in before["shapes"]],
                         ["rect:0,0,80,60", "circle:130,40,30"])
        scrolled = self.browser.run("return scrollY")
        self.browser.scroll(self.on_outer_page(middle(before["controls"]["canvas"])), 100)
        wait_for(lambda: self.browser.run("return scrollY") > scrolled, lambda: "the outer page did not scroll")
        self.assertEqual(self.state()["zoom"], before["zoom"])

        self.embed(ONE_SCENE)
        self.scroll_to_frame()
        self.browser.drag(*map(self.on_outer_page, self.grip_and_target()))
        self.until(lambda state: state["hit"])
        self.browser.keys_at_focus(Keys.CONTROL, "s")
        self.assertIn("circle", self.browser.downloaded("*.toml").read_text("utf-8"))
        self.assertIn("No download?", wait_for(self.dialog_text, lambda: "no dialog"))
        self.press_in_dialog("arrived")
        wait_for(lambda: not self.dialog_text(), self.dialog_text)
        self.press("canvas.share", "share.png")
        self.browser.downloaded("*.png")
        self.assertIsNone(self.dialog_text())

    def test_without_allow_downloads_saving_says_so_and_offers_the_text(self):
        self.embed(ONE_SCENE.replace(" allow-downloads", ""), same_origin=True)
        self.scroll_to_frame()
        self.press("scene.save")
        self.assertIn("does not let Hitbox save", wait_for(self.dialog_text, lambda: "no dialog"))
        self.press_in_dialog("copy")
        wait_for(lambda: 'kind = "circle"' in self.browser.clipboard(), self.browser.clipboard)
        self.browser.keys_at_focus(Keys.ESCAPE)
        wait_for(lambda: not self.dialog_text(), self.dialog_text)
        self.browser.keys_at_focus(Keys.ALT, "1")
        self.until(lambda state: state["view"] == "course")
        self.assertEqual(list(self.browser.downloads.glob("*")), [])

    def test_with_only_scripts_allowed_it_says_what_is_missing_and_still_checks_code(self):
        self.embed(re.sub(' allow=".*?"| allow-same-origin| allow-downloads', "", ONE_SCENE))
        self.scroll_to_frame()
        self.assertIn("browser storage", " ".join(self.settled()["messages"]))
        self.press("view.code", "code.check")
        self.until(lambda state: state["code"]["verdict"] == "fails")
        self.browser.keys_at_focus(Keys.CONTROL, "s")
        self.assertIn("No download?", wait_for(self.dialog_text, lambda: "no dialog"))
        self.assertIn("rectsCollide", self.run_inside("return document.querySelector('#other-way textarea').value"))
        # The browser's own complaint about the download.
        self.assertEqual([error for error in self.browser.errors() if "allow-downloads" not in error], [])
