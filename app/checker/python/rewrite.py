"""Small changes to a file's syntax tree that let one function run without the game round it. Lines keep their numbers.

The names that they call are in `Hooks`.
"""
import ast
import sys
from ast import copy_location as placed
from collections.abc import Callable
from typing import Any

from inert import Phase

ENDLESS = float("inf")


class Stuck(BaseException):
    """Code that was only being tried has gone round its loops too often."""


class Hooks:
    turns_left = ENDLESS
    passed_over: dict[int, BaseException] = {}  # While testing: the first error of each line.
    xor_line = 0

    @staticmethod
    def turn() -> None:
        Hooks.turns_left -= 1
        if Hooks.turns_left < 0:
            raise Stuck()

    @staticmethod
    def skip_or_raise(line: int) -> None:
        """Lets the error that is being handled go, if it only shows that the rest of the game is missing."""
        error = sys.exc_info()[1]
        if Phase.testing and isinstance(error, (NameError, AttributeError)):
            Hooks.passed_over.setdefault(line, error)
        elif Phase.testing or not isinstance(error, Exception) or isinstance(error, MemoryError):
            raise

    @staticmethod
    def xor(left: Any, right: Any, line: int) -> int:
        """What `^` does to whole numbers, so that the answers can be judged before a fraction raises an error."""
        Hooks.xor_line = Hooks.xor_line or line
        return int(left) ^ int(right)


HOOKS: dict[str, Callable[..., Any]] = {
    "__turn__": Hooks.turn, "__skip_or_raise__": Hooks.skip_or_raise, "__xor__": Hooks.xor}


def hook_call(name: str, at: ast.AST, *arguments: ast.expr) -> ast.Call:
    return placed(ast.Call(placed(ast.Name(name, ast.Load()), at), list(arguments), []), at)


def starts_with_two(node: ast.expr) -> bool:
    """`a ^ 2 + b` is read as `a ^ (2 + b)`."""
    while isinstance(node, ast.BinOp):
        node = node.left
    return isinstance(node, ast.Constant) and node.value == 2


def is_effect(statement: ast.AST, shared: set[str]) -> bool:
    """Whether it acts on the game, as opposed to working something out. `shared` are the global names."""
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Call)
    if not isinstance(statement, (ast.Assign, ast.AugAssign)):
        return False
    target = statement.targets[0] if isinstance(statement, ast.Assign) else statement.target
    return isinstance(target, ast.Attribute) or (isinstance(target, ast.Name) and target.id in shared)


class Rewriter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.function = ""
        self.shared: set[str] = set()

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        outer = self.function, self.shared
        self.function, self.shared = node.name, set()
        self.generic_visit(node)
        self.function, self.shared = outer
        return node

    def visit_Global(self, node: ast.Global) -> ast.AST:
        self.shared.update(node.names)
        return node

    def count_turns(self, node: Any) -> Any:
        self.generic_visit(node)
        node.body.insert(0, placed(ast.Expr(hook_call("__turn__", node)), node))
        return node

    def guard(self, node: Any) -> Any:
        self.generic_visit(node)
        builds = self.function == "__init__" and not isinstance(node, ast.Expr)
        builds_base = isinstance(node.value, ast.Call) and getattr(node.value.func, "attr", "") == "__init__"
        if not self.function or builds_base or not (builds or is_effect(node, self.shared)):
            return node
        skip = hook_call("__skip_or_raise__", node, placed(ast.Constant(node.lineno), node))
        handler = ast.ExceptHandler(None, None, [placed(ast.Expr(skip), node)])
        return placed(ast.Try([node], [placed(handler, node)], [], []), node)

    visit_While = visit_For = count_turns
    visit_Expr = visit_Assign = visit_AugAssign = guard

    def visit_BinOp(self, node: ast.BinOp) -> Any:
        squares = isinstance(node.op, ast.BitXor) and starts_with_two(node.right)
        self.generic_visit(node)
        if not squares:
            return node
        return hook_call("__xor__", node, node.left, node.right, placed(ast.Constant(node.lineno), node))
