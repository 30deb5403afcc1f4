"""Turns a function and two kinds of shape into calls that can be made."""
import ast
import itertools
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from habits import Habits, may_index_edges
from inert import Inert
from instances import NO_PLACE, POINT, Class, Instances
from kinds import WHOLE, MakeVector, Numbers, Reader, Shape
from layouts import Fit, Slot, layouts_for, layouts_of_places, names_kind, sequence_forms
from outline import Function
from own_calls import Argument, arguments_of
from plain_shapes import PARTS, PlainVector, numpy_vector, plain_class, tuple_vector
from program import Program
from pygame_module import Mouse
from pygame_rect import ExactRect
from turtle_module import Pen
from usage import HELD, Callee, Usage, UsageReader

MOST_LAYOUTS = 6
MOST_CLASSES = 2
MOST_LEFT_OVER = 2
THING_FIELDS = {"x", "left", "rect", "xcor", "pos", "position", "hitbox"}
LIST_FIELDS = {"remove", "index", "pop"}
OWN_BOX = re.compile("rect$|box$|bounds$|cent(er|re)", re.I)
LOOSE_KEYS = ["x", "y", "width", "w", "height", "h", "radius", "r", "diameter", "size"]
LOOSE_PART = re.compile(rf"(\w+?)_?(?:pos_?)?({'|'.join(LOOSE_KEYS)})", re.I)
ALLOWANCES = re.compile("margin|toler|pad|eps|buffer|gap|slack")


@dataclass
class Way:
    """Ways of one `family` differ only in the classes of their arguments, so the first that runs is the one meant."""

    family: Any
    bind: Callable[[], tuple[Any, list[tuple[int, Reader]]]]  # The function, and each argument's side and reader.
    reads: list[set[str]]  # Of each shape's fields, those that the text shows to be read.
    numbers: bool = False
    guessed: bool = False
    spare: bool = False
    tentative: bool = False  # Nothing in the text asks for it, so an error shows only that it is the wrong way.
    indexed_as: str = ""  # "edges" or "sizes", for a rectangle that is only indexed.
    indirect: bool = False  # A shape is put in a list, or in the place of one of the game's things.
    takes_event: bool = False
    receiver: int = -1  # The side that is `self`.
    order: tuple[str, ...] = ()  # What each parameter is given, if that is guessed.


def neutral_for(name: str, usage: Usage) -> Any:
    """For a parameter that is left over."""
    if re.search("bounc|restitut|elastic|^e$", name):
        return 1
    return 0 if ALLOWANCES.search(name) or usage.is_switch else Inert(name)


def constant(value: Any) -> Callable[[Numbers], Any]:
    return lambda _: value


def in_lists(function: Callable[..., Any], places: list[int]) -> Callable[..., Any]:
    return lambda *arguments: function(*([each] if at in places else each for at, each in enumerate(arguments)))


def is_thing(usage: Usage) -> bool:
    """Whether it is taken for a shape, or for a list of them."""
    return bool(usage.item) or any(name in THING_FIELDS or name.startswith("collide") for name in usage.fields)


