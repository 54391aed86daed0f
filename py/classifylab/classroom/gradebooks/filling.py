"""Filling in the teacher's own Canvas gradebook export or Moodle grading worksheet."""

import csv
from collections import defaultdict
from dataclasses import dataclass, field
from io import StringIO

from classifylab.classroom.gradebooks.sheets import Sheet
from classifylab.classroom.results import Marks, Result
from classifylab.classroom.spreadsheets import read_number
from classifylab.classroom.text import number


@dataclass
class Filled:
    """A copy of the sheet, and what happened to each student's mark."""

    data: bytes = b""
    entered: int = 0
    replaced: list[tuple[str, str, str]] = field(default_factory=list)
    """Each student whose mark changed, with the old one and the new."""
    zeros: list[str] = field(default_factory=list)
    left: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """The students whose cells were left as they were, by reason, unless they have no mark."""


def fill_gradebook(sheet: Sheet, marks: Marks) -> Filled:
    """A copy of the sheet with each graded student's mark, scaled to its maximum."""
    filled = Filled()
    claims: dict[int, list[Result]] = defaultdict(list)
    for result in marks.results:
        if result.entry:
            claims[result.entry.row].append(result)
        elif result.is_settled:
            filled.left["no matching row (--decisions can give one)"].append(result.title)
    students = set(sheet.rows_by_id.values())
    if not marks.unfinished and (absent := sorted(students - claims.keys())):
        filled.left["nothing handed in"] = [sheet.name(row) for row in absent]
    rows, changed = [list(row) for row in sheet.rows], set()
    for row, claimants in claims.items():
        if not (results := [result for result in claimants if result.is_settled]):
            continue
        cell, mark = rows[row][sheet.column].strip(), _mark(sheet, results[0])
        if reason := _reason_to_leave(sheet, claimants):
            filled.left[reason] += [result.title for result in results]
            continue
        filled.entered += 1
        if cell.upper() == mark or read_number(cell) == read_number(mark) is not None:
            continue
        rows[row][sheet.column] = mark
        changed.add(row)
        if read_number(cell) is not None:
            filled.replaced.append((results[0].title, cell, mark))
        if read_number(mark) == 0:
            filled.zeros.append(results[0].title)
    if sheet.system == "canvas":
        # It imports any cell that differs from the live mark, even a blank or an outdated one.
        rows = [row for at, row in enumerate(rows) if at in changed or sheet.is_heading(at)]
    csv.writer(text := StringIO(), delimiter=sheet.delimiter).writerows(rows)
    filled.data = text.getvalue().encode(sheet.encoding)
    return filled


def _mark(sheet: Sheet, result: Result) -> str:
    return number(result.mark).replace(".", sheet.decimal_mark) if result.graded else "EX"


def _reason_to_leave(sheet: Sheet, results: list[Result]) -> str | None:
    if len(results) > 1:
        return "two submissions for one row"
    if not results[0].graded and sheet.system == "moodle":
        return "excused, which a worksheet cannot say"
    if not (kept := results[0].other_mark):
        return None
    if read_number(kept) is None:
        return "excused, or marked in words"
    return "keeping another mark, which --replace-marks would overwrite"
