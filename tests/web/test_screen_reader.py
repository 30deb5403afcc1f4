"""The page as a screen reader meets it: by roles and names in Chromium's accessibility tree, and under axe-core."""
import re

from selenium.webdriver import Keys

from browser import PAGE, ROOT, wait_for
from page_case import PageCase, middle
from reader import Reader

AXE = ROOT / "build/axe/node_modules/axe-core/axe.min.js"

CHECKS = ["if (a.right <= b.left) return false;", "if (a.bottom <= b.top) return false;",
          "if (b.right <= a.left) return false;", "if (b.bottom <= a.top) return false;"]


class ReaderCase(PageCase):
    def setUp(self):
        super().setUp()
        self.reader = Reader(self.browser)
        # Frames are what these tests' time goes on, so there are few of them, and small ones.
        self.prefer(motion="reduce")
        self.browser.resize((1100, 600))

    def prefer(self, scheme="light", motion="no-preference"):
        self.browser.command("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-color-scheme", "value": scheme}, {"name": "prefers-reduced-motion", "value": motion}])

    def read_to_the_task(self):
        self.reader.press_until("Next$", "heading", "Your turn$")


class Chapter(ReaderCase):
    def answer(self, number):
        self.reader.set_value("textbox", "Your answer", number)
        self.reader.press("button", "Check$")

    def choose(self, *names):
        for name in names:
            self.reader.press("button", re.escape(name) + "$")

    def place(self, shape, **numbers):
        for field, number in numbers.items():
            self.reader.set_value("spinbutton", f"{field} of {shape}$", number)

    def nudge(self, shape, *keys):
        self.reader.focus("application", f"Move {shape}$")
        self.browser.keys(*keys)

    def fill_blanks(self):
        self.choose("b.bottom", "<=", "a.top")
        self.assertTrue(self.reader.find("button", "Blank 2, <=$"))
        self.choose("Check")

    def sort_lines(self, *starts):
        """A line that is pressed goes to the place that is pressed next."""
        for place, start in enumerate(starts, 1):
            if not self.reader.tree().all("button", f"Line {place}: {re.escape(start)}"):
                self.reader.press("button", rf"Line \d: {re.escape(start)}")
                self.reader.press("button", f"Line {place}:")
        self.choose("Check")

    def write_line(self):
        self.reader.set_value("textbox", "Your line", CHECKS[2])
        self.choose("Check")

    def write_function(self):
        self.choose("Check")
        wait_for(lambda: "without returning anything" in self.reader.said(), self.reader.said)
        self.reader.focus("textbox", "Your code")
        self.browser.keys(Keys.DOWN, Keys.DOWN, Keys.END, "\nconst a = edges(rectA), b = edges(rectB);\n",
                          "\n".join(CHECKS), "\nreturn true;")
        self.assertIn(f"\n  {CHECKS[3]}\n  return true;\n", self.reader.find("textbox", "Your code").value)
        self.choose("Check")

    def test_a_chapter_is_finished_through_the_accessibility_tree_alone(self):
        reader = self.reader
        tasks = {
            "Four numbers": lambda: self.answer(70),
            "One way to miss": lambda: self.nudge("A", Keys.SHIFT, *[Keys.LEFT] * 3),
            "Only touching": lambda: reader.press("button", "(?i)miss"),
            "The other side": lambda: self.choose("b.right <= a.left"),
            "Half a test": lambda: self.place("A", y=10, x=80),
            "The same, but downwards": lambda: self.choose("a.bottom <= b.top"),
            "Four ways to miss": lambda: self.place("A", x=130, y=60),
            "No fifth way": lambda: self.place("A", x=50, y=45),
            "A late complication": lambda: self.place("A", origin_x=30, origin_y=20),
            "By the feet": lambda: self.place("player", origin_x=20, origin_y=60),
            "Back to the corner": lambda: self.answer(130),
            "One comparison": self.fill_blanks,
            "The last word": lambda: self.sort_lines(*CHECKS),
            "Make it, then use it": lambda: self.sort_lines("const left", "const top", "const right", "const bottom"),
            "One whole check": self.write_line,
            "Your turn: two rectangles": self.write_function,
        }
        self.browser.open(PAGE.as_uri())
        reader.press("button", "Map$")
        reader.press("button", "Page 2: Four numbers")
        for title, solve in tasks.items():
            reader.press_until("Next", "heading", re.escape(title) + "$")
            self.read_to_the_task()
            solve()
            reader.find("heading", "✓ Done")
        reader.press_until("Next$", "button", "Next page")
        self.assertIn("Badge earned: rectangles", reader.find("region", "Lesson").text())
        reader.press("button", "Map$")
        done = [node.name for node in reader.find("dialog").all("button", "Page .*, done$")]
        self.assertEqual([re.sub(r"^Page \d+: |, done$", "", name) for name in done], list(tasks))


