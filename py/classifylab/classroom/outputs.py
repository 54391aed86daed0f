"""The files that a run is to write: checked before grading starts, written after it."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from classifylab.classroom.gradebooks.filling import check_matches, fill_gradebook
from classifylab.classroom.gradebooks.sheets import Sheet
from classifylab.classroom.reports.class_report import write_report
from classifylab.classroom.reports.feedback import write_feedback
from classifylab.classroom.reports.formats import WRITERS
from classifylab.classroom.results import Marks
from classifylab.classroom.submissions.names import may_be_source
from classifylab.classroom.submissions.roster import Batch
from classifylab.classroom.submissions.tree import is_zip
from classifylab.classroom.text import counted, number, some
from classifylab.errors import InputError

NAMES_SHOWN = 50


@dataclass(frozen=True)
class Gradebook:
    sheet: Sheet
    filled: Path
    replace_marks: bool


@dataclass(frozen=True)
class Outputs:
    format: str
    marks: Path | None
    feedback: Path | None
    report: Path | None
    gradebook: Gradebook | None

    def check(self, batch: Batch, inputs: Sequence[Path]) -> None:
        """Refuse now whatever would otherwise go wrong after the wait."""
        if self.format == "gradescope" and len(batch.submissions) > 1:
            raise InputError(
                f"Gradescope's format holds one student, and here are {len(batch.submissions):,}."
                " If the files are all one student's, add --one-student."
            )
        if self.gradebook:
            check_matches(self.gradebook.sheet, batch.submissions)
        filled = self.gradebook.filled if self.gradebook else None
        paths = [path for path in (self.marks, self.feedback, self.report, filled) if path]
        if len({path.resolve() for path in paths}) < len(paths):
            raise InputError("Two outputs have the same path. Give each its own.")
        for path in paths:
            _refuse_input(path, inputs)
            _try_writing(path)

    def write(self, marks: Marks) -> Iterator[str]:
        """Write everything, and yield what the teacher should know about it."""
        # Files come first, since a reader of standard output may close it early.
        notices = [*self._write_files(marks), *_loose_ends(marks)]
        with self._open_marks() as out:
            WRITERS[self.format](marks, out)
        if self.marks:
            WRITERS["table"](marks, sys.stdout)
            yield f"Wrote the marks to {self.marks}."
        yield from notices

    def _open_marks(self) -> AbstractContextManager[TextIO]:
        if self.marks is None:
            return nullcontext(sys.stdout)
        # Excel needs a byte-order mark to read a CSV file as UTF-8.
        return self.marks.open("w", encoding="utf-8-sig" if self.format == "csv" else "utf-8")

    def _write_files(self, marks: Marks) -> Iterator[str]:
        if self.report:
            write_report(marks, self.report)
            yield f"Wrote the class report to {self.report}."
        if self.feedback:
            unreachable = write_feedback(marks, self.feedback)
            yield f"Wrote the feedback to {self.feedback}."
            if unreachable:
                yield _listing("No feedback, as Canvas needs a file to reply to", unreachable)
        if book := self.gradebook:
            filled = fill_gradebook(book.sheet, marks, book.filled, replace=book.replace_marks)
            title = book.sheet.rows[0][book.sheet.column]
            maximum = number(book.sheet.maximum or marks.max_score)
            entered = counted(filled.entered, "mark")
            yield f'Wrote {entered} out of {maximum} under "{title}" in {book.filled}.'
            for reason, students in filled.left.items():
                yield _listing(f"No mark entered, {reason}", students)


def _loose_ends(marks: Marks) -> Iterator[str]:
    if ungraded := [result.title for result in marks.results if not result.graded]:
        yield _listing("Could not be graded", ungraded)
    if marks.ignored:
        yield _listing("Ignored, as no student's Python", marks.ignored)
    if marks.unfinished:
        yield _listing("Interrupted before grading", marks.unfinished)


def _listing(heading: str, names: list[str]) -> str:
    return f"{heading} ({len(names):,}): {some(names, NAMES_SHOWN)}."


def _refuse_input(output: Path, inputs: Sequence[Path]) -> None:
    is_read = is_zip(output.name) or may_be_source(output.name)
    for path in inputs:
        if output.exists() and output.samefile(path):
            raise InputError(f"{output} is an input, so it will not be overwritten.")
        if is_read and output.resolve().is_relative_to(path.resolve()):
            raise InputError(f"{output} would lie among the submissions. Put it outside {path}.")


def _try_writing(path: Path) -> None:
    """Raise the error, if any, that writing there would, and leave the file as it was."""
    existed = path.exists()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.open("a").close()
    if not existed:
        path.unlink()
