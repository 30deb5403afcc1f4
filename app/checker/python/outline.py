"""What a file defines, read from its syntax tree without running any of it."""
import __future__
import ast
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from types import CodeType
from typing import Any

from rewrite import Rewriter, is_effect
from syntax import parse
from usage import FunctionNode, parameters_of, words_in

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign, ast.AugAssign)
TEST_WORDS = re.compile("coll?id|colli|overlap|intersect|touch|contain", re.I)


@dataclass(eq=False)
class Function:
    name: str  # Unique in its file, such as "Box.overlaps".
    own_name: str
    node: FunctionNode
    statement: ast.stmt  # The one that defines it, or its class.
    owner: str = ""  # Its class.

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return list(ast.walk(self.node))

    @cached_property
    def decorators(self) -> list[str]:
        return " ".join(map(words_in, getattr(self.node, "decorator_list", ()))).split()

    @cached_property
    def names(self) -> list[str]:
        """Of the parameters that a call fills, `self` among them."""
        return [each.arg for each in parameters_of(self.node)]["classmethod" in self.decorators:]

    @property
    def required(self) -> int:
        return len(self.names) - len(self.node.args.defaults)

    @cached_property
    def takes_self(self) -> bool:
        """A class is also used as a mere folder for functions, and a method may be pasted without its class."""
        if not self.names or {"staticmethod", "classmethod"} & set(self.decorators):
            return False
        return self.names[0] in ("self", "this") or (bool(self.owner) and len(self.names[0]) == 1 and any(
            isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == self.names[0] for node in self.nodes))

    @cached_property
    def returns(self) -> bool:
        return isinstance(self.node, ast.Lambda) or any(
            isinstance(node, ast.Return) and node.value is not None for node in self.nodes)

    @cached_property
    def has_effects(self) -> bool:
        shared = {name for node in self.nodes if isinstance(node, ast.Global) for name in node.names}
        return any(is_effect(node, shared) for node in self.nodes)

    @cached_property
    def fields_mentioned(self) -> set[str]:
        return {node.attr for node in self.nodes if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load)}

    @cached_property
    def names_mentioned(self) -> set[str]:
        return {node.id for node in self.nodes if isinstance(node, ast.Name)} - set(self.names)

    @cached_property
    def asks_another(self) -> bool:
        """Whether it seems to call a test, which may be pygame's or be missing."""
        return any(map(TEST_WORDS.search, self.names_mentioned | self.fields_mentioned))

    @property
    def asks_mouse(self) -> bool:
        return self.returns and "get_pos" in self.fields_mentioned

    @cached_property
    def compares(self) -> bool:
        return self.asks_another or any(isinstance(node, (ast.Lt, ast.LtE, ast.Gt, ast.GtE)) for node in self.nodes)

    @cached_property
    def loops(self) -> bool:
        return any(isinstance(node, (ast.For, ast.While, ast.comprehension)) for node in self.nodes)

    def could_be_test(self) -> bool:
        is_special = self.own_name.startswith("__") and self.own_name.endswith("__")
        is_field = bool({"property", "setter", "cached_property", "overload"} & set(self.decorators))
        return not is_field and (not is_special or self.own_name in ("__contains__", "__and__"))


