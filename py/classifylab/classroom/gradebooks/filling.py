"""Filling in the teacher's own Canvas gradebook export or Moodle grading worksheet."""

import csv
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from classifylab.classroom.gradebooks.sheets import Row, Sheet, read_number
from classifylab.classroom.results import Marks, Result
from classifylab.classroom.submissions.lms import Label
from classifylab.classroom.submissions.roster import Submission
from classifylab.classroom.text import number, some
from classifylab.errors import InputError


@dataclass
class Filled:
    """What happened to each student's mark."""

    entered: int
    left: dict[str, list[str]]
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


def fill_gradebook(sheet: Sheet, marks: Marks, path: Path, *, replace: bool = False) -> Filled:
    """Write a copy of the sheet with each graded student's mark, scaled to its maximum."""
    filled = Filled(0, defaultdict(list))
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
        mark = _mark(sheet, results[0])
        if reason := _reason_to_leave(rows[row][sheet.column].strip(), mark, results, replace):
            filled.left[reason] += [result.title for result in results]
        else:
            rows[row][sheet.column] = mark
            filled.entered += 1
    with path.open("w", encoding=sheet.encoding, newline="") as out:
        csv.writer(out, delimiter=sheet.delimiter).writerows(rows)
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
        return "not graded"
    if cell in ("", "-") or read_number(cell) == read_number(mark):
        return None
    if read_number(cell) is None:
        return "excused, or marked in words"
    return None if replace else "keeping another mark, which --replace-marks would overwrite"
