"""Answers Hitbox's requests, which protocol.h describes."""
import gc
import itertools
import json
import re
import time
from collections.abc import Callable, Iterator

from calling import Caller, Case, Json, describe_error
from console import MOST_LINES, Console, Refusal, shown
from kinds import Shape, shape_of
from outline import Function
from probes import with_probes
from program import Program, Sources
from recording import RECORDING, TURNS_FOR_A_RECORDING
from rewrite import ENDLESS, Hooks
from survey import trials_of
from ways import WayFinder

# A long batch is answered in parts, so that a slow function is not taken for an endless loop.
SECONDS_IN_A_PART = 0.5
INDEX_BASE = 47


def index_text(index: int, last: bool = True) -> str:
    digit = chr(32 + index % INDEX_BASE + (0 if last else INDEX_BASE))
    return index_text(index // INDEX_BASE, last=False) + digit if index >= INDEX_BASE else digit


def decode_cases(shapes: tuple[Shape, Shape], table: str, digits: str) -> list[Case]:
    """Reads the two lines of encodePairs(). A whole number becomes an int, as it would be if it were typed."""
    values = [float(text) for text in table.split(",") if text]
    known = {index_text(index): int(value) if value.is_integer() else value for index, value in enumerate(values)}
    numbers = map(known.__getitem__, re.findall("[O-}]*[ -N]", digits))

    def counted() -> Iterator[tuple[float, ...]]:
        for count in numbers:
            yield tuple(itertools.islice(numbers, int(count)))

    return list(zip(*(zip(*[numbers] * len(shape.fields)) if shape.fields else counted() for shape in shapes)))


class Harness:
    def __init__(self) -> None:
        self.shapes: tuple[Shape, Shape]
        self.cases: list[Case] = []
        self.surveyed: dict[tuple[tuple[Shape, Shape], str], list[int]] = {}  # The ways that were reported.

    def load(self, request: Json) -> Json:
        Console.room = 0 if request.get("quiet") else MOST_LINES
        self.sources = Sources(request["files"])
        if request.get("recorded"):
            self.sources.main.add_probes = with_probes
        self.start()
        stopped = self.program.stopped
        self.program.show_prints()
        return {"stopped": describe_error(stopped, self.program)} if stopped else {}

    def start(self) -> None:
        self.program = Program(self.sources)
        self.finder = WayFinder(self.program)

    def tests(self) -> list[Function]:
        return [function for function in self.sources.main.functions if function.could_be_test()]

    def survey(self, request: Json) -> Json:
        functions = self.tests()
        places = {function: index for index, function in enumerate(functions)}
        listed = []
        for function in functions:
            wanted = request.get("only", "") in ("", function.name) and self.is_defined(function)
            trials = trials_of(function, self.finder, self.shapes, self.cases) if wanted else {}
            if wanted:
                self.surveyed[self.shapes, function.name] = list(trials)
            listed.append({
                "name": function.name, "line": function.node.lineno, "returns": function.returns,
                "compares": function.compares, "loops": function.loops,
                "parameters": function.required - function.takes_self, "ways": list(trials.values()),
                "calls": [places[other] for other in self.finder.reached_from(function) if other in places]})
        return {"functions": listed}

    def is_defined(self, function: Function) -> bool:
        try:
            return callable(self.finder.callable_of(function))
        except (KeyError, AttributeError):
            return False

    def run(self, request: Json) -> Json:
        if request.get("fresh"):
            self.start()
        self.function = next(function for function in self.tests() if function.name == request["function"])
        place = self.surveyed[self.shapes, self.function.name][request.get("way", 0)]
        way = next(itertools.islice(self.finder.ways(self.function, self.shapes), place, None), None)
        if way is None:
            raise Refusal("vanished", name=self.function.name)
        self.caller = Caller(way, self.program)
        self.most_throws = 1 if request.get("stopAtThrow") else float("inf")
        Console.room = MOST_LINES if request.get("log") else 0
        return self.more(request)

    def more(self, _: Json) -> Json:
        answers = self.caller.answers(self.cases, self.most_throws, time.monotonic() + SECONDS_IN_A_PART)
        error = self.caller.error
        if isinstance(error, RecursionError):
            raise Refusal("recursion", name=self.function.name, line=describe_error(error, self.program)["line"])
        self.cases = [] if error and self.most_throws == 1 else self.cases[len(answers):]
        used = self.finder.reached_from(self.function)
        borrowed = [outline.file for outline in list(self.program.modules)[1:]
                    if any(function in used for function in outline.functions)]
        return {**self.caller.findings(), "answers": answers, "more": bool(self.cases), "borrowed": borrowed}

    def trace(self, request: Json) -> Json:
        RECORDING.reset(is_on=True)
        Hooks.turns_left = TURNS_FOR_A_RECORDING
        try:
            return {**self.run(request), "recording": {**RECORDING.take(), "endless": Hooks.turns_left < 0}}
        finally:
            Hooks.turns_left = ENDLESS

    def blame(self, _: Json) -> Json:
        """Reading an absent field raises an error, so one that was read without an error had a fallback."""
        return {"absent": []}

    def answer(self, text: str) -> Json:
        header, *encoded = text.split("\n")
        request = json.loads(header)
        if "shapes" in request:
            first, second = (shape_of(each["kind"], tuple(each.get("fields", ()))) for each in request["shapes"])
            self.shapes = first, second
            Caller.wanted_numbers = request.get("numbers", 0)
            self.cases = decode_cases(self.shapes, *encoded)
            Console.room = 0
        handlers: dict[str, Callable[[Json], Json]] = {
            "load": self.load, "survey": self.survey, "run": self.run, "more": self.more, "blame": self.blame,
            "trace": self.trace}
        return handlers[request["do"]](request)


HARNESS = Harness()

# Cases and syntax trees are many small objects without cycles, which the collector would visit again and again.
gc.freeze()
gc.set_threshold(200_000)


def handle(text: str) -> str:
    try:
        reply = HARNESS.answer(text)
    except Refusal as refusal:
        reply = {"refusal": refusal.details}
    except MemoryError:
        raise
    except BaseException as error:
        cause = {"kind": "error", "text": f"{type(error).__name__}: {shown(error)}"}
        reply = {"refusal": {"reason": "unexpected", "cause": cause}}
    reply["log"], Console.lines = Console.lines, []
    return json.dumps(reply, ensure_ascii=False)
