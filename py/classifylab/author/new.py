"""A file to start a new exercise from."""

from pathlib import Path

from classifylab.author.exercise import built_in_names, check_name
from classifylab.errors import InputError
from classifylab.locations import EXERCISES
from classifylab.saving import save

EXAMPLE = Path(__file__).parent / "templates/example.py.txt"


def write_new(path: Path, built_in: str | None) -> None:
    check_name(path)
    if built_in is not None and built_in not in built_in_names():
        raise InputError(
            f"No built-in is called {built_in}. They are: {', '.join(built_in_names())}."
        )
    if path.exists():
        raise InputError(f"{path} exists, so it will not be overwritten.")
    save({path: (EXERCISES / f"{built_in}.py" if built_in else EXAMPLE).read_bytes()})
