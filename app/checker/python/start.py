"""Makes modules of the harness's files. Hitbox puts their names and texts in SOURCES, each after those it imports."""
import sys
from types import ModuleType

for name, text in globals()["SOURCES"]:
    module = sys.modules[name] = ModuleType(name)
    exec(compile(text, name, "exec"), module.__dict__)

handle = sys.modules["answering"].handle
