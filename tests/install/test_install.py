"""The program as `cmake --install` and the Debian package leave it, moved elsewhere and run from another folder."""
import gzip
import json
import os
import re
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

BUILD = Path(os.environ["HITBOX_BUILD_DIR"])
ROOT = Path(__file__).resolve().parents[2]


def output_of(*command, status=0, **options):
    result = subprocess.run(command, capture_output=True, text=True, timeout=300, check=False, **options)
    if result.returncode != status:
        raise AssertionError(f"{command} exited with {result.returncode}:\n{result.stdout}{result.stderr}")
    return result.stdout


class InstalledTree:
    """What must hold however the tree came to be. A subclass's install() makes one and returns its prefix."""

    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        cls.prefix = cls.install().rename(cls.folder / "moved here")
        cls.program = cls.prefix / "bin/hitbox"

    def run_here(self, *command, status=0):
        return output_of(*command, status=status, cwd=self.folder, env={"HOME": self.folder, "PATH": os.defpath})

    def test_explains(self):
        result = json.loads(self.run_here(self.program, "explain", "rect:0,0,10,10", "circle:13,14,5", "--json"))
        self.assertEqual((result["hit"], result["distance_squared"]), (True, 25))

    def test_checks_code_even_when_started_through_a_link(self):
        link = self.folder / "link"
        link.symlink_to(self.program)
        (self.folder / "wrong.js").write_text("function collides(a, b) { return true; }")
        report = self.run_here(link, "check-code", "wrong.js", "--task", "rect-rect", "--json", status=1)
        self.assertEqual(json.loads(report)["verdict"], "fails")

    def test_checks_python(self):
        (self.folder / "right.py").write_text("def collides(a, b):\n    return a.colliderect(b)\n")
        report = self.run_here(self.program, "check-code", "right.py", "--task", "rect-rect", "--json")
        self.assertEqual(json.loads(report)["verdict"], "passes")

    def test_draws_the_built_in_course(self):
        self.run_here("xvfb-run", "-a", self.program, "--screenshot", "page.png", "--size", "1500x1100")
        self.assertEqual(struct.unpack_from(">II", (self.folder / "page.png").read_bytes(), 16), (1500, 1100))

    def test_desktop_entry_is_valid_and_has_its_icon(self):
        entry = self.prefix / "share/applications/hitbox.desktop"
        self.assertEqual(output_of("desktop-file-validate", entry), "")
        icon = re.search(r"^Icon=(.+)$", entry.read_text(), re.MULTILINE)[1]
        self.assertTrue((self.prefix / f"share/icons/hicolor/scalable/apps/{icon}.svg").is_file())

    def test_manual_page_has_every_option(self):
        manual = gzip.decompress((self.prefix / "share/man/man1/hitbox.1.gz").read_bytes()).decode().replace("\\-", "-")
        for command in ("", "explain", "export", "simulate", "pairs", "check-lessons", "new-lesson", "check-code"):
            for option in re.findall(r"--[a-z][a-z-]+", self.run_here(self.program, *command.split(), "--help")):
                self.assertTrue(option in manual, f"the manual page lacks {command} {option}")

    def test_licences_of_what_is_built_in_are_there(self):
        notices = (self.prefix / "share/doc/hitbox/copyright").read_text().lower()
        for words in ("open font license", "jetbrains", "omar cornut", "niels lohmann", "cli11"):
            self.assertTrue(words in notices, words)


class CMakeInstall(InstalledTree, unittest.TestCase):
    @classmethod
    def install(cls):
        output_of(os.environ["HITBOX_CMAKE"], "--install", BUILD, "--prefix", cls.folder / "prefix")
        return cls.folder / "prefix"


class DebianPackage(InstalledTree, unittest.TestCase):
    @classmethod
    def install(cls):
        output_of(os.environ["HITBOX_CPACK"], "--config", BUILD / "CPackConfig.cmake", "-B", cls.folder / "package")
        (cls.package,) = (cls.folder / "package").glob("hitbox_*.deb")
        output_of("dpkg-deb", "--extract", cls.package, cls.folder / "root")
        return cls.folder / "root/usr"

    def test_depends_on_its_libraries_and_on_no_build_package(self):
        depends = output_of("dpkg-deb", "--field", self.package, "Depends")
        for library in ("libglfw3", "libgl1", "libfreetype6", "libjavascriptcoregtk", "python3"):
            self.assertIn(library, depends)
        self.assertNotIn("-dev", depends)

    def test_nothing_leads_back_to_the_checkout(self):
        for program in (self.program, self.prefix / "libexec/hitbox/hitbox-worker"):
            for folder in (ROOT / "lessons", ROOT / "app/checker", BUILD / "hitbox-worker"):
                self.assertFalse(os.fsencode(folder) in program.read_bytes(), f"{program.name} names {folder}")


if __name__ == "__main__":
    unittest.main()
