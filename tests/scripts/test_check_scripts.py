from project import ROOT, ProjectCase

UNTYPED_PYTHON = "def same(value):\n    return value"
UNTYPED_JAVASCRIPT = "function same(value) { return value; }"


class Scripts(ProjectCase):
    def check(self, files, unchecked=()):
        self.write({**files, "scripts/unchecked.txt": "\n".join(unchecked),
                    ".eslintrc.json": (ROOT / ".eslintrc.json").read_text()})
        return "\n".join(self.faults("check_scripts.py", "."))

    def test_each_tool_fails_a_new_file(self):
        report = self.check({"scripts/new.py": "import os\n\n\n" + UNTYPED_PYTHON,
                             "app/web/new.js": UNTYPED_JAVASCRIPT + "\ndebugger;"})
        for fault in ("F401", "no-untyped-def", "no-debugger", "TS7006"):
            self.assertIn(fault, report)

    def test_old_files_are_left_alone_and_tests_need_no_types(self):
        old = {"scripts/old.py": "import os", "app/web/old.js": UNTYPED_JAVASCRIPT + "\ndebugger;"}
        new = {"tests/test_new.py": UNTYPED_PYTHON, "app/web/new.js": "document.title = same('a');"}
        self.assertEqual(self.check({**old, **new}, old), "")

    def test_the_list_of_old_files_is_kept_true(self):
        self.assertIn("scripts/old.py is gone", self.check({}, ["scripts/old.py"]))
