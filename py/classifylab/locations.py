"""Where the build puts what it makes. A wheel carries the same folders."""

from pathlib import Path

PACKAGE = Path(__file__).parent
EXERCISES = PACKAGE / "exercises"
BUILT = PACKAGE / "built"
RUNTIME = BUILT / "runtime"
DATA = BUILT / "data"
SITE = BUILT / "site"
