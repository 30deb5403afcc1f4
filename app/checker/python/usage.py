"""What a function's text does with one of its parameters, which tells what kind of value it expects there."""
import ast
from collections.abc import Callable
from dataclasses import dataclass, field

FunctionNode = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Callee = tuple[FunctionNode, str]  # A function, and the parameter that a value arrives in.

HELD = "self."  # Starts the name of something that a method keeps, which has a usage as a parameter has.
TAKE_NUMBERS = {"min", "max", "abs", "int", "float", "round", "range", "pow", "sqrt math", "hypot math", "pow math"}


@dataclass
class Usage:
    used: bool = False
    in_arithmetic: bool = False  # As a vector could be too.
    as_number: bool = False
    is_switch: bool = False  # It is asked for its truth.
    escapes: bool = False  # It goes somewhere that was not followed.
    fields: set[str] = field(default_factory=set)  # After a dot, or as a key.
    indices: set[int] = field(default_factory=set)
    unpacked: list[str] | None = None  # The names that it is unpacked into; "pos" for a nested pair.
    item: str = ""  # The variable of a loop over it.
    types: str = ""  # The words of its annotation, and of any isinstance() that asks about it.

    def has_parts(self) -> bool:
        return bool(self.fields) or self.is_sequence()

    def is_sequence(self) -> bool:
        return not self.fields and (bool(self.indices) or self.unpacked is not None)


def parameters_of(function: FunctionNode) -> list[ast.arg]:
    return function.args.posonlyargs + function.args.args


def words_in(node: ast.AST | None) -> str:
    if node is None:
        return ""
    return " ".join(str(getattr(part, key)) for part in ast.walk(node) for key in ("id", "attr", "value")
                    if isinstance(getattr(part, key, None), str))


class UsageReader:
    def __init__(self, callees: Callable[[ast.Call, int], list[Callee]]) -> None:
        """`callees` says where a call's argument at some place may arrive."""
        self.callees = callees
        self.mentions: dict[FunctionNode, dict[str, list[tuple[ast.expr, ast.AST]]]] = {}
        self.parents: dict[ast.AST, ast.AST] = {}
        self.known: dict[Callee, Usage] = {}

    def usage(self, function: FunctionNode, name: str) -> Usage:
        if (function, name) not in self.known:
            annotation = next((each.annotation for each in parameters_of(function) if each.arg == name), None)
            usage = self.known[function, name] = Usage(types=words_in(annotation))
            self.follow(usage, (function, name), set())
        return self.known[function, name]

    def follow(self, usage: Usage, place: Callee, seen: set[Callee]) -> None:
        if place in seen:
            return
        seen.add(place)
        function, name = place
        for node, parent in self.mentions_in(function).get(name, ()):
            usage.used = True
            for onward in self.note(usage, node, parent, function):
                self.follow(usage, onward, seen)

    def mentions_in(self, function: FunctionNode) -> dict[str, list[tuple[ast.expr, ast.AST]]]:
        if function not in self.mentions:
            found = self.mentions[function] = {}
            for parent in ast.walk(function):
                for node in ast.iter_child_nodes(parent):
                    self.parents[node] = parent
                    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                        found.setdefault(node.id, []).append((node, parent))
                    elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self":
                        found.setdefault(HELD + node.attr, []).append((node, parent))
        return self.mentions[function]

    def note(self, usage: Usage, node: ast.expr, parent: ast.AST, function: FunctionNode) -> list[Callee]:
        """Returns the places that the value goes on to."""
        if isinstance(parent, (ast.For, ast.comprehension)) and isinstance(parent.target, ast.Name):
            usage.item, usage.escapes = parent.target.id, True
        elif isinstance(parent, ast.Attribute):
            if isinstance(parent.ctx, ast.Load):
                usage.fields.add(parent.attr)
        elif isinstance(parent, ast.Subscript) and parent.value is node:
            note_subscript(usage, parent.slice)
        elif isinstance(parent, ast.If) or isinstance(getattr(parent, "op", None), ast.Not):
            usage.is_switch = usage.escapes = True
        elif isinstance(parent, ast.BinOp):
            usage.in_arithmetic = True
        elif isinstance(parent, ast.Compare):
            usage.as_number = usage.as_number or isinstance(parent.ops[0], (ast.Lt, ast.LtE, ast.Gt, ast.GtE))
        elif isinstance(parent, ast.Call) and node in parent.args:
            if words_in(parent.func) == "isinstance":
                usage.types += " " + words_in(parent.args[-1])
            elif onward := self.callees(parent, parent.args.index(node)):
                return onward
            elif words_in(parent.func) in TAKE_NUMBERS:
                usage.as_number = True
            else:
                usage.escapes = True
        elif isinstance(target := self.target_of(node, parent), ast.Name):
            return [(function, target.id)]
        elif isinstance(target, (ast.Tuple, ast.List)):
            usage.unpacked = usage.unpacked or [getattr(part, "id", "pos") for part in target.elts]
        else:
            usage.escapes = True
        return []

    def target_of(self, node: ast.AST, parent: ast.AST) -> ast.expr | None:
        """What it is assigned to, alone or as in `a, b = first, second`."""
        if isinstance(parent, ast.Assign):
            return parent.targets[0]
        if isinstance(parent, ast.Tuple):
            targets = getattr(self.target_of(parent, self.parents[parent]), "elts", [])
            return next((target for target, value in zip(targets, parent.elts) if value is node), None)
        return None


def note_subscript(usage: Usage, key: ast.expr) -> None:
    if isinstance(key, ast.Constant) and isinstance(key.value, str):
        usage.fields.add(key.value)
    elif isinstance(key, ast.Constant) and isinstance(key.value, int):
        usage.indices.add(key.value)
    else:
        usage.indices.add(0)
        usage.escapes = True
