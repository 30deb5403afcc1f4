"""Calls a function on cases, and notes what comes of it."""
import re
import time
from collections.abc import Iterable
from types import CoroutineType
from typing import Any

from console import Console, Refusal, shortened, shown
from inert import Inert, NotProvided, Phase
from kinds import Numbers
from plain_shapes import Absent
from program import Program
from pygame_rect import Rect
from rewrite import Hooks, Stuck
from ways import Way

Case = tuple[Numbers, ...]
Json = dict[str, Any]

MOST_PASSED_OVER = 20
VERDICT_NAMES = "hit collided collides colliding collision is_colliding overlap overlaps intersects result".split()


def verdict_in(result: Any) -> Any:
    """A result such as `(True, normal)` or `Contact(hit=False)` means what its boolean says."""
    if isinstance(result, Inert):
        return bool(result)
    if isinstance(result, CoroutineType):
        result.close()
        raise Refusal("coroutine")
    for name in VERDICT_NAMES:
        value = result.get(name) if isinstance(result, dict) else getattr(result, name, None)
        if isinstance(value, bool):
            return value
    if isinstance(result, (tuple, list)) and result:
        booleans = [item for item in result if isinstance(item, bool)]
        if len(booleans) == 1 < len(result) or all(item is None for item in result):
            return any(booleans)
    return result


def numbers_in(result: Any, count: int) -> list[str]:
    def part(key: str) -> Any:
        return result.get(key) if isinstance(result, dict) else getattr(result, key, None)

    def text(value: Any) -> str:
        is_number = isinstance(value, (int, float)) and not isinstance(value, bool) and not abs(value) > 1e300
        if isinstance(value, float) and not is_number:
            return "Infinity" if value > 0 else "-Infinity"
        return repr(float(value)) if is_number else "NaN"

    namings = [["time"], ["t"], ["toi"]] if count == 1 else [["x", "y"], ["dx", "dy"], ["vx", "vy"]]
    values = next(([part(key) for key in keys] for keys in namings if part(keys[0]) is not None), None)
    if values is None:
        values = list(result) if hasattr(result, "__len__") and not isinstance(result, (str, dict)) else [result]
    return [text(value) for value in (values + [None] * count)[:count]]


def sort_of(result: Any) -> str:
    if isinstance(result, (int, float)):
        return "boolean" if result in (0, 1) else "number"
    return "text" if isinstance(result, str) else "object"


def describe_error(error: BaseException, program: Program) -> Json:
    line = 0
    step = error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == program.sources.main.label:
            line = step.tb_lineno
        step = step.tb_next
    text = shortened(": ".join(filter(None, (type(error).__name__, shown(error)))))
    if isinstance(error, Stuck):
        text = "while True"
    thrown = {"line": line, "field": getattr(error, "absent", ""),
              "cause": {"kind": "recursion" if isinstance(error, RecursionError) else "error", "text": text}}
    if isinstance(error, NotProvided):
        name = error.args[0]
        thrown.update({"missing": name, "from": program.origins.get(name.partition(".")[0], "")})
    elif type(error) is NameError and (found := re.search(r"'(\w+)'", text)):
        if found[1] in ("true", "false", "null"):
            raise Refusal("not-python", line=line, text=found[1])
        thrown["missing"] = found[1]
    return thrown


class Caller:
    wanted_numbers = 0  # From each call of the running request.

    def __init__(self, way: Way, program: Program) -> None:
        self.way = way
        self.program = program
        self.bound: Any = None
        self.error: BaseException | None = None
        self.gives: set[str] = set()
        self.truthy = ""
        self.values: list[str] = []
        self.printed = False
        Absent.seen = {}
        Hooks.passed_over, Hooks.xor_line, Rect.lost_fraction = {}, 0, False

    def answers(self, cases: Iterable[Case], most_throws: float, deadline: float = float("inf")) -> str:
        """A letter for each case that there was time for: 1 for a hit, 0 for a miss, u for None, x for an error."""
        letters = []
        for case in cases:
            Console.in_this_call = 0
            try:
                function, readers = self.bound = self.bound or self.way.bind()
                arguments = [read(case[side]) for side, read in readers]
                Phase.testing = True
                result = function(*arguments)
                is_plain = type(result) is bool and not self.wanted_numbers
                letters.append("01"[result] if is_plain else self.letter_for(result))
            except (Exception, SystemExit, KeyboardInterrupt, Stuck) as error:
                if isinstance(error, MemoryError):
                    raise
                self.error = self.error or error
                letters.append("x")
                most_throws -= most_throws if isinstance(error, (Stuck, RecursionError)) else 1
                if not most_throws > 0:
                    break
            finally:
                Phase.testing = False
            if Console.in_this_call:
                self.printed = True
                Console.refuse_flood()
            if time.monotonic() > deadline:
                break
        return "".join(letters)

    def letter_for(self, result: Any) -> str:
        if result is None:
            return "u"
        if self.wanted_numbers:
            self.values += [] if result is False else numbers_in(result, self.wanted_numbers)
            return "0" if result is False else "1"
        verdict = verdict_in(result)
        self.gives.add(sort_of(verdict))
        if not verdict:
            return "0"
        self.truthy = self.truthy or shown(result)
        return "1"

    def findings(self) -> Json:
        found: Json = {"absent": list(Absent.seen), "truthy": self.truthy, "values": self.values}
        self.values = []
        if self.error:
            found["thrown"] = describe_error(self.error, self.program)
        found["passedOver"] = [
            {"missing": getattr(error, "name", None) or "", **describe_error(error, self.program)}
            for error in list(Hooks.passed_over.values())[:MOST_PASSED_OVER]]
        if Hooks.xor_line:
            found["quirk"] = {"name": "xor", "line": Hooks.xor_line}
        elif Rect.lost_fraction and not self.error:
            found["quirk"] = {"name": "whole-rect"}
        elif self.way.indexed_as:
            found["quirk"] = {"name": self.way.indexed_as}
        return found
