"""Filling in the teacher's own Canvas gradebook export or Moodle grading worksheet."""

import csv
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from io import StringIO

from classifylab.classroom.gradebooks.sheets import Row, Sheet, read_number
from classifylab.classroom.results import Marks, Result
from classifylab.classroom.submissions.lms import Label
from classifylab.classroom.submissions.roster import Submission
from classifylab.classroom.text import number, some
from classifylab.errors import InputError


@dataclass
class Filled:
    """A copy of the sheet, and what happened to each student's mark."""

    data: bytes = b""
    entered: int = 0
    replaced: list[tuple[str, str, str]] = field(default_factory=list)
    """Each student whose mark changed, with the old one and the new."""
    zeros: list[str] = field(default_factory=list)
    left: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """The students whose cells were left as they were, by reason."""


def check_matches(sheet: Sheet, submissions: Sequence[Submission]) -> None:
    """Refuse a sheet that belongs to another class, assignment or system."""
    if not any(_row_of(sheet, submission.id, submission.label) for submission in submissions):
        examples = some((submission.id for submission in submissions), most=3)
        raise InputError(
            f"No submission ({examples}) matches a student in this {sheet.system.title()} sheet."
            " Export it from the same assignment as the submissions."
            " Anonymous Canvas downloads and Moodle group downloads cannot be matched."
        )


def fill_gradebook(sheet: Sheet, marks: Marks, *, replace: bool = False) -> Filled:
    """A copy of the sheet with each graded student's mark, scaled to its maximum."""
    filled = Filled()
    claims: dict[int, list[Result]] = defaultdict(list)
    for result in marks.results:
        if row := _row_of(sheet, result.id, result.label):
            claims[row].append(result)
        else:
            filled.left["no matching row"].append(result.title)
    if absent := [id for id, row in sheet.rows_by_id.items() if row not in claims]:
        filled.left["no submission was graded for these ids"] = absent
    rows = [list(row) for row in sheet.rows]
    for row, results in claims.items():
        cell, mark = rows[row][sheet.column].strip(), _mark(sheet, results[0])
        if reason := _reason_to_leave(cell, mark, results, replace):
            filled.left[reason] += [result.title for result in results]
            continue
        rows[row][sheet.column] = mark
        filled.entered += 1
        if read_number(cell) not in (None, read_number(mark)):
            filled.replaced.append((results[0].title, cell, mark))
        if read_number(mark) == 0:
            filled.zeros.append(results[0].title)
    csv.writer(text := StringIO(), delimiter=sheet.delimiter).writerows(rows)
    filled.data = text.getvalue().encode(sheet.encoding)
    return filled


def _row_of(sheet: Sheet, id: str, label: Label | None) -> int | None:
    if label is None:
        return sheet.rows_by_login.get(id.casefold())
    if label.system != sheet.system or not label.name:
        return None
    row = sheet.rows_by_id.get(label.id)
    # A Moodle group's number can equal some participant's, and then only the name tells.
    if (
        row
        and label.system == "moodle"
        and not _may_be_named(sheet.rows[0], sheet.rows[row], label.name)
    ):
        return None
    return row


def _may_be_named(header: Row, row: Row, name: str) -> bool:
    names = [cell for i, cell in enumerate(row) if i < 3 or "name" in header[i].lower()]
    # Only plain letters are sure to survive both a file name and a spreadsheet.
    words = re.findall(r"[a-z]{2,}", name.lower())
    return not words or any(word in " ".join(names).lower() for word in words)


def _mark(sheet: Sheet, result: Result) -> str:
    mark = result.score * sheet.maximum / result.max_score if sheet.maximum else result.score
    return number(mark).replace(".", sheet.decimal_mark)


def _reason_to_leave(cell: str, mark: str, results: list[Result], replace: bool) -> str | None:
    if len(results) > 1:
        return "two submissions for one row"
    if not results[0].graded:
        return "left for you to mark" if results[0].needs_review else "not graded"
    if cell in ("", "-") or read_number(cell) == read_number(mark):
        return None
    if read_number(cell) is None:
        return "excused, or marked in words"
    return None if replace else "keeping another mark, which --replace-marks would overwrite"
