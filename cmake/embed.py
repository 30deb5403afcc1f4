"""Writes a C++ source that holds files: embed.py OUTPUT FUNCTION BASE FILE..."""
import os
import sys
from pathlib import Path

ESCAPES = [chr(b) if 32 <= b < 127 and chr(b) not in '"\\?' else f"\\{b:03o}" for b in range(256)]


def view(data):
    rows = ("".join(ESCAPES[b] for b in data[at : at + 1000]) for at in range(0, len(data), 1000))
    return 'std::string_view("' + '"\n"'.join(rows) + f'", {len(data)})'


output, function, base, *files = sys.argv[1:]
entries = "".join(
    f"{{{view(os.fsencode(os.path.relpath(file, base)))},\n{view(Path(file).read_bytes())}}},\n" for file in files
)
Path(output).write_text(
    '#include "base/embedded_file.h"\n'
    f"namespace hitbox {{\nstd::span<const EmbeddedFile> {function}() {{\n"
    f"static constexpr EmbeddedFile kFiles[] = {{\n{entries}}};\nreturn kFiles;\n}}\n}}\n"
)
