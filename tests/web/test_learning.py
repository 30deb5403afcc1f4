"""A learner's work in the browser: dragging, tasks, progress, links, code and games."""
import json
import re

from selenium.webdriver import Keys

from chromium import ROOT
from page_case import PageCase

RIGHT_FUNCTION = """function rectsCollide(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}"""


class Course(PageCase):
    def finish_first_task(self):
        while self.settled()["task"] == "coming":
            self.press("lesson.next")
        self.assertEqual(self.state()["task"], "open")
        self.browser.drag(*self.grip_and_target())
        return self.until(lambda state: state["task"] == "solved")

    def test_dragging_turns_a_miss_into_a_hit_and_says_so(self):
        self.assertFalse(self.open("#view=sandbox")["hit"])
        self.assertRegex(self.browser.text_of("live-verdict"), "^MISS")
        self.browser.drag(*self.grip_and_target())
        self.assertTrue(self.settled()["hit"])
        self.assertRegex(self.browser.text_of("live-verdict"), "^HIT")
        self.browser.keys(Keys.CONTROL, "z")
        self.assertFalse(self.settled()["hit"])

    def test_each_line_of_dialogue_is_announced(self):
        self.open()
        first = self.browser.text_of("live-dialogue")
        self.browser.keys(" ")
        self.assertEqual(self.settled()["turns"], 2)
        self.assertRegex(first, "^Balthazar: .")
        self.assertRegex(self.browser.text_of("live-dialogue"), "^You: .")

    def test_a_finished_task_survives_a_reload(self):
        self.open()
        self.finish_first_task()
        while self.settled()["page"] == 1:
            self.press("lesson.next")
        before = self.state()
        after = self.open()
        self.assertTrue(before["done"] and before["badges"])
        for key in ("page", "done", "badges"):
            self.assertEqual(after[key], before[key])

    def test_exported_progress_can_be_imported_elsewhere(self):
        self.open()
        self.finish_first_task()
        badges = self.settled()["badges"]
        self.press("lesson.map", "progress.export")
        exported = self.browser.downloaded("*.json")
        self.browser.before_each_page("if (location.protocol === 'file:') localStorage.clear()")
        self.assertNotEqual(self.open()["badges"], badges)
        self.press("lesson.map", "progress.import")
        self.choose_file(exported)
        self.until(lambda state: state["badges"] == badges)

    def test_a_hand_in_tells_what_was_shown_and_restores_a_page_that_has_forgotten_it(self):
        self.open("#page=32")
        while self.settled()["task"] == "coming":
            self.press("lesson.next")
        self.press("task.show", "menu", "menu.hand-in", "hand-in.name")
        self.until(lambda state: state["focus"] == "hand-in.name")
        self.browser.keys("Zoë Núñez", Keys.ENTER)
        saved = self.browser.downloaded("hitbox-*.json")
        hand_in = json.loads(saved.read_text("utf-8"))
        record = hand_in["courses"]["hitbox"]
        self.assertEqual((saved.name, hand_in["learner"]), ("hitbox-Zoë-Núñez.json", "Zoë Núñez"))
        self.assertEqual(([task["outcome"] for task in record["tasks"].values()], record["badges"]), (["shown"], []))

        self.browser.before_each_page("if (location.protocol === 'file:') localStorage.clear()")
        self.assertEqual(self.open()["shown"], [])
        self.press("lesson.map", "progress.import")
        self.choose_file(saved)
        self.until(lambda state: state["page"] == 32 and state["shown"] == list(record["tasks"]))

    def test_without_storage_it_says_so_and_still_works(self):
        self.browser.before_each_page("""Object.defineProperty(window, 'localStorage', {
            get() { throw new DOMException('denied', 'SecurityError'); } })""")
        self.assertRegex(" ".join(self.open()["messages"]), "browser storage")
        self.finish_first_task()

    def test_a_game_plays(self):
        self.open("#view=games")
        self.press("game.play")
        self.until(lambda state: state["game"]["step"] > 30)


