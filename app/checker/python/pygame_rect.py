"""Stand-ins for pygame's Rect and FRect."""
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from inert import Phase

Box = TypeVar("Box", bound="FRect")
Pair = tuple[float, float]


def four_numbers(arguments: Any) -> Any:
    """From any of pygame's ways to give a rectangle: four numbers, two pairs, or something with a `rect`."""
    if isinstance(arguments, FRect):
        return arguments._x, arguments._y, arguments._w, arguments._h
    if hasattr(arguments, "__len__"):
        if len(arguments) == 4:
            return arguments
        if len(arguments) == 2:
            (x, y), (width, height) = arguments
            return x, y, width, height
        if len(arguments) == 1:
            return four_numbers(arguments[0])
    if hasattr(arguments, "rect"):
        return four_numbers(arguments.rect() if callable(arguments.rect) else arguments.rect)
    raise TypeError("Argument must be rect style object")


def two_numbers(arguments: Any) -> Any:
    pair = arguments[0] if len(arguments) == 1 else arguments
    if not hasattr(pair, "__len__") or len(pair) != 2:
        raise TypeError("argument must contain two numbers")
    return pair


def stored(slot: str) -> Any:
    return property(lambda box: getattr(box, slot), lambda box, value: setattr(box, slot, box._held(value)))


def along(start: str, size: str, part: Callable[["FRect", float], float]) -> Any:
    """A place on one axis. Setting it moves the rectangle."""
    return property(lambda box: getattr(box, start) + part(box, getattr(box, size)),
                    lambda box, value: setattr(box, start, box._held(value) - part(box, getattr(box, size))))


def paired(first: str, second: str) -> Any:
    def assign(box: "FRect", pair: Pair) -> None:
        for name, value in zip((first, second), two_numbers((pair,))):
            setattr(box, name, value)

    return property(lambda box: (getattr(box, first), getattr(box, second)), assign)


