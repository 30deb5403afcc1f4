"""A small made-up project, for the scripts of `./run lint` to find faults in."""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class ProjectCase(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, files):
        for name, text in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_text(text + "\n")

    def faults(self, script, *arguments):
        """The lines that it prints before its summary. It must fail exactly when there are some."""
        result = subprocess.run([sys.executable, "-B", ROOT / "scripts" / script, *arguments], cwd=self.root,
                                capture_output=True, text=True, check=False)
        faults = result.stdout.splitlines()[:-1]
        self.assertEqual((result.returncode, result.stderr), (1 if faults else 0, ""), result.stdout)
        return faults
