"""Makes hitbox-python.html from hitbox.html, by adding Pyodide: pack_python.py PAGE OUTPUT

Pyodide is CPython for the browser. Debian lacks it, so it comes from npm, once, and is kept beside the page.
"""
import base64
import gzip
import hashlib
import json
import subprocess
import sys
import tarfile
from pathlib import Path

VERSION = "314.0.8"
SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
FILES = ("pyodide.js", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
NOTICE = f"""
======== Pyodide {VERSION}

Pyodide is under the Mozilla Public License 2.0, below. Its source is at https://github.com/pyodide/pyodide.
It contains CPython and its standard library, under the Python Software Foundation License, also below.
"""
LICENCES = ("/usr/share/common-licenses/MPL-2.0", "/usr/share/doc/python3/copyright")


def is_sound(archive: Path) -> bool:
    return archive.is_file() and hashlib.sha256(archive.read_bytes()).hexdigest() == SHA256


def fetched_archive(folder: Path) -> Path:
    archive = folder / f"pyodide-{VERSION}.tgz"
    if not is_sound(archive):
        command = ["npm", "pack", "--loglevel=error", "--ignore-scripts", f"pyodide@{VERSION}"]
        if subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=False).returncode != 0:
            sys.exit(f"npm could not fetch Pyodide {VERSION}, so the page with Python was not made")
        if not is_sound(archive):
            sys.exit(f"{archive} does not have the expected checksum, so the page with Python was not made")
    return archive


def packed_files(archive: Path) -> dict[str, str]:
    packed = {}
    with tarfile.open(archive) as package:
        for name in FILES:
            member = package.extractfile(f"package/{name}")
            assert member is not None
            packed[name] = base64.b64encode(gzip.compress(member.read(), 6, mtime=0)).decode()
    return packed


def main(page: Path, output: Path) -> None:
    files = json.dumps(packed_files(fetched_archive(output.parent)))
    notices = "\n".join([NOTICE, *(Path(name).read_text("utf-8") for name in LICENCES)]).replace("</", "<\\/")
    start, ending, rest = page.read_text("utf-8").rpartition("</body>")
    output.write_text(f'{start}<script id="python-licences" type="text/plain">{notices}</script>\n'
                      f'<script id="python" type="application/json">{files}</script>\n{ending}{rest}', "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