class FRect:
    __slots__ = ("_x", "_y", "_w", "_h")

    def __init__(self, *arguments: Any) -> None:
        self.update(*arguments)

    def _held(self, number: float) -> float:
        return float(number)

    def _half(self, number: float) -> float:
        return number / 2

    def _middle(self, number: float) -> float:
        return number / 2

    def _read(self, arguments: Any) -> list[float]:
        return [self._held(number) for number in four_numbers(arguments)]

    def _like(self: Box, *numbers: float) -> Box:
        made = object.__new__(type(self))
        made._x, made._y, made._w, made._h = numbers
        return made

    def update(self, *arguments: Any) -> None:
        self._x, self._y, self._w, self._h = self._read(arguments)

    x = left = stored("_x")
    y = top = stored("_y")
    w = width = stored("_w")
    h = height = stored("_h")
    right = along("_x", "_w", lambda _, size: size)
    bottom = along("_y", "_h", lambda _, size: size)
    centerx = along("_x", "_w", lambda box, size: box._middle(size))
    centery = along("_y", "_h", lambda box, size: box._middle(size))
    size = paired("w", "h")
    center = paired("centerx", "centery")
    topleft = paired("left", "top")
    topright = paired("right", "top")
    bottomleft = paired("left", "bottom")
    bottomright = paired("right", "bottom")
    midtop = paired("centerx", "top")
    midbottom = paired("centerx", "bottom")
    midleft = paired("left", "centery")
    midright = paired("right", "centery")

    def __iter__(self) -> Iterator[float]:
        return iter((self._x, self._y, self._w, self._h))

    def __len__(self) -> int:
        return 4

    def __getitem__(self, index: Any) -> Any:
        return [self._x, self._y, self._w, self._h][index]

    def __setitem__(self, index: int, value: float) -> None:
        setattr(self, "xywh"[index], value)

    def __bool__(self) -> bool:
        return self._w != 0 and self._h != 0

    def __eq__(self, other: object) -> bool:
        try:
            return list(self) == self._read(other)
        except (TypeError, ValueError):
            return False

    def __repr__(self) -> str:
        return f"<rect({self._x}, {self._y}, {self._w}, {self._h})>"

    def copy(self: Box) -> Box:
        return self._like(*self)

    __copy__ = copy

    def move(self: Box, *step: Any) -> Box:
        dx, dy = map(self._held, two_numbers(step))
        return self._like(self._x + dx, self._y + dy, self._w, self._h)

    def inflate(self: Box, *growth: Any) -> Box:
        dx, dy = map(self._held, two_numbers(growth))
        return self._like(self._x - self._half(dx), self._y - self._half(dy), self._w + dx, self._h + dy)

    def union(self: Box, *other: Any) -> Box:
        x, y, w, h = self._read(other)
        left, top = min(self._x, x), min(self._y, y)
        return self._like(left, top, max(self.right, x + w) - left, max(self.bottom, y + h) - top)

    def clip(self: Box, *other: Any) -> Box:
        x, y, w, h = self._read(other)
        left, top = max(self._x, x), max(self._y, y)
        right, bottom = min(self.right, x + w), min(self.bottom, y + h)
        if left >= right or top >= bottom:
            return self._like(self._x, self._y, 0, 0)
        return self._like(left, top, right - left, bottom - top)

    def clamp(self: Box, *other: Any) -> Box:
        def clamped(start: float, size: float, low: float, room: float) -> float:
            if size >= room:
                return low + self._half(room) - self._half(size)
            return max(low, min(start, low + room - size))

        x, y, w, h = self._read(other)
        return self._like(clamped(self._x, self._w, x, w), clamped(self._y, self._h, y, h), self._w, self._h)

    def move_ip(self, *step: Any) -> None:
        self.update(self.move(*step))

    def inflate_ip(self, *growth: Any) -> None:
        self.update(self.inflate(*growth))

    def union_ip(self, *other: Any) -> None:
        self.update(self.union(*other))

    def clamp_ip(self, *other: Any) -> None:
        self.update(self.clamp(*other))

    def normalize(self) -> None:
        self.update(min(self._x, self.right), min(self._y, self.bottom), abs(self._w), abs(self._h))

    def contains(self, *other: Any) -> bool:
        x, y, w, h = self._read(other)
        right, bottom = self._x + self._w, self._y + self._h
        return self._x <= x < right and self._y <= y < bottom and x + w <= right and y + h <= bottom

    def collidepoint(self, *point: Any) -> bool:
        x, y = map(self._held, two_numbers(point))
        return self._x <= x < self._x + self._w and self._y <= y < self._y + self._h

    def colliderect(self, *other: Any) -> bool:
        x, y, w, h = self._read(other)
        return spans_overlap(self._x, self._w, x, w) and spans_overlap(self._y, self._h, y, h)

    def collidelistall(self, others: Iterable[Any]) -> list[int]:
        return [index for index, other in enumerate(others) if self.colliderect(other)]

    def collidelist(self, others: Iterable[Any]) -> int:
        return next(iter(self.collidelistall(others)), -1)


def spans_overlap(start: float, size: float, other_start: float, other_size: float) -> bool:
    if size < 0:
        start, size = start + size, -size
    if other_size < 0:
        other_start, other_size = other_start + other_size, -other_size
    return size != 0 and other_size != 0 and start < other_start + other_size and other_start < start + size


class Rect(FRect):
    """Holds whole numbers only: it cuts off the fraction of whatever it is given."""

    __slots__ = ()
    lost_fraction = False  # Whether any has, which would explain a wrong answer.

    def __init__(self, *arguments: Any) -> None:
        if type(self) is Rect and (ExactRect.for_all or (arguments and type(arguments[0]) is ExactRect)):
            self.__class__ = ExactRect
        self.update(*arguments)

    def _held(self, number: float) -> float:
        if isinstance(number, str):
            raise TypeError("Argument must be rect style object")
        whole = int(number)
        if whole != number and Phase.testing:
            Rect.lost_fraction = True
        return whole

    def _half(self, number: float) -> float:
        return int(number / 2)

    def _middle(self, number: float) -> float:
        return number // 2


class ExactRect(Rect):
    """A Rect that holds one of Hitbox's cases.

    A game whose shapes are Rects never has a fraction in them, so its test is not blamed for losing one. A Rect that
    the test itself makes from fractions does lose them.
    """

    __slots__ = ()
    for_all = False  # While a file's own constructor builds a shape.

    def _held(self, number: float) -> float:
        return number

    def _half(self, number: float) -> float:
        return number / 2

    def _middle(self, number: float) -> float:
        return number / 2

    def _read(self, arguments: Any) -> list[float]:
        return list(four_numbers(arguments))


def exact_rect(x: float, y: float, width: float, height: float) -> ExactRect:
    made = object.__new__(ExactRect)
    made._x, made._y, made._w, made._h = x, y, width, height
    return made