class Elements(ReaderCase):
    def test_the_lesson_the_shapes_and_the_code_are_read_in_order(self):
        self.open("#page=8")
        self.reader.press("button", "Next$")
        self.assertTrue(self.reader.find("banner").all("tab", "Course")[0].states["selected"])
        self.assertRegex(self.reader.find("main").text(), "(?s)" + ".*".join(map(re.escape, [
            "Four ways to miss", "Balthazar", "Check 1: A is left of B.", "You", "Does it miss twice?", "Next",
            "A is a rectangle with x 10, y 0, width 40, height 30.", "B is a rectangle with x 70, y 50",
            "MISS check 1 rejects", CHECKS[0], "50 <= 70"])))

    def test_the_two_focuses_follow_each_other_and_elements_last(self):
        self.open("#view=sandbox")
        self.reader.focus("button", "Present")
        self.assertEqual(self.settled()["focus"], "present")
        self.browser.keys(Keys.SHIFT, Keys.TAB)
        before = self.reader.focused()
        self.assertEqual(before.name, "Ask the class")
        self.browser.keys(Keys.F1)
        self.assertEqual((self.reader.focused().role, self.reader.focused().name), ("dialog", "Keys"))
        self.assertEqual(self.reader.tree().all("main"), [])
        self.browser.keys(Keys.ESCAPE)
        self.assertEqual(self.reader.focused().identity, before.identity)
        self.browser.keys("s")
        self.assertEqual(self.reader.focused().name, "Move A")
        self.browser.keys(Keys.RIGHT)
        self.assertIn("A is at 161, 40.", self.reader.said())
        self.reader.focus("spinbutton", "x of B")
        self.browser.keys(Keys.CONTROL, "a")
        self.browser.keys("120", Keys.TAB, Keys.DOWN)
        self.assertEqual(self.reader.focused().name, "y of B")
        self.assertEqual(self.settled()["shapes"][1]["text"], "rect:120,69,100,60")
        self.reader.set_value("spinbutton", "y of B", "2e9")
        self.assertEqual(self.reader.focused().value, 69)
        self.assertIn("beyond the limit", self.reader.said())

    def test_the_editor_is_a_text_area_that_is_read_and_edited_by_line(self):
        self.open("#view=code")
        self.reader.set_value("textbox", "Your code", "// año\nfunction f(a, b) {")
        self.reader.focus("textbox", "Your code")
        self.assertTrue(self.reader.focused().states["multiline"])
        self.browser.keys("\nreturn 1;\n}", Keys.UP, Keys.UP, Keys.UP, Keys.END, Keys.LEFT, Keys.BACKSPACE, "é")
        self.assertEqual(self.settled()["code"]["source"], "// aéo\nfunction f(a, b) {\n  return 1;\n}")
        self.browser.keys(Keys.CONTROL, "zz")
        self.assertEqual(self.reader.focused().value, "// año\nfunction f(a, b) {\n  return 1;\n}")
        self.browser.command("Input.imeSetComposition", text="´", selectionStart=1, selectionEnd=1)
        self.settled()
        self.browser.command("Input.insertText", text="ó")
        self.assertRegex(self.settled()["code"]["source"], "^// añóo\n")
        self.browser.keys(Keys.ESCAPE, Keys.TAB)
        self.assertEqual(self.reader.focused().name, "Check")

    def test_a_slider_is_set_and_what_is_out_of_sight_is_brought_in(self):
        self.open("#view=games")
        for _ in range(3):
            self.reader.press("button", "One step forward")
        self.reader.set_value("slider", "Step", 1)
        self.assertEqual(self.settled()["game"]["step"], 1)
        self.reader.press("tab", "Corner cases")
        self.assertGreater(self.settled()["controls"]["case.30"][1], 600)
        name = next(each["label"] for each in self.state()["roles"] if each["id"] == "case.30")
        self.reader.focus("button", re.escape(name))
        self.assertLess(self.settled()["controls"]["case.30"][3], 600)
        self.reader.call(self.reader.find("heading", r"\d+ corner cases"), "function () { this.scrollIntoView(); }")
        self.until(lambda state: state["controls"]["case.30"][1] > 600)

    def test_elements_lie_over_their_pictures_and_leave_the_pointer_alone(self):
        self.browser.resize((1100, 600), pixel_ratio=2)
        spot = middle(self.open("#view=sandbox")["controls"]["view.games"])
        found = self.browser.run("return document.elementFromPoint(...arguments).textContent", *(at / 2 for at in spot))
        self.assertEqual(found, "Games")
        # The first finger comes down on the shape's element, and drags the shape all the same.
        self.browser.touch(*([point] for point in self.grip_and_target()))
        self.assertTrue(self.settled()["hit"])
        self.reader.focus("button", "Present")
        self.browser.touch([middle(self.settled()["controls"]["ask"])])
        self.assertTrue(self.settled()["asking"])
        self.reader.focus("button", "Present")
        self.browser.click(spot)
        self.assertEqual(self.settled()["view"], "games")


