"""Checks the direction of includes: check_includes.py APP_FOLDER LINK_GRAPH...

A module may include only itself and the modules that it links. Configuring a build writes those links as
link_graph.tsv (see cmake/module.cmake); the graphs of the desktop and the web together cover every folder.
"""
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

STANDARD_LIBRARY_ONLY = "geometry"
MAY_SEE_IMGUI = ("platform", "ui")

INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')
# Only the standard library's headers have neither a folder nor an extension.
STANDARD_HEADER = re.compile(r"[a-z_]+")
IMGUI_HEADER = re.compile(r"(.*/)?(imgui|imconfig|imstb)\w*\.h")


@dataclass(frozen=True)
class Target:
    folder: Path
    linked: list[str]
    passed_on: list[str]


@dataclass(frozen=True)
class Include:
    line: int
    header: str
    own_file: Path | None  # Relative to the app folder; None for a library's header.


def read_targets(graph: Path) -> dict[str, Target]:
    rows = (line.split("\t") for line in graph.read_text("utf-8").splitlines())
    return {name: Target(Path(folder), linked.split(";"), passed_on.split(";"))
            for name, folder, linked, passed_on in rows}


def allowed_modules(graphs: Iterable[Path]) -> dict[Path, set[Path]]:
    """For each module's folder, the folders of those that it may include."""
    allowed: dict[Path, set[Path]] = defaultdict(set)
    for targets in map(read_targets, graphs):
        for target in targets.values():
            reached: set[str] = set()
            waiting = set(target.linked)
            while waiting := (waiting & targets.keys()) - reached:
                reached |= waiting
                waiting = {further for name in waiting for further in targets[name].passed_on}
            allowed[target.folder] |= {target.folder, *(targets[name].folder for name in reached)}
    return dict(allowed)


def read_includes(app: Path, file: Path) -> list[Include]:
    includes = []
    for number, line in enumerate((app / file).read_text("utf-8-sig").splitlines(), start=1):
        if found := INCLUDE.match(line):
            places = ((folder / found[1]).resolve() for folder in (app / file.parent, app))
            own = next((place for place in places if place.is_file() and place.is_relative_to(app)), None)
            includes.append(Include(number, found[1], own.relative_to(app) if own else None))
    return includes


class Tree:
    def __init__(self, app: Path, graphs: Iterable[Path]) -> None:
        files = sorted(path.relative_to(app) for path in app.rglob("*") if path.suffix in (".h", ".cpp"))
        self.includes = {file: read_includes(app, file) for file in files}
        self.allowed = allowed_modules(graphs)

    def module_of(self, file: Path) -> Path | None:
        return next((folder for folder in file.parents if folder in self.allowed), None)

    def brings_imgui(self, include: Include, visited: set[Path]) -> bool:
        if include.own_file is None:
            return IMGUI_HEADER.fullmatch(include.header) is not None
        if include.own_file in visited:
            return False
        visited.add(include.own_file)
        return any(self.brings_imgui(further, visited) for further in self.includes.get(include.own_file, []))

    def fault_of(self, module: Path, include: Include) -> str | None:
        owner = self.module_of(include.own_file) if include.own_file else None
        is_standard = include.own_file is None and STANDARD_HEADER.fullmatch(include.header)
        if module.parts[0] == STANDARD_LIBRARY_ONLY and owner != module and not is_standard:
            return f"{module} may use only the standard library"
        if include.own_file and owner not in self.allowed[module]:
            return f"{module} does not link {owner or include.own_file.parent}"
        if module.parts[0] not in MAY_SEE_IMGUI and self.brings_imgui(include, set()):
            return f"only {' and '.join(MAY_SEE_IMGUI)} may see ImGui"
        return None

    def faults(self) -> Iterator[str]:
        for file, includes in self.includes.items():
            module = self.module_of(file)
            if module is None:
                yield f"{file}:1: this file is in no module; give its folder a hitbox_module()"
                continue
            for include in includes:
                if fault := self.fault_of(module, include):
                    yield f"{file}:{include.line}: includes {include.header}, but {fault}"


def main(app: Path, *graphs: Path) -> int:
    tree = Tree(app.resolve(), graphs)
    faults = list(tree.faults())
    for fault in faults:
        print(f"{app}/{fault}")
    print(f"includes: {len(tree.includes)} files in {len(tree.allowed)} modules, {len(faults)} wrong")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
