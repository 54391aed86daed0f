"""Where the build puts what it makes. A wheel carries the same folders."""

from pathlib import Path

PACKAGE = Path(__file__).parent
EXERCISES = PACKAGE / "exercises"
DEFAULT_EXERCISE = "classify"
BUILT = PACKAGE / "built"
RUNTIME = BUILT / "runtime"
DATA = BUILT / "data"
SITE = BUILT / "site"
# Inside the site while it is built, but never published as it stands.
EXERCISE_PAGE = SITE / "exercise.template"
