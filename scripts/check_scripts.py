"""Lints and type-checks the Python and JavaScript files: check_scripts.py ROOT

Those in scripts/unchecked.txt are left alone, and those under tests/ need no types.
"""
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

FOLDERS = (".ci", "app", "cmake", "packaging", "scripts", "tests")
# Only Debian's own Node.js looks here unasked.
ENVIRONMENT = {**os.environ, "NODE_PATH": "/usr/share/nodejs"}


def complaints(root: Path, *command: str | Path) -> str:
    """What a tool printed, if it failed."""
    result = subprocess.run(command, cwd=root, env=ENVIRONMENT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                            text=True, check=False)
    if result.returncode == 0:
        return ""
    return result.stdout or f"{command[0]} failed with status {result.returncode}\n"


def needs_types(file: Path) -> bool:
    return file.parts[0] != "tests"


def check_python(root: Path, files: list[Path]) -> Iterator[str]:
    if files:
        yield complaints(root, "flake8", "--isolated", "--max-line-length=120", *files)
    if typed := list(filter(needs_types, files)):
        yield complaints(root, "mypy", "--strict", "--cache-dir=build/mypy", *typed)


def without_faults_in(files: set[Path], report: str) -> str:
    """tsc starts a fault with "file(line,column)", and indents the rest of it."""
    kept = []
    keeping = True
    for line in report.splitlines(keepends=True):
        if not line.startswith(" "):
            keeping = Path(line.partition("(")[0]) not in files
        if keeping:
            kept.append(line)
    return "".join(kept)


def check_javascript(root: Path, files: list[Path], unchecked: set[Path]) -> Iterator[str]:
    if files:
        yield complaints(root, "eslint", "--format", "unix", *files)
    # The files of a folder are joined into one script, so each is checked among the others.
    for folder in sorted({file.parent for file in files if needs_types(file)}):
        joined = sorted(path.relative_to(root) for path in (root / folder).glob("*.js"))
        library = "es2022,dom,dom.iterable" if folder.name == "web" else "es2022"
        report = complaints(root, "tsc", "--noEmit", "--allowJs", "--checkJs", "--strict", "--skipLibCheck",
                            "--pretty", "false", "--target", "es2022", "--lib", library, *joined)
        yield without_faults_in(unchecked, report)


def main(root: Path) -> int:
    listed = (root / "scripts/unchecked.txt").read_text("utf-8").splitlines()
    unchecked = {Path(line) for line in listed if line and not line.startswith("#")}
    found = {path.relative_to(root) for folder in FOLDERS for path in (root / folder).rglob("*")}
    python, javascript = (sorted(file for file in found - unchecked if file.suffix == suffix)
                          for suffix in (".py", ".js"))
    reports = [*(f"scripts/unchecked.txt: {file} is gone; remove its line\n" for file in sorted(unchecked - found)),
               *check_python(root, python), *check_javascript(root, javascript, unchecked)]
    failures = [report for report in reports if report]
    print("".join(failures), end="")
    print(f"scripts: {len(python) + len(javascript)} files, {len(failures)} checks failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