def unconditional(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """The statements of a body, and of the `if`, `try` and `with` blocks in it, but not of its loops."""
    for statement in body:
        if isinstance(statement, (ast.If, ast.Try, ast.With)) and not is_choice_of_value(statement):
            yield from unconditional(statement.body + getattr(statement, "orelse", []))
        else:
            yield statement


def is_choice_of_value(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "__name__" not in words_in(statement.test) and all(
        isinstance(inner, ASSIGNMENTS) or is_choice_of_value(inner) for inner in statement.body + statement.orelse)


def names_set_by(statement: ast.stmt) -> set[str]:
    """Those that it assigns, or changes as in `table[0] = 1` and `points.append(p)`."""
    if isinstance(statement, DEFINITIONS):
        return {statement.name}
    if isinstance(statement, ast.If):
        return {name for inner in statement.body + statement.orelse for name in names_set_by(inner)}
    targets: list[ast.AST] = []
    if isinstance(statement, ASSIGNMENTS):
        targets += statement.targets if isinstance(statement, ast.Assign) else [statement.target]
    elif isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        if getattr(statement.value.func, "attr", "") in ("append", "extend", "add", "update"):
            targets.append(statement.value.func)
    names = set()
    for target in targets:
        if isinstance(target, ast.Name):
            names.add(target.id)
        elif isinstance(target, (ast.Attribute, ast.Subscript, ast.Starred)):
            targets.append(target.value)
        else:
            targets += getattr(target, "elts", [])
    return names


class Outline:
    def __init__(self, name: str, text: str) -> None:
        self.file = name
        self.text = text
        self.label = f"<{name or 'code'}>"  # In tracebacks.
        self.statements = list(unconditional(parse(text, self.label).body))
        self.functions: list[Function] = []
        self.setters: dict[str, list[ast.stmt]] = {}
        self.inner_setters: dict[str, list[ast.stmt]] = {}  # Within functions; a last resort.
        self.compiled: dict[ast.stmt, CodeType] = {}
        self.add_probes: Callable[[Any], Any] = lambda tree: tree  # For a file whose values are to be recorded.
        for statement in self.statements:
            for each in names_set_by(statement):
                self.setters.setdefault(each, []).append(statement)
            self.list_functions(statement, "")
        # A later definition replaces an earlier one, as it does when the file runs.
        self.functions = list({function.name: function for function in self.functions}.values())

    def list_functions(self, statement: ast.stmt, prefix: str) -> None:
        if isinstance(statement, ast.ClassDef):
            for member in statement.body:
                if isinstance(member, (ast.FunctionDef, ast.AsyncFunctionDef)):
                    name = f"{prefix}{statement.name}.{member.name}"
                    self.functions.append(Function(name, member.name, member, statement, statement.name))
                    self.list_inner(member, f"{name}.")
        elif isinstance(statement, (ast.FunctionDef, ast.AsyncFunctionDef)):
            self.functions.append(Function(prefix + statement.name, statement.name, statement, statement))
            self.list_inner(statement, f"{prefix}{statement.name}.")
        elif isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Lambda):
            if isinstance(target := statement.targets[0], ast.Name):
                self.functions.append(Function(prefix + target.id, target.id, statement.value, statement))

    def list_inner(self, outer: ast.FunctionDef | ast.AsyncFunctionDef, prefix: str) -> None:
        """A game is often written inside main(), test and all. A function with parameters keeps its helpers."""
        is_frame = any(isinstance(node, (ast.While, ast.For)) for node in outer.body)
        if parameters_of(outer) and not is_frame and any(isinstance(node, ast.Return) for node in outer.body):
            return
        for statement in unconditional(outer.body):
            if isinstance(statement, DEFINITIONS + IMPORTS) or not parameters_of(outer):
                for name in names_set_by(statement) | {alias.asname or alias.name for alias in imported(statement)}:
                    self.inner_setters.setdefault(name, [statement])
                self.list_functions(statement, prefix)

    def text_round(self, function: Function) -> str:
        """Its own lines and the few above, where a comment may stand."""
        return "\n".join(self.text.split("\n")[max(0, function.node.lineno - 4):function.node.end_lineno])

    def code_of(self, statement: ast.stmt) -> CodeType:
        if statement not in self.compiled:
            # Annotations are never evaluated, since they often name what is not here.
            flags = __future__.annotations.compiler_flag
            module = ast.Module([self.add_probes(Rewriter().visit(copied(statement)))], [])
            self.compiled[statement] = compile(module, self.label, "exec", flags, dont_inherit=True)
        return self.compiled[statement]


def imported(statement: ast.stmt) -> list[ast.alias]:
    return statement.names if isinstance(statement, IMPORTS) else []


def copied(node: ast.AST) -> ast.AST:
    """Several times quicker than deepcopy."""
    twin = node.__class__.__new__(node.__class__)
    for key, value in vars(node).items():
        if isinstance(value, list):
            value = [copied(item) if isinstance(item, ast.AST) else item for item in value]
        elif isinstance(value, ast.AST):
            value = copied(value)
        setattr(twin, key, value)
    return twin
