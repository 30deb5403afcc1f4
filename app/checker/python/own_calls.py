"""What a file's own calls of a function say about the order of its numbers. own_calls.js does the same."""
import ast
import re
from typing import NamedTuple

from kinds import words_of

# A place across or down, a width, a height, a radius or a diameter.
SORT_OF_ROLE = {**dict.fromkeys(("x", "left", "right", "x1", "x2"), "x"), "width": "w", "height": "h", "radius": "r",
                **dict.fromkeys(("y", "top", "bottom", "y1", "y2"), "y"), "diameter": "d"}
SORT_NAMES = {"": r"size|vel|speed|scale|len|dim|dir|off|orig|^[dv][xy]$", "w": r"\bw(idth)?\b", "h": r"\bh(eight)?\b",
              "r": r"\bradius\b|^r$", "x": r"\bx\b|^(left|right|(mouse|[a-z])x)$",
              "y": r"\by\b|^(top|bottom|(mouse|[a-z])y)$"}
OWN_KEYS = {"x", "y", "w", "h", "r", "width", "height", "radius"}


class Argument(NamedTuple):
    sorts: str  # Those that it may serve as; empty if its text does not say.
    owner: str = ""  # The thing whose own x or width it is.


def argument_of(node: ast.expr) -> Argument:
    if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Add, ast.Sub)):
        sorts = argument_of(node.left).sorts
        moves = isinstance(node.op, ast.Add) and sorts in ("x", "y")
        return Argument(sorts if moves else "")
    name = node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""
    holder = ast.unparse(node.value) if isinstance(node, ast.Attribute) else ""
    words = words_of(re.sub(r"\d+", " ", name))
    if re.search(r"(size|vel\w*|dim\w*)$", holder):
        return Argument("")
    sort = next((sort for sort, pattern in SORT_NAMES.items() if re.search(pattern, words)), "")
    # A round thing's width may be its radius or its diameter.
    return Argument(sort + "rd" if sort in ("w", "h") else sort, holder if name in OWN_KEYS else "")


def arguments_of(call: ast.Call) -> list[Argument]:
    """A size that is given twice, as a square's is, may serve as any."""
    texts = list(map(ast.dump, call.args))
    return [Argument("whrd") if one.sorts not in ("", "x", "y") and texts.count(text) > 1 else one
            for text, one in zip(texts, map(argument_of, call.args))]


def agrees(layout: tuple[tuple[int, str], ...], call: list[Argument]) -> bool:
    sides: dict[str, int] = {}
    for (side, role), (sorts, owner) in zip(layout, call):
        if sorts and SORT_OF_ROLE.get(role, sorts) not in sorts:
            return False
        if owner and sides.setdefault(owner, side) != side:
            return False
    return True
