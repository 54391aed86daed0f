"""Where a run's files may go without costing anyone their work."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from classifylab.classroom.submissions.names import may_be_source
from classifylab.classroom.submissions.tree import is_zip
from classifylab.errors import InputError
from classifylab.saving import check_writable, is_stream


def check_destinations(
    paths: Sequence[Path], inputs: Sequence[Path], openings: tuple[str, ...]
) -> None:
    """`openings` are how outputs begin. No other file among the inputs may be replaced."""
    if len({path.resolve() for path in paths}) < len(paths):
        raise InputError("Two outputs have the same path. Give each its own.")
    for path in paths:
        for source in inputs:
            if path.exists() and path.samefile(source):
                raise InputError(f"{path} is an input, so it will not be overwritten.")
            if _is_inside(path, source) and (risk := _risk_to_students(path, openings)):
                raise InputError(
                    f"{path} is among the submissions, {risk}. Write outside {source}."
                )
    for path in paths:
        check_writable(path)


def beside_earlier(path: Path) -> Path:
    """Where unfinished results go: to this path if it is free, and otherwise next to it."""
    if is_stream(path) or not path.exists():
        return path
    others = (path.with_stem(f"{path.stem}-unfinished{f'-{n}' * (n > 1)}") for n in count(1))
    return next(other for other in others if not other.exists())


def _is_inside(path: Path, folder: Path) -> bool:
    """Whether the path, or what it links to, is in the folder, however either is spelt."""
    above = {*path.resolve().parents, *(path.parent.resolve() / path.name).parents}
    return any(parent.exists() and parent.samefile(folder) for parent in above)


def _risk_to_students(path: Path, openings: tuple[str, ...]) -> str | None:
    if path.is_file():
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            if not file.read(max(map(len, openings))).startswith(openings):
                return "and may be a student's work"
    if is_zip(path.name) or may_be_source(path.name):
        return "where the next run would grade it"
    return None
