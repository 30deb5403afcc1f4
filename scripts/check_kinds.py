"""Checks that only shapes/ and pairs/ ask which kind of shape or which test they have: check_kinds.py APP_FOLDER

Code that asks would pass over a new kind or a new test in silence. Making a shape of a known kind is not asking.
"""
import re
import sys
from collections.abc import Iterator
from pathlib import Path

MAY_ASK = ("shapes", "pairs")

LIST_OF_KINDS = re.compile(r"using Shape = \w+<([^>]+)>")
ID_OF_KIND = re.compile(r'kNames\{\s*"([^"]+)"')
COMMENT = re.compile(r"(^|\s)//.*")


def either(words: list[str]) -> str:
    return "(?:" + "|".join(re.escape(word.strip()) for word in words) + ")"


def ways_of_asking(app: Path) -> dict[str, str]:
    """Each pattern with its complaint. The kinds are read from shapes/, so a new one is covered as it is added."""
    shapes = "".join(file.read_text("utf-8") for file in sorted((app / "shapes").glob("*.h")))
    listed = LIST_OF_KINDS.search(shapes)
    if not listed:
        sys.exit(f"{app}/shapes: found no list of the kinds")
    kind = either(listed[1].split(","))
    kind_id = f'"{either(ID_OF_KIND.findall(shapes))}"'
    a_shape = r"(?:\bshape(?:[AB]\(\))?|\b(?:pair|example)\.[ab]|\btrace\.(?:first|second))"
    which_kind = "asks which kind a shape is; give every kind what is needed, in shapes/"
    which_test = "asks which test it has; give PairTest what is needed, in pairs/"
    return {
        rf"\b(?:get|get_if|holds_alternative|kKindIndex)\s*<\s*(?:const\s+)?(?:hitbox::)?{kind}\s*>": which_kind,
        rf"{a_shape}\.index\(\)|\bvisit\s*\([^;]*{a_shape}\s*\)": which_kind,
        rf"\bareSameKind\([^;]*\b(?:make)?{kind}\s*[({{]": which_kind,
        rf"\.id\s*[=!]=\s*{kind_id}|{kind_id}\s*[=!]=\s*namesOf\b": which_kind,
        r'#\s*include\s*"pairs/\w+/': which_test,
        r'profile\(\)\.measure\b|profile\(\)\.id\s*[=!]=\s*"|"\s*[=!]=\s*[\w.()>-]*profile\(\)\.id': which_test,
    }


def faults_in(app: Path, files: list[Path]) -> Iterator[str]:
    ways = ways_of_asking(app)
    for file in files:
        for number, line in enumerate(file.read_text("utf-8-sig").splitlines(), start=1):
            code = COMMENT.sub("", line)
            for complaint in sorted({complaint for way, complaint in ways.items() if re.search(way, code)}):
                yield f"{file}:{number}: {complaint}"


def main(app: Path) -> int:
    files = sorted(path for path in app.rglob("*")
                   if path.suffix in (".h", ".cpp") and path.relative_to(app).parts[0] not in MAY_ASK)
    faults = list(faults_in(app, files))
    for fault in faults:
        print(fault)
    print(f"kinds: {len(files)} files, {len(faults)} asking")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
