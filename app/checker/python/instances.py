"""Shapes as instances of a file's own classes, built through their constructors wherever those can say enough."""
import ast
import inspect
import re
from enum import Enum
from functools import cache
from typing import Any

from inert import Inert, InertBase
from kinds import TELLING_NAMES, MakeVector, Numbers, Reader, Shape, plain_name, shape_of
from layouts import names_kind, names_role
from plain_shapes import ORDINARY_STATE, Absent, Field, PlainVector, answer_to_usual_names
from program import Program, SetUp
from pygame_rect import ExactRect, FRect, Rect
from turtle_module import Pen

Class = Any  # Any class of the learner's.

POINT = shape_of("point", ("x", "y"))
MOST_NESTING = 2
NO_PLACE = re.compile("vel|speed|acc|dir|scale|off|size|len|target|^[dv]_?[xy]$")
AS_CENTRE = {"x": "centre_x", "y": "centre_y", "position": "centre"}
AS_PLACE = {centre: place for place, centre in AS_CENTRE.items()}


def constructor_parameters(kind: Class) -> list[inspect.Parameter]:
    try:
        found = inspect.signature(kind).parameters.values()
    except (TypeError, ValueError):
        return []
    return [each for each in found if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY)]


class Instances:
    def __init__(self, program: Program, called: frozenset[str]) -> None:
        self.program = program
        self.called = called
        self.classes: list[Class] = [kind for kind in program.classes()
                                     if not issubclass(kind, (Enum, BaseException))]

    @cache
    def assignments(self, kind: Class) -> list[tuple[str, str]]:
        """Each field that its methods assign, with the name that it is assigned from, if it is just a name."""
        family = {base.__name__ for base in kind.__mro__}
        found = []
        for function in self.program.functions():
            for node in function.nodes if function.owner in family else ():
                if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                    found.append((node.attr, ""))
                elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Attribute):
                    found.append((node.targets[0].attr, getattr(node.value, "id", "")))
        return found

    @cache
    def members(self, kind: Class) -> set[str]:
        declared = {name for base in kind.__mro__ for name in getattr(base, "__annotations__", ())}
        return {name for name, _ in self.assignments(kind)} | set(dir(kind)) | declared

    def could_have(self, kind: Class, names: set[str]) -> bool:
        return issubclass(kind, InertBase) or names <= self.members(kind)

    @cache
    def roles(self, kind: Class, shape: Shape) -> dict[str, str]:
        """For those of the constructor's parameters that are part of the shape."""
        found: dict[str, str] = {}
        for parameter in constructor_parameters(kind):
            stored_as = [field for field, source in self.assignments(kind) if source == parameter.name]
            role = next(filter(None, map(shape.role_named, [parameter.name, *stored_as])), None)
            if role and role not in found.values():
                found[parameter.name] = role
        for role in ("x", "y") if "x" in shape.fields else ():
            names = [each.name for each in constructor_parameters(kind) if each.name not in found
                     and names_role(each.name, role) and not NO_PLACE.search(each.name.lower())]
            if len(names) == 1 and not shape.fields_of([role]) <= shape.fields_of(list(found.values())):
                found[names[0]] = role
        if {"left", "right"} & set(found.values()) == {"right"}:
            found = {name: {"x": "left", "y": "top"}.get(role, role) for name, role in found.items()}
        return {**found, **self.roles_by_place(kind, shape, found)}

    def roles_by_place(self, kind: Class, shape: Shape, named: dict[str, str]) -> dict[str, str]:
        """Parameters whose names say nothing here, such as those in another language, take the roles that are left."""
        unknown = [each.name for each in constructor_parameters(kind) if each.name not in named
                   and each.default is each.empty and plain_name(each.name) not in TELLING_NAMES]
        known = shape.fields_of([*named.values(), *filter(None, map(shape.role_named, self.members(kind)))])
        is_named_for_it = names_kind(kind.__name__, shape)
        for form in shape.forms if unknown and (named or is_named_for_it) else ():
            left = [role for role in form if not shape.fields_of([role]) <= known]
            takes_place_for_size = any(role == "size" and names_role(name, "position")
                                       for name, role in zip(unknown, left))
            if len(left) == len(unknown) and not takes_place_for_size and (is_named_for_it or left == ["position"]):
                return dict(zip(unknown, left))
        return {}

    def is_described_by(self, kind: Class, shape: Shape) -> bool:
        """Whether the constructor takes this shape and no other."""
        roles = self.roles(kind, shape)
        foreign = any(plain_name(each.name) in TELLING_NAMES and each.name not in roles and each.default is each.empty
                      for each in constructor_parameters(kind))
        # A centre is worked out from the size, but does not say what that is.
        given = [AS_PLACE.get(role, role) for role in roles.values() if role != "picture"]
        return not foreign and shape.is_complete(given)

    @cache
    def own_vector(self) -> MakeVector | None:
        for kind in self.classes:
            parameters = constructor_parameters(kind)
            names = [POINT.role_named(each.name) or each.name for each in parameters
                     if each.default is each.empty or len(each.name) == 1 or POINT.role_named(each.name)]
            looks_plain = len(self.members(kind) & {"draw", "rect", "radius", "width", "image", "speed"}) == 0
            if names in (["x", "y"], ["x", "y", "z"]) and (looks_plain or "vec" in kind.__name__.lower()):
                return kind if len(names) == 2 else lambda x, y: kind(x, y, 0)
        return None

    def constructor(self, kind: Class, shape: Shape, vector: MakeVector, roles: dict[str, str]) -> Reader:
        readers = [(name, shape.reader(role, vector)) for name, role in roles.items()]
        others = {each.name: Inert(each.name) for each in constructor_parameters(kind)
                  if each.name not in roles and each.default is each.empty}
        switches = {name: ORDINARY_STATE[state] for name in self.members(kind)
                    if isinstance(ORDINARY_STATE.get(state := plain_name(name).removeprefix("is")), bool)}

        def construct(numbers: Numbers) -> Any:
            ExactRect.for_all = True
            try:
                made = kind(**{name: read(numbers) for name, read in readers}, **others)
            finally:
                ExactRect.for_all = False
            # A thing that starts switched off, as a button may, is switched on.
            for name, value in switches.items():
                if isinstance(getattr(made, "__dict__", {}).get(name), bool):
                    vars(made)[name] = value
            return made

        return construct

    def example(self, kind: Class, shape: Shape, vector: MakeVector) -> Any:
        """An instance, as far as the constructor gets, or None."""
        with SetUp():
            return self.constructor(kind, shape, vector, self.roles(kind, shape))(shape.example())
        return None

    @cache
    def holder(self, kind: Class) -> Any:
        """For a method that takes both shapes, and only lives in a class."""
        example = self.example(kind, POINT, PlainVector)
        return object.__new__(kind) if example is None else example

    @cache
    def builder(self, kind: Class, shape: Shape, vector: MakeVector, depth: int = 0) -> Reader:
        example = self.example(kind, shape, vector)
        is_whole = example is not None and not issubclass(kind, InertBase) and self.is_described_by(kind, shape)
        if not is_whole and not issubclass(kind, (tuple, FRect)):
            return self.impostor(kind, shape, vector, getattr(example, "__dict__", {}), depth)
        roles = self.roles(kind, shape)
        if issubclass(kind, Rect):
            exact: Class = type(kind.__name__, (kind, ExactRect), {})
            return self.constructor(exact, shape, vector, roles)
        # A sprite's x and y only say where to put its rect, and are often its centre.
        rect = getattr(example, "__dict__", {}).get("rect")
        if isinstance(rect, FRect) and "centre" in shape.formulas and rect.center == shape.example()[:2]:
            roles = {name: AS_CENTRE.get(role, role) for name, role in roles.items()}
        return self.constructor(kind, shape, vector, roles)

    def impostor(self, kind: Class, shape: Shape, vector: MakeVector, state: dict[str, Any], depth: int) -> Reader:
        """For a class that chooses its own size or place: a subclass in which the shape's numbers take their stead."""
        fields: dict[str, Any] = {}
        for name in self.members(kind) | set(state):
            inherited = inspect.getattr_static(kind, name, None)
            is_code = hasattr(inherited, "__get__") and not inspect.ismemberdescriptor(inherited)
            if not is_code and (read := self.field_reader(name, state.get(name), shape, vector, depth)):
                fields[name] = Field(name, read)
        subclass = type(kind)(kind.__name__, (kind,), {**fields, "__module__": kind.__module__})
        setattr(subclass, "__abstractmethods__", frozenset())
        if issubclass(kind, InertBase):
            answer_to_usual_names(subclass, shape, vector, self.called)
        kept = {name: value for name, value in state.items() if name not in fields}

        def build(numbers: Numbers) -> Any:
            made: Any = object.__new__(subclass)
            made.__dict__.update(kept, _numbers=numbers)
            return made

        return build

    def field_reader(self, name: str, value: Any, shape: Shape, vector: MakeVector, depth: int) -> Reader | None:
        if isinstance(value, Pen) and "position" in shape.formulas:
            return shape.reader("position", Pen)
        role = shape.role_named(name)
        is_vector = role is not None and shape.is_vector(role)
        if self.program.owns(type(value)) and not is_vector and depth < MOST_NESTING:
            part: Class = type(value)
            is_part = role == "box" or self.is_described_by(part, shape)
            return self.builder(part, shape, vector, depth + 1) if is_part else None
        if role is not None and not (is_vector and isinstance(value, (int, float))):
            return shape.reader(role, vector)
        if role is None and plain_name(name) not in TELLING_NAMES:
            return None

        def refuse(_: Numbers) -> Any:
            raise Absent.error(shape, name)

        return refuse
