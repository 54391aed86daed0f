"""Reading a Canvas gradebook export or a Moodle grading worksheet, even once Excel has saved it."""

import codecs
import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from classifylab.classroom.spreadsheets import (
    MAX_TITLE_ROWS,
    Row,
    opened,
    plain,
    read_number,
    readings,
)
from classifylab.classroom.submissions.lms import System
from classifylab.errors import InputError
from classifylab.wording import some

CANVAS_ID = re.compile(r"(\d+)(?:[.,]0+)?")
CANVAS_ASSIGNMENT = re.compile(r".* \(\d+\)", re.DOTALL)
CANVAS_LOGINS = ("id", "sis user id", "sis login id")
CANVAS_IDENTITY = {"student", "lastname", "firstname", "section", *CANVAS_LOGINS}
CANVAS_IDENTITY |= {"integration id", "root account"}
CANVAS_TOTAL = re.compile(r"(current|final|override) (score|points|grade|status)")
# "Participant 12", "Teilnehmer/in12" and so on.
MOODLE_ID = re.compile(r"[^\W\d][^\d,;|\t]*(\d+)")
NAME_TITLES = ("student", "full name", "lastname", "firstname")
OTHER_NAME_TITLES = ("identifier", "email address", "id number", "username", *CANVAS_LOGINS)


@dataclass(frozen=True)
class Sheet:
    system: System
    rows: list[Row]
    """The header, then everything below it, in the columns that go back to the LMS."""
    column: int
    """Where the marks go."""
    maximum: float | None
    rows_by_id: dict[str, int]
    rows_by_login: dict[str, int]
    decimal_mark: str
    delimiter: str
    encoding: str

    @property
    def opening(self) -> str:
        return self.rows[0][0] + self.delimiter

    def name(self, row: int) -> str:
        return ", ".join(self._cells(row, NAME_TITLES)) or self.rows[row][self._name_column].strip()

    def names(self, row: int) -> list[str]:
        """All that this student goes by."""
        addresses = [cell for cell in self.rows[row][:4] if "@" in cell]
        return [self.name(row), *addresses, *self._cells(row, OTHER_NAME_TITLES)]

    def says_late(self, row: int) -> bool:
        """As in Moodle's "Submitted for grading - 2 days late"."""
        return any("late" in status.split() for status in self._cells(row, ("status",)))

    def kept_mark(self, row: int, replace_marks: bool) -> str:
        """What is in the student's cell, if it is to stay there."""
        cell = self.rows[row][self.column].strip()
        return "" if cell == "-" or (replace_marks and read_number(cell) is not None) else cell

    def is_heading(self, row: int) -> bool:
        """Whether it stands above the students, as Canvas's "Points Possible" does."""
        return row < next(iter(self.rows_by_id.values()), 1)

    @cached_property
    def _titles(self) -> Row:
        return [plain(title) for title in self.rows[0]]

    @cached_property
    def _name_column(self) -> int:
        """For a translated worksheet. In a blind one, a status stands where the name would."""
        return 1 if 2 * len({row[1] for row in self.rows[1:]}) > len(self.rows) else 0

    def _cells(self, row: int, titles: tuple[str, ...]) -> Row:
        pairs = zip(self._titles, self.rows[row], strict=True)
        return [cell.strip() for title, cell in pairs if title in titles]


def read_sheet(path: Path, column: str | None = None) -> Sheet:
    """`column` is the title, or part of the title, of the column to fill."""
    with opened(path) as data:
        return _read(data, column)


def _read(data: bytes, wanted: str | None) -> Sheet:
    system, rows, delimiter = _table(data)
    titles = [plain(title) for title in rows[0]]
    if system == "canvas":
        column, maximum = _canvas_column(rows, wanted)
        # Canvas imports every column, so any other would undo marks given since the export.
        kept = [i for i, title in enumerate(titles) if title in CANVAS_IDENTITY or i == column]
        rows, column = [[row[i] for i in kept] for row in rows], kept.index(column)
        titles = [titles[i] for i in kept]
        ids = _index(rows, titles.index("id"), CANVAS_ID)
        logins = _logins(rows, [i for i, title in enumerate(titles) if title in CANVAS_LOGINS])
    else:
        column, maximum = _moodle_column(rows, wanted)
        ids, logins = _index(rows, _identifier(rows[0]), MOODLE_ID), {}
    # Both systems read a decimal point in any language, and a comma only in some.
    numbers = [maximum, *(row[column] for row in rows)]
    has_comma = any("," in cell and read_number(cell) is not None for cell in numbers)
    return Sheet(
        system,
        rows,
        column,
        _maximum(maximum, rows[0][column]),
        ids,
        logins,
        decimal_mark="," if has_comma else ".",
        delimiter=";" if delimiter == ";" else ",",
        encoding="utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8",
    )


def _table(data: bytes) -> tuple[System, list[Row], str]:
    """The rows from the header down, split by whichever delimiter shows a header that we know."""
    for delimiter, every_row in readings(data):
        rows = [row for row in every_row if "".join(row).strip()]
        margin = min((_leading_blanks(row) for row in rows), default=0)
        rows = [row[margin:] for row in rows]
        for top, (row, below) in enumerate(pairwise(rows[:MAX_TITLE_ROWS])):
            if system := _system(row, below):
                return system, _rectangle(rows[top:]), delimiter
    raise InputError(
        "This is neither a Canvas gradebook export (with Student and ID columns) nor a Moodle"
        ' grading worksheet (whose rows begin like "Participant 12"), or it has no students.'
    )


