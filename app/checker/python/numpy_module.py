"""The `numpy` that a learner's file imports: numbers, and arrays used as small vectors. All the rest is inert."""
import math
import operator
from collections.abc import Callable, Iterator
from typing import Any

from inert import Inert, PartlyInert


def is_sequence(value: Any) -> bool:
    return hasattr(value, "__len__")


def each(function: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def apply(value: Any) -> Any:
        return Array(map(apply, value)) if is_sequence(value) else function(value)

    return apply


def depth(value: Any) -> int:
    return 1 + depth(value[0]) if is_sequence(value) else 0


def pairwise(function: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def apply(left: Any, right: Any) -> Any:
        deeper = depth(left) - depth(right)
        if deeper > 0:
            return Array(apply(item, right) for item in left)
        if deeper < 0:
            return Array(apply(left, item) for item in right)
        if not is_sequence(left):
            return function(left, right)
        if len(left) != len(right):
            raise ValueError("operands could not be broadcast together")
        return Array(map(apply, left, right))

    return apply


def both_ways(function: Callable[[Any, Any], Any]) -> tuple[Any, Any]:
    return pairwise(function), pairwise(lambda left, right: function(right, left))


def flat(value: Any) -> list[Any]:
    return [number for item in value for number in flat(item)] if is_sequence(value) else [value]


def over_all(function: Callable[[Any], Any]) -> Callable[[Any], Any]:
    return lambda value: function(flat(value))


def divide(top: float, bottom: float) -> float:
    if bottom != 0:
        return top / bottom
    return math.copysign(math.inf, top) * math.copysign(1, bottom) if top != 0 else math.nan


def dot(left: Any, right: Any) -> Any:
    if depth(left) > 1:
        return Array(dot(row, right) for row in left)
    return sum(map(pairwise(operator.mul), left, right))


class Array:
    def __init__(self, items: Any) -> None:
        self._items = list(items)

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, tuple):
            rows = self[index[0]]
            return Array(row[index[1]] for row in rows) if isinstance(index[0], slice) else rows[index[1]]
        return Array(self._items[index]) if isinstance(index, slice) else self._items[index]

    def __setitem__(self, index: int, value: Any) -> None:
        self._items[index] = value

    def __bool__(self) -> bool:
        if len(self) != 1:
            raise ValueError("The truth value of an array with more than one element is ambiguous")
        return bool(self[0])

    def __repr__(self) -> str:
        return f"array({self._items})"

    def copy(self) -> "Array":
        return Array(self)

    __add__, __radd__ = both_ways(operator.add)
    __sub__, __rsub__ = both_ways(operator.sub)
    __mul__, __rmul__ = both_ways(operator.mul)
    __truediv__, __rtruediv__ = both_ways(divide)
    __lt__, __gt__ = both_ways(operator.lt)
    __le__, __ge__ = both_ways(operator.le)
    __eq__, __ne__ = both_ways(operator.eq)[0], both_ways(operator.ne)[0]
    __pow__, __and__, __or__ = map(pairwise, (operator.pow, operator.and_, operator.or_))
    __neg__, __abs__ = each(operator.neg), each(abs)
    __matmul__ = dot = dot
    sum, all, any, min, max = over_all(sum), over_all(all), over_all(any), over_all(min), over_all(max)


class Table(Array):
    """Rows of numbers, such as a polygon's corners."""

    def __init__(self, rows: Any) -> None:
        super().__init__(map(Array, rows))

    @property
    def shape(self) -> tuple[int, int]:
        return len(self), len(self[0])

    def __getitem__(self, key: Any) -> Any:
        if not isinstance(key, tuple):
            return super().__getitem__(key)
        rows, column = key
        return Array(row[column] for row in self[rows]) if isinstance(rows, slice) else self[rows][column]


def array(items: Any, dtype: Any = None) -> Any:
    return each(dtype if dtype in (int, float) else lambda number: number)(items)


def make_numpy() -> Inert:
    smaller, larger = pairwise(min), pairwise(max)
    return PartlyInert(
        "numpy", ndarray=Array, array=array, asarray=array, pi=math.pi, inf=math.inf, float64=float, dot=dot,
        sqrt=each(lambda number: math.sqrt(number) if number >= 0 else math.nan), abs=each(abs), absolute=each(abs),
        fabs=each(abs), square=each(lambda number: number * number), sin=each(math.sin), cos=each(math.cos),
        radians=each(math.radians), deg2rad=each(math.radians), sign=each(lambda number: (number > 0) - (number < 0)),
        hypot=pairwise(math.hypot), arctan2=pairwise(math.atan2), power=pairwise(operator.pow), minimum=smaller,
        maximum=larger, add=pairwise(operator.add), subtract=pairwise(operator.sub),
        clip=lambda value, low, high: smaller(larger(value, low), high),
        cross=lambda left, right: left[0] * right[1] - left[1] * right[0],
        sum=Array.sum, all=Array.all, any=Array.any, min=Array.min, max=Array.max,
        linalg=PartlyInert("numpy.linalg", norm=over_all(lambda numbers: math.sqrt(sum(n * n for n in numbers)))))
