"""Extracts Hitbox's sentences as build/hitbox.pot, and updates or checks the catalogues in po/."""
import argparse
import string
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

import polib  # type: ignore[import]

ROOT = Path(__file__).resolve().parent.parent
KEYWORDS = ["tr:1", "trn:1,2", "msg:1,1t", "msg:1c,2,2t"]
# Files without line numbers, and lines that are never wrapped, change only when a sentence does.
LAYOUT = ["--add-location=file", "--no-wrap"]


def run_tool(*command: str | Path) -> None:
    """gettext's tools only warn of a sentence that they cannot take, so anything that they say is a failure."""
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    if result.returncode != 0 or result.stderr:
        sys.exit(result.stderr or f"{command[0]} failed")


def gallery_messages(gallery: Path) -> Iterator[tuple[str, str]]:
    """Contexts and texts, as course/gallery.cpp looks them up."""
    for case in tomllib.loads(gallery.read_text("utf-8"))["case"]:
        yield from (("corner case", case[key]) for key in ("group", "name", "why") if key in case)
        for shape in case.get("shapes", []):
            name = shape.rpartition("=")[0] if isinstance(shape, str) else shape.get("name", "")
            if name:
                yield "shape in a corner case", name


def plan_messages(path: Path) -> Iterator[tuple[str, str]]:
    """The same for course/plan_file.cpp."""
    plan = tomllib.loads(path.read_text("utf-8"))
    for table in (plan, *plan["page"]):
        yield from (("lesson plan", table[key]) for key in ("title", "notes") if key in table)


def extract(template: Path) -> None:
    template.parent.mkdir(exist_ok=True)
    template.write_text("")
    for language, patterns in (("C++", ("**/*.cpp", "**/*.h")), ("JavaScript", ("platform/web/*.js",))):
        sources = sorted(str(path.relative_to(ROOT)) for pattern in patterns for path in ROOT.glob(f"app/{pattern}"))
        run_tool("xgettext", f"--language={language}", "--from-code=UTF-8", "--join-existing", "--keyword=",
                 *(f"--keyword={keyword}" for keyword in KEYWORDS), "--add-comments=Translators:",
                 "--package-name=Hitbox", *LAYOUT, f"--output={template}", *sources)
    messages = polib.pofile(str(template), wrapwidth=0)
    del messages.metadata["POT-Creation-Date"]
    for entry in messages:
        # xgettext takes a percent sign for printf's.
        entry.flags = []
    for folder, read in (("gallery", gallery_messages), ("plans", plan_messages)):
        for path in sorted(ROOT.glob(f"lessons/{folder}/*.toml")):
            for context, text in read(path):
                if not messages.find(text, msgctxt=context):
                    place = (str(path.relative_to(ROOT)), "")
                    messages.append(polib.POEntry(msgctxt=context, msgid=text, occurrences=[place]))
    messages.save()


def places_for_values(text: str) -> set[tuple[str, str]] | None:
    """Each {} as its number and its form. None if fmt would refuse them."""
    try:
        fields = [(name, form or "") for _, name, form, _ in string.Formatter().parse(text) if name is not None]
    except ValueError:
        return None
    if len({name == "" for name, _ in fields}) > 1:
        return None
    return {(name or str(index), form) for index, (name, form) in enumerate(fields)}


def fits(entry: polib.POEntry, wording: str) -> bool:
    wanted = places_for_values(entry.msgid_plural or entry.msgid)
    given = places_for_values(wording)
    if wanted is None or given is None:
        return wanted is None
    # A plural form may give the count in words, or leave it out.
    return wanted ^ given <= ({("0", "")} if entry.msgid_plural else set())


def faults_of(catalogue: Path, template: Path) -> list[str]:
    """A catalogue that declares itself complete must also have every message, and no other."""
    entries = polib.pofile(str(catalogue))
    faults = [
        f"{catalogue}:{entry.linenum}: the {{}} do not fit those of {entry.msgid!r}"
        for entry in entries.translated_entries()
        if not all(fits(entry, wording) for wording in entry.msgstr_plural.values() or [entry.msgstr])
    ]
    if entries.metadata.get("X-Complete") != "yes":
        return faults
    wanted = {(entry.msgctxt or "", entry.msgid) for entry in polib.pofile(str(template))}
    done = {(entry.msgctxt or "", entry.msgid) for entry in entries.translated_entries()}
    held = {(entry.msgctxt or "", entry.msgid) for entry in entries}
    faults += [f"{catalogue}: untranslated or fuzzy: {text!r}" for _, text in sorted(wanted - done)]
    return faults + [f"{catalogue}: obsolete: {text!r}" for _, text in sorted(held - wanted)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["update", "check"])
    parser.add_argument("language", nargs="?", help="for update: a new language's tag, such as fr or pt_BR")
    arguments = parser.parse_args()
    template = ROOT / "build/hitbox.pot"
    extract(template)
    if arguments.language and arguments.action == "update":
        new = ROOT / "po" / f"{arguments.language.replace('-', '_')}.po"
        if not new.exists():
            subprocess.run(["msginit", "--no-translator", f"--locale={new.stem}.UTF-8", "-i", template, "-o", new],
                           check=True)
    faults: list[str] = []
    for catalogue in sorted(ROOT.glob("po/*.po")):
        if arguments.action == "update":
            run_tool("msgmerge", "--quiet", "--previous", *LAYOUT, "--output-file", catalogue, catalogue, template)
        else:
            faults += faults_of(catalogue, template)
    if faults:
        sys.exit("\n".join([*faults, "./run messages brings the catalogues up to date."]))


if __name__ == "__main__":
    main()
