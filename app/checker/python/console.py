"""The learner's `print`, which keeps a few short lines however much is written, and the harness's way to give up."""
from typing import Any

MOST_LINES = 50
LONGEST_LINE = 200
MOST_LINES_IN_A_CALL = 10000


class Refusal(BaseException):
    """Ends the check. Hitbox has a sentence for each reason."""

    def __init__(self, reason: str, **details: Any) -> None:
        super().__init__(reason)
        self.details = {"reason": reason, **details}


def shortened(text: str) -> str:
    return text[:LONGEST_LINE] + "…" if len(text) > LONGEST_LINE else text


def shown(value: Any) -> str:
    """Looking at a value may run the learner's code, and a fault there must not change an answer."""
    try:
        return shortened(str(value))
    except Exception:
        return "…"


class Console:
    lines: list[str] = []
    room = 0
    in_this_call = 0

    @staticmethod
    def print(*values: Any, sep: str | None = None, **_: Any) -> None:
        Console.in_this_call += 1
        Console.refuse_flood()
        if Console.room > 0:
            Console.room -= 1
            Console.lines.append(shortened((" " if sep is None else sep).join(map(shown, values))))

    @staticmethod
    def refuse_flood() -> None:
        """Also called after each call, since a bare `except` may have swallowed the refusal."""
        if Console.in_this_call > MOST_LINES_IN_A_CALL:
            raise Refusal("print-flood")
