"""The ways in which two shapes may be spread over a function's parameters, and which of them its names suggest."""
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from kinds import KINDS, WHOLE, Shape, forms, words_of
from own_calls import Argument, agrees
from usage import Usage


class Slot(NamedTuple):
    side: int  # Which shape.
    role: str


Layout = tuple[Slot, ...]

X = r"\bx\b|^(?!box$|hitbox$|bbox$|index$|max$|vertex$)[a-z]{1,10}x$|^x[a-z]$|^xpos"
Y = r"\by\b|^(?!body$|enemy$|entity$|ray$|poly$|key$|xy$|array$)[a-z]{1,10}y$|^y[a-z]$|^ypos"
PLACE = r"pos|cent|loc|point|coord|corner|orig|start|end|^(\w+ )?[a-dopq]$|xy|^pt|^v$"

# For each role: the words that name it, and the letter that ends or starts short names such as "ax" and "w2".
ROLE_NAMES = {role: re.compile(pattern) for role, pattern in {
    "x": X + r"|\bleft\b", "y": Y + r"|\btop\b", "x1": X, "y1": Y, "x2": X, "y2": Y, "dx": X, "dy": Y,
    "width": r"wid|\bw\b|^[a-z]w$|^w[a-z]$|^(rect|box)w$|larg|anch|\b(size|len\w*) x\b|\bx size",
    "height": r"hei|\bh\b|^[a-z]h$|^h[a-z]$|^(rect|box)h$|\balt|haut|\b(size|len\w*) y\b|\by size",
    "radius": r"rad|rai|rayon|size|^(\w+ )?r( [ab])?$|^[a-z]r$|^r[abc]$|^circler$",
    "diameter": r"diam|^(\w+ )?d$|^cd$",
    "left": X + r"|left|\bl\b|^[abr]l$|^xmin$", "top": Y + r"|top|\bt\b|^[abr]t$|^ymin$",
    "right": X + r"|right|\br$|^[abr]r$|^xmax$", "bottom": Y + r"|bot|\bb$|^[abr]b$|^ymax$",
    "origin_x": r"(origin|offset|off|anchor|pivot|o) ?[ab]? ?x",
    "origin_y": r"(origin|offset|off|anchor|pivot|o) ?[ab]? ?y",
    "origin": r"orig|off|anchor|pivot", "angle": r"ang|rot|theta|deg|^a$", "position": PLACE, "start": PLACE,
    "end": PLACE, "direction": r"dir|^(\w+ )?[dv]$|vec", "size": r"size|dim|^s$|side|wh",
    "top_left": r"min|top|left|^(\w+ )?(tl|l|p|lo)$", "bottom_right": r"max|bot|right|^(\w+ )?(br|r|p|hi)$",
    "vx": X, "vy": Y, "velocity": r"vel|move$|motion|delta|disp|step|dir|^[vd]$",
    "points": r"poly|vert|points|pts|corners",
}.items()}
NUMBER_ROLES = ("x", "y", "width", "height")


@cache
def letters_of(name: str) -> str:
    """`rectX2` as "rect x"."""
    return words_of(re.sub(r"\d+", " ", name))


def names_role(name: str, role: str) -> bool:
    return bool(ROLE_NAMES[role].search(letters_of(name)))


def names_kind(name: str, shape: Shape) -> bool:
    return bool(re.search(shape.kind.words, letters_of(name)))


@cache
def all_layouts(first: Shape, second: Shape) -> list[Layout]:
    def slots(side: int, shape: Shape) -> list[list[Slot]]:
        beside = [[WHOLE, *form.split()] for form in forms(shape.kind.beside_whole) if form]
        return [[Slot(side, role) for role in form] for form in [[WHOLE], *shape.all_forms, *beside]
                if form != ["points"]]

    def joined(one: list[Slot], other: list[Slot]) -> Iterator[list[Slot]]:
        yield one + other
        # Mixed up, two segments' ends would make other segments, for which a wrong function could be right.
        if len(one) == 1 or any(slot.role in ("end", "x2") for slot in one + other):
            return
        # Both places before the sizes, as in x1, y1, x2, y2, r1, r2.
        cut, other_cut = (2 if len(form) > 1 and form[1].role == "y" else 1 for form in (one, other))
        yield one[:cut] + other[:other_cut] + one[cut:] + other[other_cut:]
        if first is second and len(one) == len(other):
            yield [slot for pair in zip(one, other) for slot in pair]

    found: list[list[Slot]] = []
    for one in slots(0, first):
        for other in slots(1, second):
            alike = [slot.role for slot in one] == [slot.role for slot in other]
            if first is not second or alike or 1 in (len(one), len(other)):
                found += joined(one, other)
            if first is not second:
                found += joined(other, one)
    return list(dict.fromkeys(tuple(layout) for layout in found))


