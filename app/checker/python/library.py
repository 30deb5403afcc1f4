"""The modules that a learner's file can import. They are all loaded now, since no file can be opened later."""
import importlib
import sys
import time
from typing import Any

from console import Console
from inert import PartlyInert
from numpy_module import make_numpy
from pygame_module import make_pygame
from turtle_module import make_turtle

STANDARD_MODULES = {name: importlib.import_module(name) for name in """
    __future__ abc array bisect cmath collections collections.abc contextlib copy dataclasses decimal enum fractions
    functools heapq itertools json math numbers operator random re statistics string struct types typing warnings
    weakref""".split()}


def make_library() -> dict[str, Any]:
    def write(text: str) -> None:
        if text.strip():
            Console.print(text.rstrip("\n"))

    output = PartlyInert("sys.stdout", write=write)
    return {
        **STANDARD_MODULES,
        "typing_extensions": PartlyInert("typing_extensions", **vars(STANDARD_MODULES["typing"])),
        "pygame": make_pygame(),
        "numpy": make_numpy(),
        "turtle": make_turtle(),
        "sys": PartlyInert("sys", exit=sys.exit, float_info=sys.float_info, maxsize=sys.maxsize, stdout=output,
                           stderr=output, version_info=sys.version_info),
        "time": PartlyInert("time", time=time.time, perf_counter=time.perf_counter, monotonic=time.monotonic),
    }
