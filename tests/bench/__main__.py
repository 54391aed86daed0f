"""`python3 build.py bench [PART…]` prints the table of docs/speed.md."""

import sys
from importlib import import_module

# Tables come first: a child process starts with its parent's peak memory on its account.
PARTS = [
    "tables",
    "startup",
    "dragging",
    "in_browser",
    "grading",
    "courses",
    "notebooks",
    "outputs",
    "large_class",
    "waits",
    "models",
]

print("| What | Classify Lab | Beside | Result | Target | Met |\n|---|---|---|---|---|---|")
for part in sys.argv[1:] or PARTS:
    for row in import_module(f"bench.{part}").rows():
        print(row, flush=True)
