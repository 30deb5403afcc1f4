"""Lesson plans in the page, and their worksheets as a browser prints them."""
import base64
import re
import subprocess
import unittest
from pathlib import Path

from chromium import ROOT, Chromium
from page_case import PageCase


class Printing(unittest.TestCase):
    def test_the_45_minute_plan_fits_four_sheets_of_a4(self):
        browser = Chromium()
        self.addCleanup(browser.close)
        sheet = Path(browser.folder.name) / "sheet.html"
        for flags in ([], ["--no-answers"]):
            subprocess.run([ROOT / "build/hitbox", "export", "--plan", "45-minutes", *flags, "-o", sheet],
                           check=True, capture_output=True)
            browser.driver.get(sheet.as_uri())
            pdf = base64.b64decode(browser.command("Page.printToPDF", preferCSSPageSize=True)["data"])
            sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
            self.assertEqual([(round(float(width)), round(float(height))) for width, height in sizes], [(595, 842)] * 4)


class Links(PageCase):
    def test_a_link_starts_a_plan_that_outlasts_a_reload(self):
        self.assertEqual(self.open("#plan=21,4&title=Caf%C3%A9+9")["page"], 21)
        self.until(lambda state: state["saved"])
        self.browser.reload()
        self.assertEqual(self.settled()["plan"], "Café 9")
