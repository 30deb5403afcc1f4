"""Tries each of a submission's functions in each way that it could take the shapes."""
from calling import Caller, Case, Json
from console import Refusal
from kinds import Shape
from outline import Function
from rewrite import ENDLESS, Hooks
from ways import Way, WayFinder

MOST_THROWS = 3
TURNS_IN_A_TRIAL = 300_000
MOST_WAYS = 60


def try_way(way: Way, finder: WayFinder, shapes: tuple[Shape, Shape], cases: list[Case]) -> Json:
    caller = Caller(way, finder.program)
    Hooks.turns_left = TURNS_IN_A_TRIAL
    try:
        answers = caller.answers(cases, MOST_THROWS)
        findings = caller.findings()
        reads = [fields | fields_that_matter(caller, side, shapes[side], cases, answers)
                 for side, fields in enumerate(way.reads)]
    except Refusal as refusal:
        answers, reads = "x", way.reads
        findings = {"thrown": {"cause": {"kind": "error", "text": refusal.details["reason"]}}}
    finally:
        Hooks.turns_left = ENDLESS
    # A game that asks about its player is no shape itself.
    is_mere_holder = way.receiver >= 0 and "thrown" not in findings and not reads[way.receiver]
    gives = caller.gives or ({"boolean"} if answers.strip("ux") else set())
    return {**findings, "answers": answers, "reads": [sorted(fields) for fields in reads], "numbers": way.numbers,
            "gives": sorted(gives | ({"nothing"} if "u" in answers else set())), "guessed": way.guessed,
            "order": way.order, "spare": way.spare or is_mere_holder, "indirect": way.indirect,
            "effects": caller.printed}


def fields_that_matter(caller: Caller, side: int, shape: Shape, cases: list[Case], answers: str) -> set[str]:
    """Those that change an answer, which finds the ones that are read under a name of the file's own."""
    if "x" in answers or "1" not in answers or not answers.strip("1"):
        return set()

    def matters(index: int) -> bool:
        def changed(case: Case) -> Case:
            numbers = case[side]
            return (*case[:side], (*numbers[:index], numbers[index] * 3 + 7, *numbers[index + 1:]), *case[side + 1:])

        return caller.answers(map(changed, cases), MOST_THROWS) != answers

    return {name for index, name in enumerate(shape.fields) if name not in caller.way.reads[side] and matters(index)}


def trials_of(function: Function, finder: WayFinder, shapes: tuple[Shape, Shape], cases: list[Case]) -> dict[int, Json]:
    """One for each family of ways, under the way's place in the whole list: the one that gets furthest."""
    best: dict[object, tuple[int, Json, Way]] = {}
    for index, way in zip(range(MOST_WAYS), finder.ways(function, shapes)):
        earlier = best.get(way.family)
        if earlier and "thrown" not in earlier[1]:
            continue
        trial = try_way(way, finder, shapes, cases)
        trial["effects"] = trial["effects"] or function.has_effects
        if not earlier or len(trial["answers"].replace("x", "")) > len(earlier[1]["answers"].replace("x", "")):
            best[way.family] = index, trial, way
    return {index: trial for index, trial, way in best.values() if is_worth_reporting(trial, way, function, finder)}


def is_worth_reporting(trial: Json, way: Way, function: Function, finder: WayFinder) -> bool:
    """Beside other functions, one that merely has enough parameters must not stand as a rival to the test."""
    if way.indirect and "thrown" in trial:
        return False
    if len(finder.program.sources.main.functions) == 1:
        return True
    if "thrown" in trial:
        return not way.tentative and any(each.compares for each in (function, *finder.reached_from(function)))
    return not way.guessed or "object" not in trial["gives"]
