"""Asks the real libraries about seeded pairs, and writes their answers: record.py WORK_FOLDER OUT CASES_PER_PAIRING

A line of OUT has two shapes, then a letter for each library: H for a hit, m for a miss, and - for no function.
WORK_FOLDER holds node_modules/phaser. Each asker reads a pair a line, as "kind count numbers..." twice.
"""
import itertools
import os
import random
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import pygame  # noqa: E402

HERE = Path(__file__).resolve().parent
KINDS = ("point", "circle", "rect", "segment", "ray", "polygon")
# Corners on a small grid: two triangles, a box, a diamond, and two that are concave.
OUTLINES = ((0, 0, 4, 0, 0, 3), (0, 2, 3, 4, 2, 0), (0, 0, 3, 0, 3, 2, 0, 2), (2, 0, 0, 2, 2, 4, 4, 2),
            (0, 0, 4, 0, 4, 2, 2, 2, 2, 4, 0, 4), (0, 0, 2, 1, 4, 0, 2, 4))
UNITS = tuple(map(Decimal, ("1", "1", "1", "0.5", "0.1", "0.7", "1.1", "2.5", "13")))
SHIFTS = tuple(map(Decimal, ("0", "0", "0", "-7", "0.3", "-0.9", "100.1", "-4000")))
NUDGES = tuple(map(Decimal, ("0.9", "-0.2", "0.001", "-0.0000001", "0.0000001")))


def make_shape(kind, chance, unit, shift):
    """A small grid makes shapes touch often, and a nudge makes them all but touch."""
    def place():
        return chance.randint(-3, 3) * unit + shift + (chance.choice(NUDGES) if chance.random() < 0.08 else 0)

    def size():
        return chance.choice((0, 1, 2, 2, 3, 3, 4, 5, 5)) * unit

    x, y = place(), place()
    if kind == "polygon":
        outline = chance.choice(OUTLINES)
        return kind, [(y if index % 2 else x) + (number - 2) * unit for index, number in enumerate(outline)]
    if kind == "rect":
        return kind, [x - unit, y - unit, size(), size()]
    step = [number * unit for number in chance.choice(((1, 0), (0, -1), (1, 1), (-2, 1), (-1, 0), (3, -4)))]
    return kind, [x, y, *{"point": [], "circle": [size()], "segment": [place(), place()], "ray": step}[kind]]


def make_pairs(count):
    chance = random.Random(14)
    for kinds in itertools.combinations_with_replacement(KINDS, 2):
        weight = 4 if set(kinds) <= {"point", "circle", "rect"} and kinds != ("point", "point") else 1
        for _ in range(count * weight):
            unit, shift = chance.choice(UNITS), chance.choice(SHIFTS)
            yield [make_shape(kind, chance, unit, shift) for kind in chance.sample(kinds, 2)]


def sprite(x, y, radius):
    made = pygame.sprite.Sprite()
    made.rect, made.radius = pygame.Rect(x, y, 0, 0), radius
    return made


def ask_pygame(pair):
    functions = {
        ("rect", "rect"): lambda a, b: pygame.Rect(*a).colliderect(pygame.Rect(*b)),
        ("rect", "point"): lambda a, b: pygame.Rect(*a).collidepoint(*b),
        ("rect", "segment"): lambda a, b: pygame.Rect(*a).clipline(*b),
        ("circle", "circle"): lambda a, b: pygame.sprite.collide_circle(sprite(*a), sprite(*b)),
    }
    for (first, a), (second, b) in (pair, pair[::-1]):
        if function := functions.get((first, second)):
            return "H" if function([*map(float, a)], [*map(float, b)]) else "m"
    return "-"


def answers_from(command, work, count):
    """The version and the letters on each line that starts with "answers"."""
    output = subprocess.run(command, cwd=work, check=True, stdout=subprocess.PIPE, text=True,
                            env={**os.environ, "NODE_PATH": str(work / "node_modules"),
                                 "LANG": "en_US.UTF-8", "HITBOX_PAIRS": str(work / "pairs.txt")}).stdout
    found = [line.split()[1:] for line in output.splitlines() if line.startswith("answers ")]
    if not found or any(len(letters) != count for _, _, letters in found):
        sys.exit(f"{command[0]} did not answer every pair")
    return found


def main(work, out, count):
    pairs = list(make_pairs(count))
    (work / "pairs.txt").write_text("".join(
        " ".join(f"{kind} {len(numbers)} " + " ".join(f"{number:f}" for number in numbers) for kind, numbers in pair)
        + "\n" for pair in pairs))
    subprocess.run(["g++", "-std=c++17", "-ffp-contract=off", HERE / "ask_sdl_and_sfml.cc", "-lSDL2", "-o", "ask"],
                   cwd=work, check=True)
    columns = [["pygame", pygame.version.ver, "".join(map(ask_pygame, pairs))]]
    for command in (["./ask"], ["node", HERE / "ask_phaser.js"], ["godot3-server", "-s", HERE / "ask_godot.gd"]):
        columns += answers_from(command, work, len(pairs))
    lines = [" ".join(f"{name}={version}" for name, version, _ in columns)]
    for index, pair in enumerate(pairs):
        shapes = (kind + ":" + ",".join(f"{number.normalize():f}" for number in numbers) for kind, numbers in pair)
        lines.append(" ".join([*shapes, "".join(letters[index] for _, _, letters in columns)]))
    out.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]), int(sys.argv[3]))
