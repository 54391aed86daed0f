"""`trace_imports.py FOLDER a,b c,d …` runs on Pyodide, with FOLDER on its path.

It imports each group of modules in turn, and prints a line of all that is loaded by then.
"""

import sys
from importlib import import_module

if __name__ == "__main__":
    sys.path.append(sys.argv[1])
    for group in sys.argv[2:]:
        for name in group.split(","):
            import_module(name)
        print(*sys.modules)
