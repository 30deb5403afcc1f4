"""A class's work at the teacher's desk, in the page."""
import csv
import zipfile

from chromium import ROOT
from page_case import PageCase

EXPORT = ROOT / "tests/fixtures/class/moodle.zip"


def learners(state):
    return [control["label"].split(".")[0] for control in state["roles"] if control["id"].startswith("class.learner.")]


class TheClass(PageCase):
    def test_an_export_is_read_and_checked_as_a_zip_and_as_a_folder(self):
        names = ["Cut Short", "José Muñoz", "Zoë Example"]
        self.open("#view=desk")
        self.browser.drop(EXPORT)
        self.until(lambda state: learners(state) == names and "class.cancel" not in state["controls"])
        self.press("class.tab.code", "class.task", "class.task.point-circle")
        self.until(lambda state: "class.group.point-circle.diameter-as-radius" in state["controls"]
                   and "class.cancel" not in state["controls"])
        self.press("class.menu", "class.csv")
        with self.browser.downloaded("*.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        self.assertEqual([row["learner"] for row in rows], names)
        self.assertEqual(rows[1]["point-circle"], "Diameter as radius")

        with zipfile.ZipFile(EXPORT) as archive:
            archive.extractall(self.folder / "unpacked")
        self.press("class.menu", "class.close", "class.open.folder")
        self.choose_file(self.folder / "unpacked")
        self.until(lambda state: learners(state) == names)
