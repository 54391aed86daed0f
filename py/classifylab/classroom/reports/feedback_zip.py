"""Everyone's feedback, in the zip that an LMS takes back."""

import json
import re
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from textwrap import indent

from classifylab.classroom.reports.feedback import feedback_text
from classifylab.classroom.results import Marks, Result
from classifylab.saving import save
from classifylab.zipping import zipped

UNSAFE_IN_FILE_NAME = re.compile(r'[\x00-\x1f\x7f/\\:*?"<>|]|^[.~]')


def write_feedback(marks: Marks, path: str | Path) -> list[str]:
    """Write the zip. Return the students whom their LMS gives no way to send a file to."""
    save({Path(path): feedback_zip(marks)})
    return [result.title for result in unreachable(marks)]


def feedback_zip(marks: Marks) -> bytes:
    files, taken = {}, set()
    for position, result in enumerate(marks.results, 1):
        if result.path and (name := _file_name(result)):
            stem, dot, ending = UNSAFE_IN_FILE_NAME.sub("-", name).rpartition(".")
            if stem.casefold() in taken:
                stem = f"{stem} ({position})"
            taken.add(stem.casefold())
            files[stem + dot + ending] = FORMS[dot + ending](feedback_text(result))
    return zipped(files)


def unreachable(marks: Marks) -> list[Result]:
    """In an LMS's download, those with no id to reply to, or no upload that a reply could be."""
    if not any(result.label for result in marks.results):
        return []
    return [result for result in marks.results if not (result.label and _file_name(result))]


def _file_name(result: Result) -> str | None:
    if result.label is None:
        return f"{result.id}.txt"
    name = result.label.feedback_name()
    if name is None or result.label.system != "canvas":
        return name
    # Canvas gives the reply the name of the upload, so it must be the same kind of file.
    ending = PurePosixPath(result.label.original).suffix.lower()
    if ending in FORMS:
        return name.removesuffix(".txt") + ending
    return name if result.source else None  # What could be graded was text, whatever its name.


def _as_python(text: str) -> bytes:
    return indent(text, "# ").encode()


def _as_notebook(text: str) -> bytes:
    # Indented, it is shown as it stands, where Markdown would read the student's text as markup.
    source = indent(text, "    ").splitlines(keepends=True)
    cell = {"cell_type": "markdown", "metadata": {}, "source": source}
    notebook = {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    return json.dumps(notebook, indent=1).encode()


def _as_zip(text: str) -> bytes:
    return zipped({"feedback.txt": text.encode()})


FORMS: dict[str, Callable[[str], bytes]] = {
    ".txt": str.encode,
    ".py": _as_python,
    ".ipynb": _as_notebook,
    ".zip": _as_zip,
}
