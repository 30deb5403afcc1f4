"""Turns what the probes report during one call into the steps of protocol.h. It runs none of the learner's code."""
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from console import shortened
from inert import Phase
from plain_shapes import PlainVector
from pygame_vector import Vector2
from rewrite import HOOKS

MOST_STEPS = 1500
TURNS_FOR_A_RECORDING = 100_000
LONGEST_TEXT = 30
MOST_ITEMS = 6
LONG_FRACTION = re.compile(r"(\.\d{4})\d{2,}")


class Wording(NamedTuple):
    """A piece of an expression: some text, and then a probe's value or, if that is no plain one, its source."""

    text: str
    probe: int = -1
    source: str = ""
    is_operand: bool = False


class Clause(NamedTuple):
    line: int
    probe: int
    wording: list[Wording]
    sides: list[Wording]  # Of a comparison.


@dataclass(eq=False)
class Watched:
    """A function."""

    first: int
    last: int
    spans: list[tuple[int, int]] = field(default_factory=list)


@dataclass(eq=False)
class Site:
    """A place that makes a step."""

    kind: str
    owner: Watched
    line: int
    column: int
    name: str = ""
    clauses: list[Clause] = field(default_factory=list)
    is_compound: bool = False
    parameters: list[str] = field(default_factory=list)


class Working(NamedTuple):
    """An expression that has begun."""

    site: Site
    values: dict[int, Any]
    depth: int


SITES: list[Site] = []


def is_plain(value: Any) -> bool:
    return value is None or issubclass(type(value), (int, float, str))


def value_text(value: Any, depth: int = 0) -> str:
    kind = type(value)
    if value is None or kind is bool:
        return repr(value)
    if issubclass(kind, int):
        return int.__repr__(value) if int.bit_length(value) < 100 else "…"
    if issubclass(kind, float):
        return LONG_FRACTION.sub(r"\1…", float.__repr__(value))
    if kind is str:
        return repr(value[:LONGEST_TEXT] + "…" * (len(value) > LONGEST_TEXT))
    if kind is Vector2 or kind is PlainVector:
        return value_text((value.x, value.y), depth)
    if kind is range and len(value[:MOST_STEPS + 1]) <= MOST_STEPS and abs(value.start) < 1e9:
        return repr(value)
    if (kind is not tuple and kind is not list) or depth > 1:
        return f"<{kind.__name__[:LONGEST_TEXT]}>"
    items = ", ".join([value_text(item, depth + 1) for item in value[:MOST_ITEMS]] + ["…"] * (len(value) > MOST_ITEMS))
    return shortened(f"({items})" if kind is tuple else f"[{items}]")


def with_values(wording: list[Wording], values: dict[int, Any]) -> str:
    whole = ""
    for text, probe, source, is_operand in wording:
        value = value_text(values[probe]) if probe in values and is_plain(values[probe]) else source
        whole += text + (f"({value})" if is_operand and value.startswith("-") else value)
    return shortened(whole)


def stages_of(clause: Clause, values: dict[int, Any]) -> list[str]:
    stages = [with_values(clause.wording, values)]
    if clause.probe in values:
        stages += [with_values(clause.sides, values)] * bool(clause.sides) + [value_text(values[clause.probe])]
    return stages


class Recording:
    def __init__(self) -> None:
        self.reset(is_on=False)

    def reset(self, *, is_on: bool) -> None:
        self.is_on = is_on
        self.is_cut = False
        self.steps: list[dict[str, Any]] = []
        self.functions: list[Watched] = []
        self.open: list[Working] = []

    def takes(self, site: Site) -> bool:
        """Not while shapes are built. However long the run, where it ended is wanted."""
        if not self.is_on or not Phase.testing or not site.owner.first:
            return False
        is_end = site.kind == "return" and self.functions[:1] == [site.owner]
        has_room = len(self.steps) < MOST_STEPS * (2 if is_end else 1)
        self.is_cut = self.is_cut or not has_room
        return has_room

    def add_step(self, site: Site, **details: Any) -> None:
        if site.owner not in self.functions:
            self.functions.append(site.owner)
        self.steps.append({"kind": site.kind, "function": self.functions.index(site.owner), "line": site.line,
                           "column": site.column, "name": site.name, **details})

    def add_clauses(self, working: Working, *, was_finished: bool) -> None:
        for clause in working.site.clauses:
            has_value = clause.probe in working.values
            if was_finished or has_value or any(part.probe in working.values for part in clause.wording):
                self.add_step(working.site, kind="skipped" if was_finished and not has_value else "value",
                              line=clause.line, name="", stages=stages_of(clause, working.values))

    def called(self, index: int, *values: Any) -> None:
        site = SITES[index]
        if self.takes(site):
            named = [f"{name} = {value_text(value)}" for name, value in zip(site.parameters, values)
                     if site.kind != "call" or is_plain(value)]
            self.add_step(site, stages=[shortened(", ".join(named))])

    def begin(self, index: int) -> Working | None:
        if not self.takes(SITES[index]):
            return None
        self.open.append(Working(SITES[index], {}, len(self.open)))
        return self.open[-1]

    def saw(self, index: int, probe: int, value: Any) -> Any:
        # Those above its own were left open by an error that has been caught.
        for working in reversed(self.open):
            if working.site is SITES[index]:
                working.values[probe] = value
                break
        return value

    def done(self, working: Working | None, value: Any) -> Any:
        if working is not None:
            site = working.site
            del self.open[working.depth:]
            if site.is_compound:
                self.add_clauses(working, was_finished=True)
            stages = [value_text(value)] if site.is_compound else stages_of(site.clauses[0], working.values)
            self.add_step(site, stages=stages, holds=value is True)
        return value

    def take(self) -> dict[str, Any]:
        if self.open and not self.is_cut:
            self.add_clauses(self.open[-1], was_finished=False)
        taken = {"steps": self.steps, "functions": [vars(each) for each in self.functions], "cut": self.is_cut}
        self.reset(is_on=False)
        return taken


RECORDING = Recording()
HOOKS.update(__called__=RECORDING.called, __begin__=RECORDING.begin, __saw__=RECORDING.saw, __done__=RECORDING.done,
             __second__=lambda _, value: value)
