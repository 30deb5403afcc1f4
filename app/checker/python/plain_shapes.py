"""Shapes that answer to every usual name, for a function whose file has no class for them."""
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from inert import Inert, InertBase
from kinds import MakeVector, Numbers, Reader, Shape, plain_name
from numpy_module import Array
from pygame_rect import ExactRect
from pygame_vector import Vector2

# What a game asks of a thing before it tests it, answered so that the test goes ahead.
ORDINARY_STATE = {
    **dict.fromkeys("alive active visible solid enabled collidable cancollide".split(), True),
    **dict.fromkeys("dead destroyed collected invincible invulnerable hidden".split(), False), "scale": 1}
PARTS = {"body", "collider", "shape", "transform", "circle", "obj", "entity"}  # Of a thing, each holding its shape.


class ClickType:
    """Equal to pygame's names for the press and the release of a mouse button."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Inert) and other._name.endswith(("MOUSEBUTTONDOWN", "MOUSEBUTTONUP"))


AS_A_CLICK = {"type": ClickType(), "button": 1}  # A point may be taken as the event of a click there.


class Absent:
    """Fields that were read and do not exist, such as "circle.width"."""

    seen: dict[str, None] = {}

    @staticmethod
    def error(shape: Shape, name: str) -> AttributeError:
        error = AttributeError(f"'{shape.id}' object has no attribute '{name}'")
        if not name.startswith("__") and len(Absent.seen) < 20:
            Absent.seen[f"{shape.id}.{name}"] = None
        setattr(error, "absent", f"{shape.id}.{name}")
        return error


class PlainVector(Vector2):
    """Also reads as a dictionary."""

    __slots__ = ()

    def __init__(self, x: float, y: float) -> None:
        self.x = x
        self.y = y

    def __getitem__(self, key: Any) -> Any:
        return getattr(self, key) if isinstance(key, str) else (self.x, self.y)[key]

    def distance(self, *place: Any) -> float:
        """As a turtle measures it: to another, to a pair, or to x and y."""
        other = place[0] if len(place) == 1 else place
        return Vector2.distance_to(self, (other.x, other.y) if hasattr(other, "x") else other)

    def distance_to(self, other: Any) -> float:
        return self.distance(other)

    def get_x(self) -> float:
        return self.x

    def get_y(self) -> float:
        return self.y

    getX, getY = get_x, get_y  # As a Point of Zelle's graphics.py has them.

    def __hash__(self) -> int:
        return hash((self.x, self.y))

    def __repr__(self) -> str:
        return f"({self.x}, {self.y})"

    __str__ = __repr__


def numpy_vector(x: float, y: float) -> Array:
    return Array((x, y))


def tuple_vector(x: float, y: float) -> tuple[float, float]:
    return x, y


class Field:
    """Works a value out from the shape's numbers when it is first read. It can be assigned like any other."""

    def __init__(self, name: str, read: Reader) -> None:
        self.name = name
        self.read = read

    def __get__(self, shape: Any, _: Any = None) -> Any:
        if shape is None:
            return self
        own = shape.__dict__
        value = own[self.name] = self.read(own["_numbers"])
        return value


def as_method(read: Reader) -> Callable[[Any], Any]:
    return lambda shape: read(shape._numbers)


def usual_member(shape: Shape, name: str, vector: MakeVector, called: frozenset[str]) -> Any:
    """What a class needs to answer to this name, or None. `called` are the names that the code only ever calls."""
    state = plain_name(name).removeprefix("is")
    if role := shape.role_named(name):
        read = shape.reader(role, vector)
    elif state in ORDINARY_STATE:
        def read(_: Numbers) -> Any:
            return ORDINARY_STATE[state]
    elif shape.is_place and name in AS_A_CLICK:
        return Field(name, lambda _: AS_A_CLICK[name])
    elif name in PARTS:
        return property(lambda thing: thing)
    else:
        # A rectangle has the methods of pygame's Rect, and anything else with a place those of its Vector2.
        role, lender = ("box", ExactRect) if "top_left" in shape.formulas else ("position", PlainVector)
        if role not in shape.formulas or not hasattr(lender, name) or name.startswith("_"):
            return None
        whole = shape.reader(role, PlainVector)
        return property(lambda thing: getattr(whole(thing._numbers), name))
    return as_method(read) if name in called else Field(name, read)


def answer_to_usual_names(kind: type, shape: Shape, vector: MakeVector, called: frozenset[str]) -> None:
    def missing(thing: Any, name: str) -> Any:
        member = None if name in vars(kind) else usual_member(shape, name, vector, called)
        if member is None and name in called and issubclass(kind, InertBase):
            return Inert(name)
        if member is None:
            raise Absent.error(shape, name)
        setattr(kind, name, member)
        return member.__get__(thing, kind)

    setattr(kind, "__getattr__", missing)


@cache
def plain_class(shape: Shape, vector: MakeVector, called: frozenset[str]) -> type:
    as_sequence = shape.reader(" ".join(shape.forms[0]), vector)

    class PlainShape:
        def __init__(self, numbers: Numbers) -> None:
            self._numbers = numbers

        def __getitem__(self, key: Any) -> Any:
            return getattr(self, key) if isinstance(key, str) else as_sequence(self._numbers)[key]

        def __setitem__(self, key: str, value: Any) -> None:
            setattr(self, key, value)

        def __contains__(self, key: str) -> bool:
            return hasattr(self, key)

        def get(self, key: str, fallback: Any = None) -> Any:
            return getattr(self, key, fallback)

        def _edges(self) -> list[float]:
            box = getattr(self, "rect")
            return [box.left, box.top, box.right, box.bottom]

        def __iter__(self) -> Iterator[Any]:
            return iter(as_sequence(self._numbers))

        def __len__(self) -> int:
            return len(as_sequence(self._numbers))

        def __repr__(self) -> str:
            named = ", ".join(f"{name}={value}" for name, value in zip(shape.fields, self._numbers))
            return f"{shape.id}({named or as_sequence(self._numbers)})"

    PlainShape.__name__ = shape.id
    answer_to_usual_names(PlainShape, shape, vector, called)
    return PlainShape
