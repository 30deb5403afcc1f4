"""A submission, running. Only its imports and definitions run at first; a variable is set when something reads it."""
import ast
import builtins
import random
import re
import sys
from pathlib import PurePosixPath
from types import ModuleType
from typing import Any

from console import Console, Refusal
from inert import Inert, Phase
from library import make_library
from outline import DEFINITIONS, IMPORTS, Function, Outline, names_set_by
from rewrite import HOOKS, Hooks, Stuck

TURNS_IN_SET_UP = 50_000


def no_keyboard(*_: Any) -> str:
    raise EOFError("there is no keyboard here")


class SetUp:
    """A stretch of the file's own set-up code: lenient, and given up if it turns out to be the game's loop."""

    def __enter__(self) -> None:
        self.outer = Phase.testing, Hooks.turns_left
        Phase.testing, Hooks.turns_left = False, TURNS_IN_SET_UP
        self.error: BaseException | None = None

    def __exit__(self, _: Any, error: BaseException | None, __: Any) -> bool:
        Phase.testing, Hooks.turns_left = self.outer
        self.error = error
        return isinstance(error, (Exception, Stuck, SystemExit)) and not isinstance(error, MemoryError)


class Sources:
    """The submission and its siblings, each parsed when it is first needed."""

    def __init__(self, files: list[dict[str, str]]) -> None:
        self.main = Outline(files[0]["name"], files[0]["text"])
        self.unread = {file["name"]: file["text"] for file in files[1:] if file["name"].lower().endswith(".py")}
        self.siblings: dict[str, Outline | None] = {}

    def sibling(self, file: str) -> Outline | None:
        if file not in self.siblings:
            try:
                self.siblings[file] = Outline(file, self.unread[file])
            except Refusal:
                self.siblings[file] = None
        return self.siblings[file]

    def module_named(self, dotted: str) -> Outline | None:
        for file in self.unread:
            path = PurePosixPath(file)
            if (path.parent.name if path.stem == "__init__" else path.stem) == dotted.rpartition(".")[2]:
                return self.sibling(file)
        return None

    def defining(self, name: str) -> Outline | None:
        pattern = re.compile(rf"^((def|class) +{re.escape(name)}\b|{re.escape(name)} *[:=])", re.M)
        return next((self.sibling(file) for file, text in self.unread.items() if pattern.search(text)), None)


class Builtins(dict[str, Any]):
    """Python looks here for a name that is not among a module's globals, which is the moment to work it out."""

    def __init__(self, module: "Module") -> None:
        super().__init__(vars(builtins), **HOOKS, print=Console.print, input=no_keyboard, exit=sys.exit, quit=sys.exit,
                         xrange=range, __import__=module.program.import_module)
        self.module = module

    def __missing__(self, name: str) -> Any:
        return self.module.look_up(name)


