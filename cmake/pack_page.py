"""Packs the program that Emscripten linked, the page's scripts and perhaps a course into one HTML file."""
import argparse
import base64
import fnmatch
import gettext
import gzip
import html
import json
import os
import re
import sys
import unicodedata
from pathlib import Path
from urllib.parse import unquote

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "app/platform/web"
# They share one scope, and the last starts the program.
SCRIPTS = ["own_page.js", "words.js", "picture.js", "loop.js", "keys.js", "focus.js", "keyboard.js", "pointer.js",
           "files.js", "other_way.js", "script_worker.js", "python_worker.js", "mirror_elements.js",
           "mirror.js", "live_regions.js", "class_files.js", "start.js"]


def in_base64(data):
    return base64.b64encode(data).decode()


def inside_script(text):
    """Text that cannot end the script element around it."""
    return re.sub(r"<(?=/script|!--)", r"<\\", text, flags=re.IGNORECASE)


def is_course_file(name):
    """Applies the rule that the program itself is built with."""
    belongs = False
    for rule in (ROOT / "app/course/file_rule.txt").read_text("utf-8").splitlines():
        if not rule.startswith("#") and fnmatch.fnmatchcase(name.lower(), rule.removeprefix("!")):
            belongs = not rule.startswith("!")
    return belongs


def comparable(text):
    return unicodedata.normalize("NFKC", text).casefold().replace("\\", "")


def used_pictures(folder, pages):
    """The PNG files, up to two folders down, whose names occur in the course. Any others stay private."""
    sources = [page.read_bytes() for page in pages]
    text = "\n".join(
        data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8", "replace") for data in sources
    )
    text = comparable(text + unquote(html.unescape(text)))
    found = [path for pattern in ("*", "*/*", "*/*/*") for path in sorted(folder.glob(pattern))]
    return [
        path
        for path in found
        if path.suffix.lower() == ".png"
        and comparable(path.name) in text
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and path.is_file()
        and path.resolve().is_relative_to(folder.resolve())
    ]


def course_json(folder):
    if not folder:
        return json.dumps({"name": "", "files": []})
    paths = [path for path in sorted(Path(folder).iterdir()) if is_course_file(path.name) and path.is_file()]
    if not any(path.suffix.lower() == ".md" for path in paths):
        sys.exit(f"{folder}: there are no lessons (.md files) in this folder")
    translations = [path for path in sorted(Path(folder).glob("[!._~]*.[pP][oO]")) if path.is_file()]
    files = [{"name": path.name, "base64": in_base64(path.read_bytes())} for path in paths + translations]
    name = os.path.basename(os.path.abspath(folder))
    for path in used_pictures(Path(folder), paths):
        files.append({"name": f"{name}/{path.relative_to(folder)}", "base64": in_base64(path.read_bytes())})
    return json.dumps({"name": name, "files": files}).replace("<", "\\u003c")


def words_json(catalogues, scripts):
    """For each language, the few sentences that the scripts need before the program has started."""
    sentences = re.findall(r"\btr\('([^'\\]+)'\)", scripts)
    words = {"en": {}}
    for source in sorted((ROOT / "po").glob("*.po")):
        with (catalogues / f"{source.stem}.mo").open("rb") as compiled:
            catalogue = gettext.GNUTranslations(compiled)
        words[source.stem.replace("_", "-")] = {sentence: catalogue.gettext(sentence) for sentence in sentences}
    return json.dumps(words).replace("<", "\\u003c")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, required=True, help="the .js file; its .wasm and catalogueFiles lie beside it")
    parser.add_argument("--licences", type=Path, required=True)
    parser.add_argument("--course", default="", help="a folder of lessons")
    parser.add_argument("--output", type=Path, required=True)
    arguments = parser.parse_args()

    scripts = "\n".join((WEB / name).read_text("utf-8") for name in SCRIPTS)
    parts = {
        "icon": in_base64((ROOT / "packaging/hitbox.svg").read_bytes()),
        "licences": inside_script(arguments.licences.read_text("utf-8")),
        "course": course_json(arguments.course),
        "wasm": in_base64(gzip.compress(arguments.program.with_suffix(".wasm").read_bytes(), mtime=0)),
        "loader": inside_script(arguments.program.read_text("utf-8")),
        "scripts": inside_script(scripts),
        "words": words_json(arguments.program.with_name("catalogueFiles"), scripts),
    }
    page = re.sub(r"\{\{(\w+)\}\}", lambda match: parts[match[1]], (WEB / "page.html").read_text("utf-8"))
    arguments.output.write_text(page, "utf-8")


if __name__ == "__main__":
    main()
