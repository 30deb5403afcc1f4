"""Checks all C++ with clang-format and clang-tidy: lint.py DESKTOP_BUILD WEB_BUILD

Both folders must be configured as unity builds. Nearly all of clang-tidy's time goes into library headers, so it reads
each target's unity source once instead of each file. Version 22 passes over those headers, and is several times as quick;
it cannot read Emscripten's, which are left to Debian's usual version.
"""
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SYSROOT = "/usr/share/emscripten/cache/sysroot"
# What em++ adds to clang's command line.
WEB_FLAGS = ["--target=wasm32-unknown-emscripten", f"--sysroot={SYSROOT}", f"-isystem{SYSROOT}/include/c++/v1",
             f"-isystem{SYSROOT}/include/compat"]


def our_files(pattern):
    return sorted(path for folder in ("app", "tests") for path in (ROOT / folder).rglob(pattern))


def unity_sources(build):
    """Each unity source of a build, with the files that it includes."""
    commands = json.loads((build / "compile_commands.json").read_text())
    units = {Path(command["file"]) for command in commands if Path(command["file"]).parent.name == "Unity"}
    return {unit: set(map(Path, re.findall(r'#include "(.+)"', unit.read_text()))) for unit in sorted(units)}


def tidy_command(source, build, flags=()):
    # Clang reports libstdc++'s own use of a deprecated function in stable_sort. GCC still reports any of ours.
    quiet = ("-Wno-unknown-warning-option", "-Wno-deprecated-declarations")
    extra = [f"--extra-arg={flag}" for flag in (*quiet, *flags)]
    program = "clang-tidy" if flags else "clang-tidy-22"
    return [program, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", "-p", build, *extra, source]


def tidy_commands(desktop, web):
    unchecked = set(our_files("*.cpp"))
    sized = []
    for build, flags in ((desktop, ()), (web, WEB_FLAGS)):
        for unit, files in unity_sources(build).items():
            if files & unchecked:
                sized.append((sum(file.stat().st_size for file in files), tidy_command(unit, build, flags)))
                unchecked -= files
    # For a file that neither build compiles, clang-tidy borrows the flags of a neighbour.
    sized += [(0, tidy_command(file, desktop)) for file in sorted(unchecked)]
    return [command for _, command in sorted(sized, key=lambda pair: -pair[0])]


def passes(command):
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout, flush=True)
    return result.returncode == 0


def main():
    desktop, web = map(Path, sys.argv[1:])
    files = our_files("*.cpp") + our_files("*.h")
    commands = [["clang-format", "--dry-run", "--Werror", *files], *tidy_commands(desktop, web)]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        failures = list(pool.map(passes, commands)).count(False)
    print(f"lint: {len(files)} files, {failures} of {len(commands)} checks failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
