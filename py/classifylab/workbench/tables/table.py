"""Rows of cells to a table: named columns, without the titles and totals around them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from classifylab.errors import InputError
from classifylab.workbench.tables.cells import decimal_mark, key, name_key, words_per_cell
from classifylab.workbench.tables.header import Top
from classifylab.workbench.tables.notes import Notes
from classifylab.workbench.tables.records import Rows, read_rows
from classifylab.workbench.tables.wording import listed, quoted

TOTALS = (
    r"(grand |sub-?)?(totals?|totale|totaal|sum|summe|somme|suma|gesamt|average|mean|median|count)"
    r" ?(:|\(.*\))?"
)
LAST_ROWS = 5  # where totals are looked for
REVIEW_WORDS = 4  # among texts this long, "Average" is somebody's opinion
MOST_RAGGED = 0.1  # of the rows; more than this means that the file is being misread


@dataclass(frozen=True)
class Table:
    columns: dict[str, Sequence[str]]
    row_numbers: list[int]  # as a spreadsheet shows them, so that the user can find a cell
    separator: str
    notes: Notes

    def find(self, name: str) -> str:
        """A column's exact name, from the way that the user typed it."""
        if name in self.columns:
            return name
        matches = [column for column in self.columns if name_key(column) == name_key(name)]
        if len(matches) != 1:
            names = listed([quoted(column) for column in self.columns], most=40)
            raise InputError(f"No one column is called {quoted(name)}. The columns are {names}.")
        return matches[0]

    @cached_property
    def decimal(self) -> str | None:
        """The table's decimal mark, for columns that do not show their own."""
        marks = set(map(decimal_mark, self.columns.values())) - {None}
        if len(marks) == 1:
            return marks.pop()
        return "." if self.separator == "," else None


def read_table(data: bytes, label: str | None = None) -> Table:
    """The table in a CSV file. The label column's name, if known, helps to find the header."""
    notes = Notes()
    rows, separator = read_rows(data, notes)
    if not rows:
        raise InputError("The file has separators but nothing between them.")
    header = _take_header(rows, label, notes)
    _drop_totals(rows, notes)
    _drop_ragged(rows, len(header), notes)
    if not rows:
        raise InputError("The table has a header but no rows of data.")
    cells = list(chain.from_iterable(rows.values()))
    columns: dict[str, Sequence[str]] = {}
    for position, name in enumerate(_distinct_names(header, notes)):
        column = cells[position :: len(header)]
        if header[position].strip() or any(map(str.strip, column)):
            columns[name] = column
    return Table(columns, list(rows), separator, notes)


def _take_header(rows: Rows, label: str | None, notes: Notes) -> list[str]:
    top = Top(rows)
    at = top.header(label)
    start = at or top.full_rows[0]
    _drop(rows, [number for number in top.rows if number < start], "above the table", notes)
    if at is None:
        notes.sentences.append(
            f"Row {start} looks like data, not a header, so the columns are called “column 1”, …"
        )
        return [""] * len(rows[start])
    header = rows.pop(at)
    _drop(rows, [number for number in rows if rows[number] == header], "the header again", notes)
    if at + 1 in rows and top.holds_units(at + 1):
        _drop(rows, [at + 1], "units or descriptions, not data", notes)
    return header


def _drop_totals(rows: Rows, notes: Notes) -> None:
    """A last row that starts with "Total" or the like, unless that is a class such as "average"."""
    numbers = list(rows)
    totals = []
    for number in numbers[-LAST_ROWS:]:
        position, first = next((at, cell) for at, cell in enumerate(rows[number]) if cell.strip())
        if re.fullmatch(TOTALS, key(first)):
            column = [row[position] for row in rows.values() if position < len(row)]
            if column.count(first) == 1 and words_per_cell(column) < REVIEW_WORDS:
                totals.append(number)
    _drop(rows, totals, "totals, not data", notes)


def _drop_ragged(rows: Rows, width: int, notes: Notes) -> None:
    """Even up rows that differ only in empty last cells. In others, cells may have shifted."""
    uneven = [number for number, row in rows.items() if len(row) != width]
    if not uneven:
        return
    usual = min(width, Counter(map(_used_width, rows.values())).most_common(1)[0][0])
    ragged = [n for n in uneven if len(rows[n]) < usual or _used_width(rows[n]) > width]
    if ragged:
        problem = f"row {ragged[0]} has {len(rows[ragged[0]])} cells, but the header has {width}"
        if len(ragged) > max(3, MOST_RAGGED * len(rows)):
            raise InputError(
                f"{len(ragged):,} rows do not line up with the columns: {problem}. "
                "Put quotation marks around any cell that contains the separator."
            )
        _drop(rows, ragged, problem, notes)
    for number in rows.keys() & uneven:
        rows[number] = (rows[number] + [""] * width)[:width]


def _used_width(row: list[str]) -> int:
    return next(width for width in range(len(row), 0, -1) if row[width - 1].strip())


def _drop(rows: Rows, numbers: list[int], reason: str, notes: Notes) -> None:
    notes.leave_out_rows(numbers, reason)
    for number in numbers:
        del rows[number]


def _distinct_names(header: list[str], notes: Notes) -> list[str]:
    names: dict[str, None] = {}
    for position, cell in enumerate(header, start=1):
        name = written = " ".join(cell.split()) or f"column {position}"
        while name in names:
            name += f" ({position})"
        if name != written:
            notes.sentences.append(f"Column {position} repeats a name, so it is {quoted(name)}.")
        names[name] = None
    return list(names)
