"""Chooses where the submission reports its values, for the "trace" request. recording.py has the hooks that it calls.

A probe passes a value through unchanged. Nothing here asks for a value's truth, unless the code was about to.
"""
import ast
import re
from dataclasses import dataclass, field
from typing import Any

from recording import SITES, Clause, Site, Watched, Wording
from rewrite import HOOKS, hook_call

MARK = re.compile(r"\x00(\d+)\x00")
OPERATIONS = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Tuple)


def is_hook(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") in HOOKS


def constant(value: Any, at: ast.AST) -> ast.expr:
    return ast.copy_location(ast.Constant(value), at)


def clauses_of(node: ast.expr) -> list[ast.expr]:
    """The parts that short-circuiting may pass over, each of which is shown by itself."""
    if isinstance(node, ast.BoolOp):
        return [clause for value in node.values for clause in clauses_of(value)]
    if isinstance(node, ast.IfExp):
        return clauses_of(node.test) + clauses_of(node.body) + clauses_of(node.orelse)
    inner = clauses_of(node.operand) if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not) else []
    return inner if len(inner) > 1 else [node]


def operands_of(node: ast.expr) -> list[ast.expr] | None:
    """None for an expression that is shown as one value."""
    if isinstance(node, (ast.Constant, ast.Starred, ast.Lambda, ast.GeneratorExp)):
        return []
    if isinstance(node, ast.Call):
        return node.args + [keyword.value for keyword in node.keywords] or None
    if isinstance(node, OPERATIONS):
        return [child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
    return None


def leaves_of(node: ast.expr, parent: ast.expr | None = None) -> list[tuple[ast.expr, bool]]:
    """Each with whether a negative number needs brackets there."""
    operands = operands_of(node)
    if operands is not None:
        return [leaf for operand in operands for leaf in leaves_of(operand, node)]
    if isinstance(parent, ast.BinOp):
        return [(node, node is parent.right or not isinstance(parent.op, (ast.Add, ast.Sub)))]
    return [(node, isinstance(parent, ast.UnaryOp) and not isinstance(parent.op, ast.Not))]


def text_of(node: ast.AST, marks: dict[ast.AST, int]) -> str:
    """As the learner wrote it, but for a numbered mark in the place of some nodes."""
    def marked(part: Any) -> Any:
        if isinstance(part, list):
            return [marked(item) for item in part]
        if not isinstance(part, ast.AST):
            return part
        if part in marks:
            return ast.Name(f"\0{marks[part]}\0")
        if isinstance(part, ast.Call) and getattr(part.func, "id", "") == "__xor__":
            return ast.BinOp(marked(part.args[0]), ast.BitXor(), marked(part.args[1]))
        return type(part)(**{key: marked(value) for key, value in ast.iter_fields(part)})

    return ast.unparse(marked(node))


@dataclass
class Probes:
    """Those of one site."""

    numbers: dict[ast.AST, int] = field(default_factory=dict)

    def probe(self, node: ast.AST) -> int:
        return self.numbers.setdefault(node, len(self.numbers))

    def wording(self, whole: ast.expr, leaves: list[tuple[ast.expr, bool]]) -> list[Wording]:
        pieces = MARK.split(text_of(whole, {node: place for place, (node, _) in enumerate(leaves)}))
        marked = [leaves[int(place)] for place in pieces[1::2]]
        return [Wording(text, self.probe(node), text_of(node, {}), is_operand)
                for text, (node, is_operand) in zip(pieces[::2], marked)] + [Wording(pieces[-1])]

    def clause(self, node: ast.expr) -> Clause:
        sides = [(side, False) for side in operands_of(node) or ()] if isinstance(node, ast.Compare) else []
        return Clause(node.end_lineno or node.lineno, self.probe(node), self.wording(node, leaves_of(node)),
                      self.wording(node, sides) if sides else [])


class Watcher(ast.NodeTransformer):
    """Plans on the tree as it was written, and adds the hooks on the way back up."""

    def __init__(self) -> None:
        self.owner: Watched | None = None
        self.probes: dict[ast.AST, tuple[int, int]] = {}
        self.roots: dict[ast.AST, int] = {}

    def visit(self, node: Any) -> Any:
        new = super().visit(node)
        if node in self.probes:
            new = hook_call("__saw__", node, *(constant(number, node) for number in self.probes[node]), new)
        if node in self.roots:
            if SITES[self.roots[node]].kind in ("test", "loop"):
                new = ast.copy_location(ast.IfExp(new, constant(True, node), constant(False, node)), node)
            new = hook_call("__done__", node, hook_call("__begin__", node, constant(self.roots[node], node)), new)
        return new

    def site(self, kind: str, line: int, column: int, **more: Any) -> int:
        SITES.append(Site(kind, self.owner or Watched(0, 0), line, column, **more))
        return len(SITES) - 1

    def watch(self, kind: str, node: ast.expr | None, first_line: int, name: str = "") -> None:
        if not self.owner or node is None or isinstance(node, ast.Lambda):
            return
        probes, parts, last_line = Probes(), clauses_of(node), node.end_lineno or node.lineno
        self.roots[node] = self.site(kind, last_line, node.end_col_offset or 0, name=name,
                                     clauses=[probes.clause(part) for part in parts], is_compound=parts[0] is not node)
        self.probes.update({part: (self.roots[node], number) for part, number in probes.numbers.items()})
        self.owner.spans.append((first_line, last_line))

    def announcement(self, kind: str, node: Any, names: list[str]) -> ast.expr:
        site = self.site(kind, node.lineno, node.col_offset, parameters=names)
        values = [ast.copy_location(ast.Name(name, ast.Load()), node) for name in names]
        return hook_call("__called__", node, constant(site, node), *values)

    def marked(self, kind: str, node: ast.stmt) -> Any:
        if not self.owner:
            return node
        self.owner.spans.append((node.lineno, node.end_lineno or node.lineno))
        return [ast.copy_location(ast.Expr(self.announcement(kind, node, [])), node), node]

    def visit_FunctionDef(self, node: Any) -> Any:
        outer = self.owner
        # One that can pause would mix its steps with its caller's.
        pauses = any(isinstance(inner, (ast.Yield, ast.YieldFrom)) for inner in ast.walk(node))
        self.owner = None if pauses else Watched(node.lineno, node.end_lineno)
        names = [each.arg for each in node.args.posonlyargs + node.args.args + node.args.kwonlyargs]
        call = self.announcement("call", node, names)
        if isinstance(node, ast.Lambda):
            self.watch("return", node.body, node.lineno)
            node.body = self.after(call, self.visit(node.body))
        else:
            self.generic_visit(node)
            node.body.insert(ast.get_docstring(node) is not None, ast.copy_location(ast.Expr(call), node))
        self.owner = outer
        return node

    def after(self, hook: ast.expr, value: ast.expr) -> ast.expr:
        return hook_call("__second__", hook, hook, value) if self.owner else value

    def visit_ClassDef(self, node: Any) -> Any:
        outer, self.owner = self.owner, None
        self.generic_visit(node)
        self.owner = outer
        return node

    def visit_Assign(self, node: Any) -> Any:
        target = node.targets[0] if isinstance(node, ast.Assign) else node.target
        self.watch("value", node.value, node.lineno, text_of(target, {}))
        return self.generic_visit(node)

    def visit_AugAssign(self, node: ast.AugAssign) -> Any:
        self.watch("value", node.value, node.lineno)
        self.generic_visit(node)
        if not self.owner or not isinstance(node.target, ast.Name):
            return node
        return [node, ast.copy_location(ast.Expr(self.announcement("value", node, [node.target.id])), node)]

    def visit_Expr(self, node: ast.Expr) -> Any:
        if not is_hook(node.value) and not isinstance(node.value, ast.Constant):
            self.watch("value", node.value, node.lineno)
        return self.generic_visit(node)

    def visit_If(self, node: ast.If) -> Any:
        self.watch("test", node.test, node.lineno)
        return self.generic_visit(node)

    def visit_Return(self, node: ast.Return) -> Any:
        node.value = node.value or constant(None, node)
        self.watch("return", node.value, node.lineno)
        return self.generic_visit(node)

    def visit_Break(self, node: ast.stmt) -> Any:
        return self.marked("reach", node)

    def visit_For(self, node: Any) -> Any:
        is_while = isinstance(node, ast.While)
        self.watch("loop" if is_while else "value", node.test if is_while else node.iter, node.lineno)
        self.generic_visit(node)
        if self.owner:
            turn = self.announcement("turn", node, [] if is_while else names_bound_by(node.target))
            node.body.insert(0, ast.copy_location(ast.Expr(turn), node))
        return node

    def visit_GeneratorExp(self, node: Any) -> Any:
        """As in any(inside(p) for p in corners), each item is a turn."""
        self.watch("value", node.elt, node.elt.lineno)
        self.generic_visit(node)
        names = [name for loop in node.generators for name in names_bound_by(loop.target)]
        node.elt = self.after(self.announcement("turn", node, names), node.elt)
        return node

    visit_Lambda = visit_FunctionDef
    visit_AsyncFunctionDef = visit_ClassDef
    visit_AnnAssign = visit_Assign
    visit_Continue = visit_Raise = visit_Pass = visit_Break
    visit_While = visit_For
    visit_ListComp = visit_GeneratorExp


def names_bound_by(target: ast.expr) -> list[str]:
    return [node.id for node in ast.walk(target) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]


def with_probes(statement: ast.AST) -> Any:
    return Watcher().visit(statement)
