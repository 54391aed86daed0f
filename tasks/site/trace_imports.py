"""`trace_imports.py FOLDER a,b c,d …` runs on Pyodide, with FOLDER on its path.

It imports each group of modules in turn, and prints a line of all that is loaded by then.
It leaves out frozen modules, which the interpreter holds within itself and reads from no file.
"""

import sys
from importlib import import_module


def is_frozen(name: str) -> bool:
    spec = getattr(sys.modules[name], "__spec__", None)
    return spec is not None and spec.origin == "frozen"


if __name__ == "__main__":
    sys.path.append(sys.argv[1])
    for group in sys.argv[2:]:
        for name in group.split(","):
            import_module(name)
        print(*(name for name in list(sys.modules) if not is_frozen(name)))
