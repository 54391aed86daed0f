"""`python3 build.py bench [PART…]` prints the table of docs/speed.md."""

import sys
from importlib import import_module

PARTS = ["startup", "dragging", "in_browser", "grading", "models", "tables"]

print("| What | Classify Lab | Beside | Result | Target | Met |\n|---|---|---|---|---|---|")
for part in sys.argv[1:] or PARTS:
    for row in import_module(f"bench.{part}").rows():
        print(row, flush=True)
