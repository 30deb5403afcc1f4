"""A stand-in for pygame's Vector2."""
import math
from collections.abc import Iterator
from typing import Any

EPSILON = 1e-6


def coordinates(other: Any) -> tuple[float, float]:
    if isinstance(other, Vector2):
        return other.x, other.y
    if not hasattr(other, "__len__") or len(other) != 2:
        raise TypeError("expected a vector, or a sequence of two numbers")
    return other[0], other[1]


class Vector2:
    __slots__ = ("x", "y")

    def __init__(self, x: Any = 0, y: Any = None) -> None:
        if y is None:
            x, y = coordinates(x) if hasattr(x, "__len__") else (x, x)
        self.x = float(x)
        self.y = float(y)

    def update(self, x: Any = 0, y: Any = None) -> None:
        self.x, self.y = Vector2(x, y)

    def copy(self) -> "Vector2":
        return Vector2(self.x, self.y)

    xy = property(copy, update)

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def __len__(self) -> int:
        return 2

    def __getitem__(self, index: Any) -> Any:
        return [self.x, self.y][index]

    def __setitem__(self, index: int, value: float) -> None:
        setattr(self, "xy"[index], float(value))

    def __bool__(self) -> bool:
        return self.x != 0 or self.y != 0

    def __eq__(self, other: object) -> bool:
        try:
            x, y = coordinates(other)
        except TypeError:
            return False
        return abs(self.x - x) < EPSILON and abs(self.y - y) < EPSILON

    def __repr__(self) -> str:
        return f"<Vector2({self.x:g}, {self.y:g})>"

    def __str__(self) -> str:
        return f"[{self.x:g}, {self.y:g}]"

    def __add__(self, other: Any) -> "Vector2":
        x, y = coordinates(other)
        return Vector2(self.x + x, self.y + y)

    def __sub__(self, other: Any) -> "Vector2":
        x, y = coordinates(other)
        return Vector2(self.x - x, self.y - y)

    def __rsub__(self, other: Any) -> "Vector2":
        return Vector2(other).__sub__(self)

    def __mul__(self, other: Any) -> Any:
        return self.dot(other) if hasattr(other, "__len__") else Vector2(self.x * other, self.y * other)

    __radd__ = __add__
    __rmul__ = __mul__

    def __truediv__(self, divisor: float) -> "Vector2":
        # pygame multiplies by the reciprocal, which can round differently.
        return Vector2(self.x * (1 / divisor), self.y * (1 / divisor))

    def __floordiv__(self, divisor: float) -> "Vector2":
        return Vector2(math.floor(self.x / divisor), math.floor(self.y / divisor))

    def __neg__(self) -> "Vector2":
        return Vector2(-self.x, -self.y)

    def dot(self, other: Any) -> float:
        x, y = coordinates(other)
        return self.x * x + self.y * y

    def cross(self, other: Any) -> float:
        x, y = coordinates(other)
        return self.x * y - self.y * x

    def length_squared(self) -> float:
        return self.x * self.x + self.y * self.y

    def length(self) -> float:
        return math.sqrt(self.x * self.x + self.y * self.y)

    magnitude = length
    magnitude_squared = length_squared

    def distance_squared_to(self, other: Any) -> float:
        x, y = coordinates(other)
        return (self.x - x) * (self.x - x) + (self.y - y) * (self.y - y)

    def distance_to(self, other: Any) -> float:
        return math.sqrt(self.distance_squared_to(other))

    def normalize(self) -> "Vector2":
        length = self.length()
        if length == 0:
            raise ValueError("Can't normalize Vector of length Zero")
        return Vector2(self.x / length, self.y / length)

    def scale_to_length(self, length: float) -> None:
        if self.length() < EPSILON:
            raise ValueError("Cannot scale a vector with zero length")
        self.update(self * (length / self.length()))

    def rotate_rad(self, angle: float) -> "Vector2":
        angle %= math.tau
        cos, sin = math.cos(angle), math.sin(angle)
        if (angle + EPSILON) % (math.pi / 2) < 2 * EPSILON:
            cos, sin = round(cos), round(sin)
        return Vector2(cos * self.x - sin * self.y, sin * self.x + cos * self.y)

    def rotate(self, degrees: float) -> "Vector2":
        return self.rotate_rad(degrees * math.pi / 180)

    def reflect(self, normal: Any) -> "Vector2":
        unit = Vector2(normal).normalize()
        return Vector2(self - unit * (2 * self.dot(unit)))

    def project(self, other: Any) -> "Vector2":
        onto = Vector2(other)
        if onto.length_squared() < EPSILON:
            raise ValueError("Cannot project onto a vector with zero length")
        return Vector2(onto * (self.dot(onto) / onto.length_squared()))

    def lerp(self, other: Any, part: float) -> "Vector2":
        if not 0 <= part <= 1:
            raise ValueError("Argument 2 must be in range [0, 1]")
        return Vector2(self * (1 - part) + Vector2(other) * part)

    def angle_to(self, other: Any) -> float:
        x, y = coordinates(other)
        return math.degrees(math.atan2(y, x) - math.atan2(self.y, self.x))

    def as_polar(self) -> tuple[float, float]:
        return self.length(), math.degrees(math.atan2(self.y, self.x))

    def normalize_ip(self) -> None:
        self.update(self.normalize())

    def rotate_ip(self, degrees: float) -> None:
        self.update(self.rotate(degrees))

    def reflect_ip(self, normal: Any) -> None:
        self.update(self.reflect(normal))
