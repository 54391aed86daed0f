"""The programming exercise: its texts, its tests, and files in and out."""

import base64
import io
import zipfile
from typing import Any

from classifylab.decoding import decode
from classifylab.errors import InputError
from classifylab.exercise import CLASSIFY
from classifylab.grading import characters
from classifylab.grading.download import standalone_tests
from classifylab.grading.judge import MAX_SOURCE, judge
from classifylab.grading.notebooks import MAX_NOTEBOOK_BYTES, as_python

# Not a batch's default seed, so that copying answers from the download earns no marks.
SEED = 2718
MAX_ODD_CHARACTERS = 100


def view() -> dict[str, Any]:
    return {
        "names": CLASSIFY.names,
        "starter": CLASSIFY.starter,
        "solution": CLASSIFY.solution,
        "hints": CLASSIFY.hints,
    }


def grade(source: str, replies: list[str | None]) -> dict[str, Any]:
    """The next request for the runner, or the report, given the runner's replies so far.

    A reply of None means that the runner was killed or crashed. The replies are replayed each
    time, so there is nothing to tidy up when the student presses Stop.
    """
    steps = judge(source, CLASSIFY, SEED)
    try:
        job = next(steps)
        for reply in replies:
            job = steps.send(reply)
    except StopIteration as finished:
        return {"report": finished.value}
    return job._asdict()


def run(request: str) -> str:
    """Answer a request. Call this in the student's interpreter only."""
    from classifylab.grading import runner  # The widgets' interpreter never needs it.

    return runner.run(request)


def odd_characters(source: str) -> dict[str, Any]:
    """Curly quotes and the like, and the source with all of them repaired."""
    _check_size(len(source))
    found = list(characters.find_odd(source))[:MAX_ODD_CHARACTERS]
    return {"found": [odd._asdict() for odd in found], "repaired": characters.repair(source)}


def upload(data: bytes) -> str:
    """The code in a Python file or a notebook."""
    if len(data) > MAX_NOTEBOOK_BYTES:
        raise InputError(f"The file is over the limit of {MAX_NOTEBOOK_BYTES // 10**6} MB.")
    text = as_python(decode(data)).lstrip("\ufeff")
    if "\0" in text:
        raise InputError("This is not a Python file or a notebook.")
    _check_size(len(text))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def download(source: str | None = None) -> dict[str, str]:
    """A zip, in base64, of the student's code (or the starter) and its tests."""
    files = {
        "classify.py": CLASSIFY.starter if source is None else source,
        "test_classify.py": standalone_tests(CLASSIFY, SEED),
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text.encode(errors="replace"))
    return {"name": "classify.zip", "base64": base64.b64encode(buffer.getvalue()).decode()}


def _check_size(size: int) -> None:
    if size > MAX_SOURCE:
        raise InputError(f"The file is over the limit of {MAX_SOURCE // 1000} kB.")