def is_possible(role: str, shape: Shape, usage: Usage) -> bool:
    """Going by what the function does with the parameter."""
    if usage.has_parts():
        return role == WHOLE or shape.is_vector(role)
    if role == WHOLE and not shape.is_place and usage.in_arithmetic:
        return False
    is_number = usage.as_number or usage.types in ("int", "float")
    return not (is_number and (role == WHOLE or shape.is_vector(role)))


def suits(name: str, role: str, shape: Shape, usage: Usage) -> bool:
    if role == WHOLE:
        return usage.has_parts() or names_kind(name, shape) or not any(names_role(name, each) for each in NUMBER_ROLES)
    return names_role(name, role) or (usage.has_parts() and role in ("position", "start", "end"))


class Fit(NamedTuple):
    layout: Layout
    guessed: bool


def layouts_for(names: list[str], usages: list[Usage], required: int, shapes: tuple[Shape, Shape],
                calls: list[list[Argument]]) -> list[Fit]:
    """The likeliest first. `calls` are the file's own, with an argument for each of `names`."""
    def as_called(layouts: list[Layout]) -> list[Layout]:
        return [layout for layout in layouts if all(agrees(layout, call) for call in calls)]

    def count_suiting(layout: Layout) -> int:
        return sum(suits(name, role, shapes[side], usage) for name, usage, (side, role) in zip(names, usages, layout))

    def kinship(layout: Layout) -> int:
        """How well the parameters' names, types and fields agree with the kinds that they would get."""
        score = 0
        for name, usage, (side, role) in zip(names, usages, layout):
            words = [name, *usage.types.split()]
            score += any(names_kind(word, shapes[side]) for word in words)
            score += role == WHOLE and all(map(shapes[side].role_named, usage.fields))
        return score

    def contradicts(layout: Layout) -> bool:
        """A parameter that is plainly called a circle is not given a rectangle."""
        return any(kind != shapes[side].id and kind in letters_of(name).split() and not names_kind(name, shapes[side])
                   for name, (side, role) in zip(names, layout) if role != WHOLE
                   for kind in KINDS if kind not in ("point", "velocity", "normal"))

    possible = [layout for layout in all_layouts(*shapes) if required <= len(layout) <= len(names) and all(
        is_possible(role, shapes[side], usage) for usage, (side, role) in zip(usages, layout))]
    possible.sort(key=lambda layout: (-count_suiting(layout), -kinship(layout)))
    named = [layout for layout in possible if count_suiting(layout) == len(layout) and not contradicts(layout)]
    if named:
        named = [layout for layout in named if len(layout) == len(named[0])]
        return [Fit(layout, guessed=False) for layout in as_called(named) or named]
    is_told = any(all(argument.sorts for argument in call) for call in calls)

    def may_be_guessed(layout: Layout) -> bool:
        """Numbers are guessed at only where all the parameters are numbers, or the rest are plainly not."""
        is_usual = all([slot.role for slot in layout if slot.side == side] in [[WHOLE], *shape.forms]
                       for side, shape in enumerate(shapes))
        return len(layout) == 2 or is_usual and all(
            usage.has_parts() or not (role == WHOLE or shapes[side].is_vector(role))
            for usage, (side, role) in zip(usages, layout))

    return [Fit(layout, guessed=len(layout) > 2 and not is_told) for layout in as_called(possible)
            if may_be_guessed(layout) and not contradicts(layout)]


def layouts_of_places(names: list[str], shapes: tuple[Shape, Shape]) -> list[Fit]:
    """For a test whose sizes are fixed, and which takes only the two places, as in (x1, y1, x2, y2)."""
    if len(names) != 4 or not all("x" in shape.fields for shape in shapes):
        return []
    x1, y1, x2, y2 = (Slot(side, role) for side in (0, 1) for role in "xy")
    return [Fit(layout, guessed=False) for layout in ((x1, y1, x2, y2), (x1, x2, y1, y2))
            if all(names_role(name, slot.role) for name, slot in zip(names, layout))]


def sequence_forms(shape: Shape, usage: Usage) -> list[list[str]]:
    """For a shape that is unpacked or indexed. The names that it is unpacked into settle which number is which."""
    if usage.unpacked is None:
        longest = max(usage.indices, default=0) + 1
        fitting = [form for form in shape.forms if len(form) >= longest]
        return ([form for form in fitting if len(form) == longest] +
                [form for form in fitting if len(form) > longest][:1])
    names = usage.unpacked
    # A test whose sizes are fixed takes only the place.
    options = [*shape.all_forms, ["x", "y"]] if "x" in shape.fields and not shape.is_place else shape.all_forms
    named = [form for form in options if len(form) == len(names) and all(map(names_role, names, form))]
    return named or [form for form in shape.forms if len(form) == len(names)][:2] or shape.forms[:1]
