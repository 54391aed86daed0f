"""A programming exercise in the page: its tests, and files in and out."""

import base64
from functools import lru_cache
from importlib import import_module
from typing import Any, Literal

from classifylab.decoding import decode
from classifylab.errors import InputError
from classifylab.grading import characters
from classifylab.grading.judge.marking import Replay, judge
from classifylab.grading.judge.suite import Suite
from classifylab.grading.notebooks import MAX_NOTEBOOK_BYTES, as_python
from classifylab.grading.protocol import MAX_SOURCE
from classifylab.zipping import zipped

MAX_ODD_CHARACTERS = 100

read_suite = lru_cache(maxsize=2)(Suite.from_json)


def grade(suite: str, source: str, replies: list[str | None]) -> dict[str, Any]:
    """The next request for the runner, or the report, given the runner's replies so far.

    A reply of None means that the runner was killed or crashed. The replies are replayed each
    time, so there is nothing to tidy up when the student presses Stop.
    """
    replays: dict[str, Replay] = {}
    steps = judge(source, read_suite(suite), replays)
    try:
        job = next(steps)
        for reply in replies:
            job = steps.send(reply)
    except StopIteration as finished:
        report, tasks = finished.value, read_suite(suite).tasks
        earned = [tasks[n].points for n in tasks if report.functions[n].status == "passed"]
        score = sum(earned) / sum(task.points for task in tasks.values())
        return {"report": report, "score": score, "replays": replays}
    return job._asdict()


def prepare(libraries: list[Literal["numpy"]]) -> None:
    """In the student's interpreter, do what must not count against the time limit."""
    for name in ["classifylab.grading.runner", *libraries]:
        import_module(name)


def run(request: str) -> str:
    """Answer a request. Call this in the student's interpreter only."""
    from classifylab.grading import runner  # The widgets' interpreter never needs it.

    return runner.run(request)


def odd_characters(source: str) -> dict[str, Any]:
    """Curly quotes and the like, and the source with all of them repaired."""
    _check_size(len(source))
    found = list(characters.find_odd(source))
    shown = [odd._asdict() for odd in found[:MAX_ODD_CHARACTERS]]
    return {"found": shown, "repaired": characters.repair(source, found)}


def upload(data: bytes) -> str:
    """The code in a Python file or a notebook."""
    if len(data) > MAX_NOTEBOOK_BYTES:
        raise InputError(f"The file is over the limit of {MAX_NOTEBOOK_BYTES // 10**6} MB.")
    text = characters.plain_text(as_python(decode(data)))
    if "\0" in text:
        raise InputError("This is not a Python file or a notebook.")
    _check_size(len(text))
    return text


def download(module: str, source: str, tests: str) -> str:
    """A zip, in base64, of the student's code and its tests."""
    files = {f"{module}.py": source.encode(errors="replace"), f"test_{module}.py": tests.encode()}
    return base64.b64encode(zipped(files)).decode()


def _check_size(size: int) -> None:
    if size > MAX_SOURCE:
        raise InputError(f"The file is over the limit of {MAX_SOURCE // 1000} kB.")