class Axe(ReaderCase):
    def violations(self):
        self.settled()
        return self.browser.run("""return axe.run({ resultTypes: ['violations'] }).then((results) =>
            results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`))""")

    def test_no_view_or_dialog_breaks_a_rule(self):
        self.open("#page=8")
        self.browser.run(AXE.read_text("utf-8"))
        self.read_to_the_task()
        self.assertEqual(self.violations(), [])
        views = [("tab", tab.name) for tab in self.reader.find("banner").all("tab")[1:]]
        self.assertEqual(len(views), 5)
        for role, name in [("button", "Map"), ("button", "Hand in…"), ("button", "Close"), *views,
                           ("button", "Keys"), ("button", "Close"), ("button", "Menu"), ("button", "Teacher's desk"),
                           ("tab", "Write pages"), ("button", "The example.*"), ("tab", "Shapes"),
                           ("tab", "Plans and worksheets"), ("button", "New plan")]:
            self.reader.press(role, name + "$")
            self.assertEqual(self.violations(), [], name)
        self.browser.resize((390, 800))
        self.browser.run("location.hash = 'page=13'")
        self.until(lambda state: state["page"] == 13)
        self.assertEqual(self.violations(), [])
        self.browser.run("document.querySelector('#mirror button').textContent = ''")
        self.assertRegex("".join(self.violations()), "^button-name")


class Cost(ReaderCase):
    def test_the_mirror_is_left_alone_at_rest_and_changed_only_in_part_by_a_drag(self):
        self.open("#view=sandbox")
        grip, target = self.grip_and_target()
        self.browser.run("""window.changed = new Set();
            new MutationObserver((records) => records.forEach(({ target }) => changed.add(target))).observe(
                document.getElementById('mirror'), { subtree: true, childList: true, attributes: true });
            dispatchEvent(new Event('resize'));""")
        self.settled()
        self.assertEqual(self.browser.run("return changed.size"), 0)
        self.browser.drag(grip, target)
        self.assertTrue(self.settled()["hit"])
        self.assertRegex(self.reader.said(), r"A is at \d+, \d+")
        changed, every = self.browser.run("return [changed.size, document.querySelectorAll('#mirror *').length]")
        self.assertLess(changed, every / 2)


class SystemSettings(ReaderCase):
    def test_dark_mode_and_reduced_motion_follow_the_system_until_they_are_chosen(self):
        self.prefer("dark", "reduce")
        self.assertEqual((self.open()["theme"], self.state()["reduces_motion"]), ("dark", True))
        self.prefer("light", "no-preference")
        self.until(lambda state: (state["theme"], state["reduces_motion"]) == ("light", False))
        self.reader.press("button", "Menu")
        self.assertEqual(self.reader.find("button", "System").states["pressed"], "true")
        self.reader.press("button", "Dark")
        self.reader.press("checkbox", "Reduce motion")
        self.until(lambda state: state["reduces_motion"] and state["saved"])
        self.assertEqual((self.open()["theme"], self.state()["reduces_motion"]), ("dark", True))
        self.reader.press("button", "Menu")
        self.reader.press("button", "System")
        self.assertEqual(self.settled()["theme"], "light")

    def test_the_page_is_in_the_chosen_language_and_an_untranslated_lesson_in_its_own(self):
        def language_of(node):
            return self.reader.call(node, "function () { return this.closest('[lang]').lang; }")

        self.open("#page=100")
        self.assertEqual(language_of(self.reader.find("button", "Next$")), "en")
        self.browser.run("location.hash = 'language=es'")
        self.assertEqual(language_of(self.reader.find("button", "Siguiente$")), "es")
        self.assertEqual(language_of(self.reader.find("region", "Lección").all("paragraph")[-1]), "en")
        self.assertEqual(self.browser.run("return document.getElementById('live-dialogue').lang"), "en")