def _leading_blanks(row: Row) -> int:
    return next(position for position, cell in enumerate(row) if cell.strip())


def _system(header: Row, below: Row) -> System | None:
    titles = {plain(title) for title in header} - {""}
    if "id" in titles and titles & {"student", "lastname"}:
        return "canvas"
    if "identifier" in titles and len(titles) > 1:
        return "moodle"
    is_header = len(titles) >= 3 and not MOODLE_ID.fullmatch(header[0].strip())
    return "moodle" if is_header and MOODLE_ID.fullmatch(below[0].strip()) else None


def _rectangle(rows: list[Row]) -> list[Row]:
    width = len(rows[0]) - _leading_blanks(rows[0][::-1])
    for row in rows:
        if "".join(row[width:]).strip():
            raise InputError(f'The row that begins "{row[0]}" has more cells than the header.')
    return [(row + [""] * width)[:width] for row in rows]


def _canvas_column(rows: list[Row], wanted: str | None) -> tuple[int, str]:
    header = rows[0]
    possible = next((row for row in rows if "points possible" in map(plain, row)), None)
    columns = [
        i
        for i, title in enumerate(header)
        if plain(title) not in {*CANVAS_IDENTITY, "notes"}
        and (CANVAS_ASSIGNMENT.fullmatch(title.strip()) or not CANVAS_TOTAL.search(plain(title)))
        and not (possible and "read only" in plain(possible[i]))
    ]
    if not columns:
        raise InputError("It has no assignment column. Publish the assignment and export again.")
    column = _pick(header, columns, wanted)
    maximum = possible[column].strip() if possible else ""
    # A column without Canvas's id is a new assignment, which can take the points as they are.
    if not maximum and CANVAS_ASSIGNMENT.fullmatch(header[column].strip()):
        raise InputError(f'No "Points Possible" row says what "{header[column]}" is out of.')
    return column, maximum


def _moodle_column(rows: list[Row], wanted: str | None) -> tuple[int, str]:
    """Titles may be translated, but the maximum follows the grade, and is the same on every row."""
    titles, ids = [plain(title) for title in rows[0]], _identifier(rows[0])
    students = [row for row in rows[1:] if MOODLE_ID.fullmatch(row[ids].strip())]
    if "grade" in titles and "maximum grade" in titles:
        pairs = [(titles.index("grade"), titles.index("maximum grade"))]
    else:
        pairs = [
            (grade, maximum)
            for grade, maximum in pairwise(range(len(titles)))
            if all(_may_be_grade(row[grade]) for row in students)
        ]
    maxima = {
        grade: students[0][maximum]
        for grade, maximum in pairs
        if len(seen := {read_number(row[maximum]) for row in students}) == 1 and None not in seen
    }
    if not maxima:
        raise InputError(
            "It needs a grade column, and a maximum grade that is the same number on every row."
            " The assignment must be marked in points, not on a scale."
        )
    column = _pick(rows[0], list(maxima), wanted)
    return column, maxima[column]


def _identifier(header: Row) -> int:
    return next((i for i, title in enumerate(header) if plain(title) == "identifier"), 0)


def _may_be_grade(cell: str) -> bool:
    return cell.strip() in ("", "-") or read_number(cell) is not None


def _pick(header: Row, columns: list[int], wanted: str | None) -> int:
    """The one column that is meant: by its whole title or Canvas's id, else by a part of it."""
    matches = columns
    if wanted:
        text = plain(wanted)
        whole = re.compile(rf"{re.escape(text)}( \(\d+\))?|.* \({re.escape(text)}\)")
        matches = [i for i in columns if whole.fullmatch(plain(header[i]))]
        matches = matches or [i for i in columns if text in plain(header[i])]
    if len(matches) == 1:
        return matches[0]
    choices = some((f'"{header[i]}"' for i in matches or columns), most=30)
    problem = "Several columns could take the marks" if matches else f'No column is "{wanted}"'
    raise InputError(f"{problem}. Choose one with --column: {choices}.")


def _maximum(cell: str, title: str) -> float | None:
    maximum = read_number(cell)
    # In 1,000 the comma may mark thousands or decimals.
    if cell.strip() and (not maximum or maximum < 0 or re.search(r"^\d+,\d{3}$", cell.strip())):
        raise InputError(f'"{title}" is out of "{cell}". Make that a plain number above 0.')
    return maximum


def _index(rows: list[Row], column: int, pattern: re.Pattern[str]) -> dict[str, int]:
    found: dict[str, int] = {}
    for position, row in enumerate(rows[1:], 1):
        match = pattern.fullmatch(row[column].strip())
        if match and found.setdefault(match[1], position) != position:
            raise InputError(f"Two rows have the id {match[1]}.")
    return found


def _logins(rows: list[Row], columns: list[int]) -> dict[str, int]:
    """The row of each login or student number that only one student has."""
    pairs = {(row[i].strip().casefold(), at) for at, row in enumerate(rows[1:], 1) for i in columns}
    counts = Counter(login for login, _ in pairs)
    return {login: at for login, at in pairs if counts[login] == 1}
