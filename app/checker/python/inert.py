"""What takes the place of a window, a sound or a module that is not there."""
from collections.abc import Iterator
from typing import Any


class NotProvided(Exception):
    """A function's answer depends on something that only an Inert stands for. The argument is its name."""


class Phase:
    """While a file loads or a shape is built, leniency is harmless. While the test runs, it would hide a guess."""

    testing = False


class Inert:
    """Takes any call, field or arithmetic and does nothing, but will not decide an answer."""

    def __init__(self, name: str) -> None:
        self.__dict__["_name"] = name

    def _decide(self, lenient: Any) -> Any:
        if Phase.testing:
            raise NotProvided(self._name)
        return lenient

    def _same(self, *_: Any, **__: Any) -> "Inert":
        return self

    def _false(self, *_: Any) -> bool:
        return bool(self._decide(False))

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self.__dict__.setdefault(name, Inert(f"{self._name}.{name}"))

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        # As a decorator, such as numba's `@njit`, it leaves the function as it is.
        if len(arguments) == 1 and type(arguments[0]).__name__ in ("function", "type"):
            return arguments[0]
        # To a tkinter canvas, a plain shape is one of its items.
        if len(arguments) == 1 and self._name.endswith((".coords", ".bbox")) and hasattr(type(arguments[0]), "_edges"):
            return arguments[0]._edges()
        return self

    def __mro_entries__(self, _: tuple[Any, ...]) -> tuple[type, ...]:
        return (type(self._name, (InertBase,), {}),)

    def __instancecheck__(self, _: Any) -> bool:
        return True

    def __iter__(self) -> Iterator[Any]:
        return iter(self._decide(()))

    def __float__(self) -> float:
        return float(self._decide(1))

    def __index__(self) -> int:
        return int(self._decide(1))

    def __repr__(self) -> str:
        return f"<{self._name}>"

    def __format__(self, _: str) -> str:
        return repr(self)

    __bool__ = __lt__ = __le__ = __gt__ = __ge__ = __contains__ = _false
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __rtruediv__ = _same
    __floordiv__ = __rfloordiv__ = __mod__ = __pow__ = __or__ = __ror__ = __and__ = __neg__ = __abs__ = _same
    __rmod__ = __rpow__ = __getitem__ = __setitem__ = __enter__ = __exit__ = _same


class InertBase:
    """The base of a class whose real base is in a module that is not there."""

    def __init__(self, *_: Any, **__: Any) -> None:
        pass


class PartlyInert(Inert):
    """A module of which only some members are real."""

    def __init__(self, name: str, **members: Any) -> None:
        super().__init__(name)
        self.__dict__.update(members)