def only_read_by(function: Function) -> set[str]:
    assigned = {node.id for node in function.nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    return set(function.names_mentioned) - assigned


def lending(function: Callable[..., Any], variables: dict[str, Any], lent: list[str]) -> Callable[..., Any]:
    """Its last arguments take the places of these variables, or of these members of `self`, for one call."""
    names = [name.removeprefix(HELD) for name in lent]

    def call(*arguments: Any) -> Any:
        scope = variables if names == lent else vars(arguments[0])
        kept = {name: scope[name] for name in names if name in scope}
        scope.update(zip(names, arguments[-len(names):]))
        try:
            return function(*arguments[:-len(names)])
        finally:
            for name in names:
                scope.pop(name, None)
            scope.update(kept)

    return call


class WayFinder:
    def __init__(self, program: Program) -> None:
        self.program = program
        Habits.read(program.sources.main.text)
        self.usages = UsageReader(self.callees)
        self.by_name: dict[str, list[Function]] = {}
        for function in program.functions():
            self.by_name.setdefault(function.own_name, []).append(function)
        self.called = self.only_ever_called()
        self.instances = Instances(program, self.called)

    def only_ever_called(self) -> frozenset[str]:
        nodes = [node for function in self.program.sources.main.functions for node in function.nodes]
        callees = {node.func for node in nodes if isinstance(node, ast.Call)}
        fields = [node for node in nodes if isinstance(node, ast.Attribute)]
        return frozenset({node.attr for node in fields} - {node.attr for node in fields if node not in callees})

    def callees(self, call: ast.Call, place: int) -> list[Callee]:
        is_method = isinstance(call.func, ast.Attribute)
        found = []
        for function in self.by_name.get(getattr(call.func, "attr" if is_method else "id", ""), ()):
            names = function.names[is_method and function.takes_self:]
            if place < len(names) and (is_method or not function.owner):
                found.append((function.node, names[place]))
        return found

    @cache
    def reached_from(self, start: Function) -> list[Function]:
        """The functions that it mentions, directly or through others."""
        reached = [start]
        for function in reached:
            for name in sorted(function.names_mentioned | function.fields_mentioned):
                options = [each for each in self.by_name.get(name, ()) if not each.owner or name in
                           function.fields_mentioned]
                if function.owner and name != function.own_name:
                    options = [each for each in options if each.owner == function.owner] or options
                elif function.owner:
                    # A method that calls its namesake leans on it only if that one is not doing the same.
                    options = [each for each in options if name not in each.fields_mentioned]
                reached += [each for each in options if each not in reached]
        return reached[1:]

    def ways(self, function: Function, shapes: tuple[Shape, Shape]) -> Iterator[Way]:
        if function.returns and function.compares and shapes[1].fields:
            yield from self.indirect_ways(function, shapes)
            yield from self.loose_ways(function, shapes)
        for way in self.direct_ways(function, shapes):
            yield self.with_mouse_there(way) if shapes[0].id == "point" and function.asks_mouse else way

    @cache
    def outsiders(self, function: Function) -> list[str]:
        """The game's variables that it takes for shapes, or for lists of them."""
        return [name for name in sorted(only_read_by(function) - self.program.imported)
                if name[0].islower() and is_thing(self.usages.usage(function.node, name))]

    def things_held(self, function: Function, shapes: tuple[Shape, Shape]) -> list[str]:
        """Such as `self.ball`. Its own `rect` or `pos` is left to its constructor, where a fault may lie."""
        def is_own_part(name: str) -> bool:
            return name in PARTS or bool(NO_PLACE.search(name.lower()) or OWN_BOX.search(name)) or any(
                shape.role_named(name) for shape in shapes)

        return [name for name in sorted(self.usages.mentions_in(function.node)) if name.startswith(HELD)
                and is_thing(self.usages.usage(function.node, name)) and not is_own_part(name.removeprefix(HELD))]

    def indirect_ways(self, function: Function, shapes: tuple[Shape, Shape]) -> Iterator[Way]:
        lent = self.outsiders(function)
        if len(lent) > 2 - bool(function.names) or function.names[function.required:]:
            lent = []
        if not lent and function.takes_self and not function.names[function.required:]:
            held = self.things_held(function, shapes)
            lent = held if len(held) <= 2 - bool(function.names[1:]) else []
        options: list[list[str]] = [lent, []] if lent else [[]]
        for borrowed in options:
            names = [*function.names, *borrowed]
            usages = [self.usages.usage(function.node, name) for name in names]
            listed = [at for at, usage in enumerate(usages) if usage.item and not usage.fields - LIST_FIELDS]
            for at in listed:
                usages[at] = self.usages.usage(function.node, usages[at].item)
            for start in ((0, 1) if function.takes_self else (0,)) if borrowed or listed else ():
                for fit in self.fits(function, names, usages, start, 0, shapes):
                    roles = [WHOLE] * start + [slot.role for slot in fit.layout]
                    if fit.guessed or len(roles) != len(names) or any(roles[at] != WHOLE for at in listed) or any(
                            role != WHOLE for role in roles[len(function.names):]):
                        continue
                    for way in self.variants(function, names, usages, start, fit, shapes):
                        yield self.made_indirect(way, borrowed, listed)

    @cached_property
    def game_variables(self) -> set[str]:
        """A name that is misspelt, or is another function's own, is none of them."""
        outline = self.program.sources.main
        inner = {node for function in outline.functions for node in function.nodes}
        nodes = [node for statement in outline.statements for node in ast.walk(statement)]
        return {name for node in nodes if isinstance(node, ast.Global) for name in node.names} | {
            node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
            and node not in inner}

    @cache
    def loose_parts(self, function: Function) -> list[str]:
        """The game's variables that make up a shape or two, such as `ball_x`, `ball_y` and `BALL_RADIUS`."""
        things: dict[str, dict[str, str]] = {}
        for name in sorted(only_read_by(function) - set(function.names)):
            if found := LOOSE_PART.fullmatch(name):
                parts = things.setdefault(found[1].lower(), {})
                if parts.setdefault(found[2].lower(), name) != name:
                    return []
        return [parts[key] for parts in things.values() if "x" in parts and "y" in parts
                for key in LOOSE_KEYS if key in parts]

    def loose_ways(self, function: Function, shapes: tuple[Shape, Shape]) -> Iterator[Way]:
        """Those variables count as further parameters."""
        loose = self.loose_parts(function)
        if len(loose) < 3 or function.takes_self or function.names[function.required:] or (
                set(loose) - self.game_variables):
            return
        names = [*function.names, *loose]
        usages = [self.usages.usage(function.node, name) for name in names]
        for fit in self.fits(function, names, usages, 0, 0, shapes):
            if len(fit.layout) == len(names) and not fit.guessed:
                for way in self.variants(function, names, usages, 0, fit, shapes):
                    yield self.made_indirect(way, loose, [])

    def made_indirect(self, way: Way, lent: list[str], listed: list[int]) -> Way:
        def bind() -> tuple[Any, list[tuple[int, Reader]]]:
            test, arguments = way.bind()
            test = lending(test, self.program.main.globals, lent) if lent else test
            return in_lists(test, listed) if listed else test, arguments

        return replace(way, family=(way.family, *lent, *listed), bind=bind, tentative=True, indirect=True)

    @staticmethod
    def with_mouse_there(way: Way) -> Way:
        """A function may be given the event of a click, and still ask pygame where the mouse is."""
        def bind() -> tuple[Any, list[tuple[int, Reader]]]:
            test, arguments = way.bind()
            return Mouse.moved_to_last_argument(test), [*arguments, (0, POINT.reader("position", tuple_vector))]

        return replace(way, bind=bind) if way.takes_event else way

    def direct_ways(self, function: Function, shapes: tuple[Shape, Shape]) -> Iterator[Way]:
        names = function.names
        usages = [self.usages.usage(function.node, name) for name in names]
        if function.node.args.vararg and len(names) < 2:
            names, usages = names + ["", ""][len(names):], usages + [Usage(used=True, escapes=True)] * 2
        # `self` is either one of the shapes, or only where the method lives.
        starts = (0, 1) if function.takes_self else (0,)
        if function.asks_mouse:
            yield from self.ways_with_mouse(function, usages, shapes)
        for left_over in range(MOST_LEFT_OVER + 1):
            found = [(start, fit) for start in starts
                     for fit in self.fits(function, names, usages, start, left_over, shapes)]
            if any(not fit.guessed for _, fit in found):
                found = [(start, fit) for start, fit in found if not fit.guessed]
            for start, fit in found:
                yield from self.variants(function, names, usages, start, fit, shapes)
            if found:
                return
        start = starts[-1]
        if function.returns and function.compares:
            for fit in layouts_of_places(names[start:function.required], shapes):
                for way in self.variants(function, names, usages, start, fit, shapes):
                    yield replace(way, spare=True, tentative=True)
        if not names and len(self.program.sources.main.functions) == 1:
            yield Way((), lambda: (self.callable_of(function), []), [set(), set()], spare=True)

    def ways_with_mouse(self, function: Function, usages: list[Usage], shapes: tuple[Shape, Shape]) -> Iterator[Way]:
        """The point is where pygame's mouse is, which counts as one more parameter."""
        names, usages = [*function.names, "mouse_pos"], [*usages, Usage(used=True, indices={0, 1})]
        for fit in self.fits(function, names, usages, 0, 0, shapes):
            if len(fit.layout) == len(names) and shapes[fit.layout[-1].side].id == "point":
                for way in self.variants(function, names, usages, 0, fit, shapes):
                    def bind(way: Way = way) -> tuple[Any, list[tuple[int, Reader]]]:
                        test, arguments = way.bind()
                        return Mouse.moved_to_last_argument(test), arguments

                    yield replace(way, bind=bind, tentative=True)

    @cache
    def may_index_edges(self, function: Function) -> bool:
        outline = self.program.sources.main
        return may_index_edges(outline.text_round(function), outline.text)

    @cached_property
    def calls_by_name(self) -> dict[str, list[ast.Call]]:
        found: dict[str, list[ast.Call]] = {}
        for statement in self.program.sources.main.statements:
            for node in ast.walk(statement):
                if isinstance(node, ast.Call) and len(node.args) > 2:
                    found.setdefault(getattr(node.func, "attr", "") or getattr(node.func, "id", ""), []).append(node)
        return found

    @cache
    def own_calls(self, function: Function) -> list[list[Argument]]:
        """With an argument for `self`, if it takes one. A namesake's calls cannot be told from its own."""
        count = len(function.names) - function.takes_self
        if count < 3 or len(self.by_name[function.own_name]) > 1:
            return []
        return [[Argument("")] * function.takes_self + arguments_of(call)
                for call in self.calls_by_name.get(function.own_name, ()) if len(call.args) == count]

    def fits(self, function: Function, names: list[str], usages: list[Usage], start: int, left_over: int,
             shapes: tuple[Shape, Shape]) -> list[Fit]:
        end = len(names) if left_over == 0 else function.required - left_over
        fits = layouts_for(names[start:end], usages[start:end], min(function.required, end) - start, shapes,
                           [call[start:end] for call in self.own_calls(function)])
        if function.takes_self and start == 0:
            fits = [fit for fit in fits if fit.layout[0].role == WHOLE] if usages[0].used or len(names) == 2 else []
        return [fit for fit in fits if not (left_over and fit.guessed)][:MOST_LAYOUTS]

    def variants(self, function: Function, names: list[str], usages: list[Usage], start: int, fit: Fit,
                 shapes: tuple[Shape, Shape]) -> Iterator[Way]:
        given = list(zip(names[start:], usages[start:], fit.layout))
        spare = names[start + len(given):max(function.required, 0)]
        as_roles = [self.roles_for(slot, usage, shapes[slot.side]) for _, usage, slot in given]
        for roles in itertools.product(*as_roles):
            tuples = {each for each in roles if " " in each}
            if shapes[0] is shapes[1] and len(tuples) > 1 and set(as_roles[0]) & set(as_roles[-1]):
                continue
            indexed = " ".join(role for (_, usage, _), role in zip(given, roles)
                               if usage.unpacked is None and " " in role)
            indexed_as = "edges" if " right " in indexed else "sizes" if " width " in indexed else ""
            if indexed_as == "edges" and not self.may_index_edges(function):
                continue
            order = tuple(f"{shapes[side].id}.{role}" for side, role in fit.layout if fit.guessed)
            reads: list[set[str]] = [set(), set()]
            for (_, usage, slot), role in zip(given, roles):
                reads[slot.side] |= self.fields_read(function, usage, role, shapes[slot.side])
            nests = any(" " in role and usage.unpacked is None and shapes[slot.side].is_vector(role.split()[0])
                        for (_, usage, slot), role in zip(given, roles))
            for readers in self.readers(function, given, roles, shapes):
                def bind(readers: Any = readers) -> tuple[Any, list[tuple[int, Reader]]]:
                    arguments = [(slot.side, make()) for (_, _, slot), make in zip(given, readers)]
                    extras = [(0, constant(neutral_for(name, usages[names.index(name)]))) for name in spare]
                    holder = [(0, constant(self.holder_of(function)))] if start else []
                    return self.callable_of(function), holder + arguments + extras

                yield Way((start, fit.layout, roles), bind, reads, numbers=set(roles) != {WHOLE}, guessed=fit.guessed,
                          spare=bool(spare), tentative=fit.guessed or bool(spare) or nests,
                          indexed_as=indexed_as, order=order,
                          takes_event=any(slot.side == 0 and "type" in usage.fields for _, usage, slot in given),
                          receiver=fit.layout[0].side if function.takes_self and start == 0 else -1)

    def roles_for(self, slot: Slot, usage: Usage, shape: Shape) -> list[str]:
        """A shape that is taken as a sequence has several roles, with spaces between them."""
        if slot.role != WHOLE:
            return [slot.role]
        if shape.is_place:
            return ["position" if all(hasattr(PlainVector, name) for name in usage.fields) else WHOLE]
        if not shape.fields:
            if "ndarray" in usage.types or (usage.fields == {"shape"} and "numpy" in self.program.imported):
                return ["table"]
            return [WHOLE if usage.fields else "points"]
        return [" ".join(form) for form in sequence_forms(shape, usage)] if usage.is_sequence() else [WHOLE]

    def readers(self, function: Function, given: list[tuple[str, Usage, Slot]], roles: tuple[str, ...],
                shapes: tuple[Shape, Shape]) -> Iterator[tuple[Callable[[], Reader], ...]]:
        """Nothing is built until a way is tried, since that runs the file's constructors."""
        def options(name: str, usage: Usage, slot: Slot, role: str, vector: MakeVector) -> list[Callable[[], Reader]]:
            shape = shapes[slot.side]
            kinds: list[Class | None] = [None]
            if slot.role == WHOLE and not usage.is_sequence():
                kinds = self.classes_for(function, name, usage, shape, alike=shapes[0] is shapes[1])

            def maker(kind: Class | None) -> Callable[[], Reader]:
                if kind is ExactRect:
                    return lambda: shape.reader("box", vector)
                if kind is not None:
                    return lambda: self.instances.builder(kind, shape, vector)
                if role == WHOLE:
                    return lambda: plain_class(shape, vector, self.called)
                return lambda: shape.reader(role, vector)

            return [maker(kind) for kind in kinds]

        for vector in self.vectors([usage for _, usage, _ in given]):
            yield from itertools.product(*(options(*each, role, vector) for each, role in zip(given, roles)))

    def vectors(self, usages: list[Usage]) -> list[MakeVector]:
        found: list[MakeVector] = [own] if (own := self.instances.own_vector()) else []
        found.append(PlainVector)
        if "numpy" in self.program.imported:
            found.insert(len(found) - 1, numpy_vector)
        if any(re.search("tuple|list", usage.types, re.I) or usage.is_sequence() for usage in usages):
            found.append(tuple_vector)
        if any("xcor" in usage.fields for usage in usages):
            found.append(Pen)
        return found

    def classes_for(self, function: Function, name: str, usage: Usage, shape: Shape, alike: bool) -> list[Class | None]:
        """None stands for a plain shape. The file's own classes come first, since a fault may lie in them."""
        instances = self.instances
        owner = self.program.defined(function) if function.owner else None
        if owner and function.takes_self and name == function.names[0]:
            return [owner]
        typed = [kind for kind in instances.classes if kind.__name__ in usage.types.split()]
        if typed:
            typed.sort(key=lambda kind: not instances.is_described_by(kind, shape))
            heirs = [kind for kind in instances.classes if issubclass(kind, typed[0]) and kind not in typed]
            return [*typed, *heirs][:MOST_CLASSES + 1]
        if re.search(r"\bF?Rect\b", usage.types) and "top_left" in shape.formulas:
            return [ExactRect, None]
        has_all = [kind for kind in instances.classes if instances.could_have(kind, usage.fields)]
        if owner and function.takes_self and alike and name.startswith("other") and (
                owner in has_all or instances.is_described_by(owner, shape)):
            return [owner]
        needs_class = not all(map(shape.role_named, usage.fields))
        fitting = [kind for kind in has_all if usage.used and (
            instances.is_described_by(kind, shape) or (needs_class and not issubclass(kind, tuple)))]
        fitting.sort(key=lambda kind: (kind.__name__.lower() not in name.lower(), not (alike and kind is owner),
                                       not instances.is_described_by(kind, shape),
                                       not names_kind(kind.__name__, shape)))
        return [*fitting[:MOST_CLASSES], None]

    def fields_read(self, function: Function, usage: Usage, role: str, shape: Shape) -> set[str]:
        if not usage.used:
            return set()
        if not shape.fields:
            return {"points"}
        if role != WHOLE:
            roles = role.split()
            if len(roles) > 1 and usage.unpacked is None and not usage.escapes:
                roles = [each for index, each in enumerate(roles) if index in usage.indices]
            return shape.fields_of(roles)
        names = set(usage.fields)
        if any(name.startswith("distance") for name in names - set(self.by_name)):
            names.add("position")
        methods = [each for each in self.reached_from(function) if each.takes_self]
        while called := [each for each in methods if each.own_name in names]:
            methods = [each for each in methods if each not in called]
            names = names.union(*(self.usages.usage(each.node, each.names[0]).fields for each in called))
        # Boxes of its own, such as a pipe's two halves, are not the shape that it was given.
        has_own_boxes = usage.fields and not usage.escapes and not any(
            shape.role_named(name) or name in self.by_name or hasattr(ExactRect, name) or name in PARTS
            for name in usage.fields)
        if has_own_boxes:
            return set()
        asks_pygame = any(name.startswith("collide") and hasattr(ExactRect, name) for name in names)
        is_handed_on = usage.escapes and not names and function.asks_another
        if asks_pygame or is_handed_on:
            return set(shape.fields)
        return shape.fields_of(list(filter(None, map(shape.role_named, names))))

    def callable_of(self, function: Function) -> Any:
        defined = self.program.defined(function)
        name = function.own_name
        if function.owner and name.startswith("__") and not name.endswith("__"):
            name = f"_{function.owner}{name}"
        return getattr(defined, name) if function.owner else defined

    def holder_of(self, function: Function) -> Any:
        if function.owner:
            return self.instances.holder(self.program.defined(function))
        return plain_class(POINT, PlainVector, self.called)((0, 0))
