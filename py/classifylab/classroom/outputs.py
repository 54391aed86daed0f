"""The files that a run is to write: checked before grading starts, written after it."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from io import StringIO
from pathlib import Path

from classifylab.classroom.destinations import beside_earlier, check_destinations
from classifylab.classroom.gradebooks.filling import check_matches, fill_gradebook
from classifylab.classroom.gradebooks.sheets import Sheet
from classifylab.classroom.notices import about_feedback, about_gradebook, about_the_run
from classifylab.classroom.reports.class_report import REPORT_OPENING, report_page
from classifylab.classroom.reports.feedback_zip import feedback_zip
from classifylab.classroom.reports.formats import OPENINGS, WRITERS
from classifylab.classroom.results import Marks
from classifylab.classroom.submissions.roster import Batch
from classifylab.errors import InputError
from classifylab.saving import is_stream, save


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
        paths = [path for path in (self.marks, self.feedback, self.report) if path]
        openings: tuple[str, ...] = (*OPENINGS, REPORT_OPENING)
        if book := self.gradebook:
            check_matches(book.sheet, batch.submissions)
            paths.append(book.filled)
            openings += (book.sheet.opening,)
        check_destinations(paths, inputs, openings)

    def write(self, marks: Marks) -> list[str]:
        """Write everything, and return what the teacher should know about it."""
        # Files come first, since a reader of standard output may close it early.
        notices = (self._beside_earlier() if marks.unfinished else self)._save(marks)
        if self.marks is None:
            WRITERS[self.format](marks, sys.stdout)
        elif not is_stream(self.marks):
            WRITERS["table"](marks, sys.stdout)
        return [*notices, *about_the_run(marks)]

    def _beside_earlier(self) -> Outputs:
        book = self.gradebook
        return replace(
            self,
            marks=self.marks and beside_earlier(self.marks),
            feedback=self.feedback and beside_earlier(self.feedback),
            report=self.report and beside_earlier(self.report),
            gradebook=book and replace(book, filled=beside_earlier(book.filled)),
        )

    def _save(self, marks: Marks) -> list[str]:
        files, notices = {}, []
        if self.marks:
            WRITERS[self.format](marks, text := StringIO())
            # Excel needs a byte-order mark to read a CSV file as UTF-8.
            encoding = "utf-8-sig" if self.format == "csv" else "utf-8"
            files[self.marks] = text.getvalue().encode(encoding)
            notices.append(f"Wrote the marks to {self.marks}.")
        if self.report:
            files[self.report] = report_page(marks)
            notices.append(f"Wrote the class report to {self.report}.")
        if book := self.gradebook:
            filled = fill_gradebook(book.sheet, marks, replace=book.replace_marks)
            files[book.filled] = filled.data
            notices += about_gradebook(marks, book.sheet, filled, book.filled)
        if self.feedback:
            files[self.feedback] = feedback_zip(marks)
            notices += about_feedback(marks, self.feedback)
        save(files)
        return notices