class Module:
    def __init__(self, program: "Program", outline: Outline) -> None:
        self.program = program
        self.outline = outline
        # dataclasses looks a class's module up by name.
        self.value = sys.modules[outline.label] = ModuleType(outline.label)
        self.globals = vars(self.value)
        self.globals.update(__builtins__=Builtins(self), __file__=outline.file, __getattr__=self.member)
        self.done: set[ast.stmt] = set()
        self.starred: list[Any] = []
        self.defining = False

    def start(self) -> None:
        self.defining = True
        for statement in self.outline.statements:
            # No look-up fails for a name that hides a built-in, nor for a class that is given one more member.
            changes_known = any(name in vars(builtins) or isinstance(self.globals.get(name), type)
                                for name in names_set_by(statement))
            if isinstance(statement, DEFINITIONS + IMPORTS) or changes_known:
                self.run(statement)
        self.defining = False

    def run(self, statement: ast.stmt) -> None:
        if statement in self.done or getattr(statement, "module", "") == "__future__":
            return
        self.done.add(statement)
        attempt = SetUp()
        with attempt:
            if isinstance(statement, ast.ImportFrom):
                self.import_from(statement)
            else:
                exec(self.outline.code_of(statement), self.globals)
        self.program.stopped = self.program.stopped or attempt.error

    def import_from(self, statement: ast.ImportFrom) -> None:
        origin = statement.module or ""
        source = self.program.module_called(origin)
        for alias in statement.names:
            if alias.name == "*":
                self.starred.append(source)
                self.globals.update({name: value for name, value in vars(source).items() if not name.startswith("_")})
                continue
            self.program.origins[alias.name] = origin
            missing = type(source) is Inert or not hasattr(source, alias.name)
            value = self.program.module_called(alias.name) if missing else getattr(source, alias.name)
            if missing and type(value) is Inert and (sibling := self.program.sources.defining(alias.name)):
                value = getattr(self.program.module_of(sibling).value, alias.name, value)
            self.globals[alias.asname or alias.name] = value

    def member(self, name: str) -> Any:
        self.set_up(name)
        if name in self.globals:
            return self.globals[name]
        for source in self.starred:
            if isinstance(source, ModuleType) and source is not self.value and name not in self.program.sought:
                self.program.sought.add(name)
                try:
                    return getattr(source, name)
                except AttributeError:
                    continue
                finally:
                    self.program.sought.discard(name)
        raise AttributeError(f"{self.outline.file} has no {name}")

    def set_up(self, name: str) -> None:
        setters = self.outline.setters if name in self.outline.setters else self.outline.inner_setters
        for statement in setters.get(name, ()):
            self.run(statement)

    def look_up(self, name: str) -> Any:
        try:
            return self.globals.setdefault(name, self.member(name))
        except AttributeError:
            pass
        sibling = self.program.sources.defining(name)
        if sibling and sibling is not self.outline and hasattr(self.program.module_of(sibling).value, name):
            return self.globals.setdefault(name, getattr(self.program.module_of(sibling).value, name))
        unseen = [source for source in self.starred if isinstance(source, Inert)]
        # A game's `from settings import *` brings the modules that its settings import.
        if unseen and name in ("pygame", "math"):
            return self.globals.setdefault(name, self.program.module_called(name))
        if unseen:
            self.program.origins[name] = unseen[-1]._name
        if unseen or self.defining:
            return Inert(name)
        raise KeyError(name)


class Program:
    def __init__(self, sources: Sources) -> None:
        random.seed(0)
        self.sources = sources
        self.library = make_library()
        self.modules: dict[Outline, Module] = {}
        self.origins: dict[str, str] = {}  # The module that each name was to come from.
        self.imported: set[str] = set()
        self.sought: set[str] = set()  # Two modules may import * from each other.
        self.stopped: BaseException | None = None
        self.main = self.module_of(sources.main)

    def module_of(self, outline: Outline) -> Module:
        if outline not in self.modules:
            self.modules[outline] = Module(self, outline)
            self.modules[outline].start()
        return self.modules[outline]

    def module_called(self, dotted: str) -> Any:
        top, *inner = dotted.split(".")
        self.imported.add(top)
        if top in self.library:
            found = self.library[top]
            for name in inner:
                found = getattr(found, name)
            return found
        sibling = self.sources.module_named(dotted)
        return self.module_of(sibling).value if sibling else Inert(dotted)

    def import_module(self, name: str, _: Any = None, __: Any = None, members: Any = (), ___: int = 0) -> Any:
        module = self.module_called(name)
        if members or "." not in name:
            return module
        top, *inner = name.split(".")
        package = holder = self.module_called(top)
        if type(package) is Inert:
            for part in inner[:-1]:
                holder = getattr(holder, part)
            setattr(holder, inner[-1], module)
        return package

    def show_prints(self) -> None:
        """A learner who prints a trial call under their function wants to see it."""
        for statement in self.sources.main.statements:
            call = statement.value if isinstance(statement, ast.Expr) else None
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "print":
                self.main.run(statement)

    def defined(self, function: Function) -> Any:
        """The function itself or, for a method, its class."""
        name = function.owner or function.own_name
        if function.statement in self.sources.main.statements:
            return self.main.look_up(name)
        scope: dict[str, Any] = {}
        with SetUp():
            exec(self.sources.main.code_of(function.statement), self.main.globals, scope)
        return scope[name]

    def functions(self) -> list[Function]:
        return [function for outline in self.modules for function in outline.functions]

    def classes(self) -> list[type]:
        """The submission's own first."""
        found = [value for module in list(self.modules.values()) for value in list(module.globals.values())
                 if isinstance(value, type) and self.owns(value)]
        return list(dict.fromkeys(found))

    def owns(self, kind: type) -> bool:
        return any(kind.__module__ == outline.label for outline in self.modules)