class Links(PageCase):
    def test_a_link_opens_a_page_at_the_start_and_later(self):
        self.assertEqual(self.open("#page=3")["page"], 3)
        self.browser.run("location.hash = 'page=5'")
        self.until(lambda state: state["page"] == 5)
        self.assertEqual(self.open()["page"], 5)

    def test_a_copied_link_brings_the_scene_back(self):
        self.open("#view=sandbox")
        self.browser.drag(*self.grip_and_target())
        shapes = [shape["text"] for shape in self.settled()["shapes"]]
        self.press("canvas.share", "share.link")
        self.settled()
        link = self.browser.clipboard()
        self.browser.before_each_page("if (location.protocol === 'file:') localStorage.clear()")
        self.browser.open(link)
        self.assertEqual([shape["text"] for shape in self.settled()["shapes"]], shapes)

    def test_a_reload_stays_on_a_scene_that_was_only_opened(self):
        shapes = self.open("#scene=shapes%3D%5B%22point%3A1%2C2%22%5D")["shapes"]
        self.browser.reload()
        self.assertEqual((self.settled()["view"], self.state()["shapes"]), ("sandbox", shapes))

    def test_a_broken_link_gets_a_message(self):
        for fragment in ("#scene=%5B%5Bshape%5D%5D%0Akind%3D%", "#page=9999", "#code=alert(1)"):
            self.assertTrue(self.open(fragment)["messages"], fragment)


class Code(PageCase):
    def check(self, source):
        self.press("code.editor")
        self.browser.set_clipboard(source)
        self.browser.keys(Keys.CONTROL, "a", "v")
        self.until(lambda state: state["code"]["source"].strip() == source)
        self.press("code.check")

    def verdict(self, verdict):
        return self.until(lambda state: state["code"].get("verdict") == verdict)["code"]

    def test_a_wrong_function_has_its_mistake_named(self):
        self.open("#view=code")
        self.check(RIGHT_FUNCTION.replace("return ", "return !(").replace(";", ");"))
        self.assertEqual(self.verdict("fails")["mistake"], "inverted")

    def test_an_endless_loop_is_stopped_and_the_next_function_passes(self):
        self.open("#view=code")
        self.check("function rectsCollide(a, b) { while (true) {} }")
        self.assertIn("loop", self.verdict("error")["message"])
        self.check(RIGHT_FUNCTION)
        self.verdict("passes")

    def check_among_booby_traps(self, function):
        harness = "".join(path.read_text("utf-8") for path in (ROOT / "app/checker/javascript").glob("*.js"))
        words = json.dumps(sorted(set(re.findall("[A-Za-z]+", harness))), indent=0)
        traps = (ROOT / "tests/checker/samples/booby_traps.js").read_text("utf-8") + f"({words});"
        self.open("#view=code")
        self.check(f"{function};{traps}")

    def test_a_wrong_function_fails_whatever_is_done_to_the_built_ins(self):
        self.check_among_booby_traps(RIGHT_FUNCTION.replace("return ", "return !(").replace(";", ");"))
        self.assertEqual(self.verdict("fails")["mistake"], "inverted")

    def test_a_right_function_passes_whatever_is_done_to_the_built_ins(self):
        self.check_among_booby_traps(RIGHT_FUNCTION)
        self.verdict("passes")

    def test_a_syntax_error_is_reported(self):
        self.open("#view=code")
        self.check("function rectsCollide(a, b) {\n  return a.x < ;\n}")
        self.assertIn("Syntax error", self.verdict("error")["message"])

    def test_typed_and_composed_text_reach_the_editor(self):
        self.open("#view=code")
        self.press("code.editor")
        self.settled()
        self.assertEqual(self.browser.run("return document.activeElement.inputMode"), "text")
        self.browser.keys(Keys.CONTROL, "a")
        self.browser.keys("// Ab", Keys.BACKSPACE)
        self.browser.command("Input.imeSetComposition", text="´", selectionStart=1, selectionEnd=1)
        self.browser.command("Input.insertText", text="é")
        self.assertEqual(self.settled()["code"]["source"], "// Aé")
