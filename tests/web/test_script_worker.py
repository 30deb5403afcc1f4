"""The Web Worker that runs learners' code, by itself but under the page's security policy."""
import re
import tempfile
import unittest
from pathlib import Path

from browser import PAGE, ROOT, wait_for
from page_case import ChosenBrowser
from static_host import StaticHost


class ScriptWorker(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        policy = re.search(r'<meta http-equiv="Content-Security-Policy".*?>', PAGE.read_text("utf-8"), re.DOTALL)[0]
        script = (ROOT / "app/platform/web/script_worker.js").read_text("utf-8")
        page = Path(cls.enterClassContext(tempfile.TemporaryDirectory()), "worker.html")
        page.write_text(f'<link rel="icon" href="data:,">{policy}<script>{script}; var worker = new ScriptWorker()</script>')
        cls.host = StaticHost(page)
        cls.addClassCleanup(cls.host.close)
        cls.browser = ChosenBrowser()
        cls.addClassCleanup(cls.browser.close)
        cls.browser.driver.get(cls.host.origin)

    def setUp(self):
        self.browser.run("worker.restart('(request) => (0, eval)(request)')")

    def ask(self, code, limit=30):
        self.browser.run("worker.post(...arguments)", code, limit)
        reply = wait_for(lambda: self.browser.run("return worker.poll()"), lambda: code)
        return reply["status"], reply["text"]

    def test_globals_last_until_a_restart(self):
        self.ask("var kept = 1")
        self.assertEqual(self.ask("typeof kept"), ("answered", "number"))
        self.setUp()
        self.assertEqual(self.ask("typeof kept"), ("answered", "undefined"))

    def test_after_an_endless_loop_it_needs_a_restart(self):
        self.assertEqual(self.ask("for (;;);", limit=0.2)[0], "timed out")
        self.assertEqual(self.ask("1")[0], "died")
        self.setUp()
        self.assertEqual(self.ask("1 + 1"), ("answered", "2"))

    def test_a_harness_that_throws_is_reported(self):
        self.assertEqual(self.ask("throw new RangeError('no')"), ("died", "RangeError: no"))

    def test_only_the_language_is_there(self):
        for name in ("fetch", "XMLHttpRequest", "WebSocket", "importScripts", "Worker", "indexedDB", "navigator",
                     "postMessage", "setTimeout"):
            self.assertEqual(self.ask(f"typeof {name}"), ("answered", "undefined"), name)
        self.assertEqual(self.ask("Math.hypot(...new Float64Array([3, 4]))"), ("answered", "5"))

    def test_an_import_makes_no_request(self):
        self.ask(f"var failed = false; import('{self.host.origin}/module.js').catch(() => failed = true)")
        wait_for(lambda: self.ask("failed")[1] == "true", lambda: "the import did not fail")
        self.assertEqual(self.host.requests, ["/"])
