"""A teacher writes a course in the browser, and gives the class one file."""
import zipfile
from typing import Any

from page_case import PageCase
from selenium.webdriver import Keys

AWKWARD = "Is `</script><!--` only text?"


def page_text(state: dict[str, Any]) -> str:
    return next((control["value"] for control in state["roles"] if control["id"] == "writing.editor"), "")


class Writing(PageCase):
    def test_a_course_is_written_saved_played_and_taken_up_again(self) -> None:
        self.open("#desk=writing")
        self.press("writing.start.new")
        self.until(lambda state: state["focus"] == "writing.new.title")
        self.browser.keys("</title>9", Keys.ENTER)
        self.press("writing.add", "writing.add.predict", "writing.editor")
        self.until(lambda state: state["focus"] == "writing.editor")
        self.browser.keys(Keys.CONTROL, Keys.END)
        self.browser.keys(Keys.ENTER, f"You: {AWKWARD}")
        self.browser.reload()
        self.until(lambda state: page_text(state).endswith(AWKWARD))

        self.press("writing.save", "writing.save.zip")
        saved_zip = self.browser.downloaded("title-9.zip")
        with zipfile.ZipFile(saved_zip) as archive:
            self.assertTrue(archive.read("title-9/020-hit-or-miss.md").decode().endswith(AWKWARD))
        self.press("writing.save", "writing.save.html")
        saved_page = self.browser.downloaded("title-9.html").rename(self.folder / "for-the-class.html")

        # As on a learner's computer.
        self.browser.run("localStorage.clear()")
        self.assertEqual(self.open(page=saved_page)["title"], "Something to say")
        self.assertEqual(self.browser.run("return document.title"), "</title>9")
        self.open("#page=20", saved_page)
        self.press("lesson.next", "option.0")
        self.until(lambda state: state["task"] == "solved")
        self.press("lesson.next", "lesson.next")
        self.until(lambda state: "</script><!--" in self.browser.text_of("live-dialogue"))

        self.open("#desk=writing", saved_page)
        self.press("writing.start.own", "writing.next")
        self.until(lambda state: page_text(state).endswith(AWKWARD))
        self.press("writing.save", "writing.save.html")
        # The other browsers' drivers put scripts of their own before the title.
        first, again = (page.read_bytes().split(b"<title>", 1)[1]
                        for page in (saved_page, self.browser.downloaded("title-9.html")))
        self.assertEqual(again, first)

        for saved in (saved_zip, saved_page):
            self.press("writing.edit", "writing.remove")
            self.until(lambda state: "Something to say" in page_text(state))
            self.browser.drop(saved)
            self.press("writing.next")
            self.until(lambda state: page_text(state).endswith(AWKWARD))
