"""The `turtle` that a learner's file imports: a turtle knows where it is, and all the rest is inert."""
import math
from typing import Any

from inert import Inert, PartlyInert


class Pen(Inert):
    def __init__(self, x: float = 0, y: float = 0) -> None:
        super().__init__("turtle.Turtle")
        self._place: tuple[Any, ...] = x, y

    def goto(self, x: Any, y: Any = None) -> None:
        self._place = tuple(x) if y is None else (x, y)

    def setx(self, x: float) -> None:
        self.goto(x, self.ycor())

    def sety(self, y: float) -> None:
        self.goto(self.xcor(), y)

    def pos(self) -> Any:
        return self._place

    def xcor(self) -> Any:
        return self._place[0]

    def ycor(self) -> Any:
        return self._place[1]

    def distance(self, x: Any, y: Any = None) -> float:
        return math.dist(self._place, (x, y) if y is not None else x.pos() if isinstance(x, Pen) else tuple(x))

    setpos = setposition = teleport = goto
    position = pos


class TurtleClass(Inert):
    """As a base it stays inert, so that a class of the file's own answers to all the usual names."""

    def __call__(self, *_: Any, **__: Any) -> Pen:
        return Pen()


def make_turtle() -> Inert:
    return PartlyInert("turtle", Turtle=TurtleClass("turtle.Turtle"), RawTurtle=TurtleClass("turtle.RawTurtle"))
