"""Python in the browser: hitbox-python.html, opened as a file, and what the plain page says instead."""
from chromium import PAGE, wait_for
from page_case import PageCase

PYTHON_PAGE = PAGE.with_name("hitbox-python.html")
PROGRESS_IS_SHOWN = "return !document.getElementById('unpacking').hidden"


class Python(PageCase):
    def check(self, source, verdict):
        path = self.folder / f"{verdict}.py"
        path.write_text(source, "utf-8")
        self.press("code.open")
        self.choose_file(path)
        return lambda: self.until(lambda state: state["code"]["verdict"] == verdict)["code"]

    def test_it_unpacks_when_needed_then_judges_and_keeps_the_time_limit(self):
        self.open("#view=code", PYTHON_PAGE)
        self.press("your.language.1")
        self.assertIn("def rects_collide", self.settled()["code"]["source"])
        self.assertFalse(self.browser.run(PROGRESS_IS_SHOWN))

        result = self.check(
            "import math\ndef hit(a, b):\n    math.hypot = 0\n    return not a.colliderect(b)\n", "fails")
        wait_for(lambda: self.browser.run(PROGRESS_IS_SHOWN), lambda: "no progress was shown")
        self.assertEqual(result()["mistake"], "inverted")
        # The learner's own lines unpack a Python of their own after the verdict.
        wait_for(lambda: not self.browser.run(PROGRESS_IS_SHOWN), lambda: "the progress stays")

        self.check("import math\ndef hit(a, b):\n    return math.hypot(1, 0) and a.colliderect(b)\n", "passes")()
        self.assertIn("time limit", self.check("def hit(a, b):\n    while a:\n        pass\n", "error")()["message"])

    def test_a_game_is_played_on_the_learners_function(self):
        self.open("#view=code", PYTHON_PAGE)
        self.press("your.language.1")
        self.check("def hit(a, b):\n    return a.colliderect(b)\n", "passes")()
        self.press("own.play", "game.step")
        self.until(lambda state: state["game"]["step"] == 1)

    def test_the_plain_page_says_where_python_is(self):
        self.open("#view=code")
        self.press("your.language.1")
        state = self.settled()
        self.assertIn("hitbox-python.html", " ".join(state["messages"]))
        self.assertIn("function rectsCollide", state["code"]["source"])
