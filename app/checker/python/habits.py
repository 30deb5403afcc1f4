"""What a file's whole text shows of how it speaks of shapes, where a name alone could mean two things."""
import re

# Most files need none of these patterns, so they are compiled only when used.
ACROSS = r"\b(?:(?:\w+_|min|max|[a-z])?x(?:\d|_?m[ia][nx]|_\w+)?|\w*(?:left|right)\w*)"
DOWN = r"(?:(?:\w+_|min|max|[a-z])?y(?:\d|_?m[ia][nx]|_\w+)?|\w*(?:top|bottom)\w*)\b"
FOUR_EDGES = rf"{ACROSS}, *{DOWN}\)?, *\(?{ACROSS}, *{DOWN}"
LISTS_EDGES = FOUR_EDGES + r"|\bx_?min, *x_?max, *y|\bleft, *right, *top|xyxy|ltrb"
# Far edges worked out, a size taken from edges, or a canvas's own edges.
MAKES_EDGES = r", *[\w.]*x\w* *\+ *[\w.]+, *[\w.]*y\w* *\+|\b(\w+)\[2\] *- *\1\[0\]|\.(coords|bbox|getbbox)\("
JOINS_BOXES = r"\bmin\(\w+\[0\] *(,|for)", r"\bmax\(\w+\[2\] *(,|for)"  # Only edges make a box round others so.
LISTS_SIZES = r"\bpygame\b|y\d?, *\w*(w|width)\d?\b"
SIZE_AS_NUMBER = r"size: *(int|float)\b|(\b[\w.]*size), *\2\b|\.[xy] *[-+] *\w+\.size\b(?![.\[])"
UNPACKINGS = {role: rf"^[ \t]*\(?{names}\)? *= *\w+\.(\w+)(?:\(\))? *$"
              for role, names in (("edges", FOUR_EDGES), ("spans", rf"{ACROSS}, *{ACROSS}, *{DOWN}, *{DOWN}"))}


class Habits:
    counts_from_zero = False  # So x1 is the right edge, and x0 the left.
    size_is_number = False
    origin_is_place = False  # Beside another position, it is the offset from that.
    edge_lists: dict[str, str] = {}  # The role of each member that gives a box's four edges, such as `get_bb`.

    @staticmethod
    def read(text: str) -> None:
        Habits.counts_from_zero = ".x0" in text and ".x2" not in text
        Habits.size_is_number = "size" in text and bool(re.search(SIZE_AS_NUMBER, text))
        Habits.origin_is_place = ".origin" in text and places_by_origin(text)
        lines = [line for line in text.split("\n") if line.count(",") == 3 and "," not in line.rpartition("=")[2]]
        Habits.edge_lists = {found[1]: role for line in lines for role, pattern in UNPACKINGS.items()
                             if (found := re.match(pattern, line.rstrip(), re.I))}


def places_by_origin(text: str) -> bool:
    """Whether the things that have an `origin` have no other position. Each class has its own `self`."""
    own_lines = " ".join(line for line in text.split("\n") if "self.origin" in line)
    owners = set(re.findall(r"\b(\w+)\.origin\b", text))
    return bool(owners) and not any(
        re.search(rf"\b{owner}\.(x|pos|position|left|center)\b", own_lines if owner == "self" else text)
        for owner in owners)


def lists_edges(text: str) -> bool:
    """The parameters or arguments of `distance(x1, y1, x2, y2)` say nothing of a tuple."""
    return bool(re.search(LISTS_EDGES, re.sub(r"\w\([^()]*\)", "", text), re.I))


def may_index_edges(own_lines: str, text: str) -> bool:
    """`a[0] < b[2]` is right for edges, and a common slip for x, y, width, height. Only the text can tell which."""
    return lists_edges(own_lines) or not re.search(LISTS_SIZES, text, re.I) and (
        lists_edges(text) or bool(re.search(MAKES_EDGES, text, re.I))
        or all(re.search(half, text) for half in JOINS_BOXES))
