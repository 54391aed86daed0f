"""Rows of cells to a table: named columns, without the titles and totals around them."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count, takewhile
from statistics import mode

from classifylab.errors import InputError
from classifylab.workbench.tables.cells import decimal_mark, key, words_per_cell
from classifylab.workbench.tables.header import Top
from classifylab.workbench.tables.notes import Notes
from classifylab.workbench.tables.records import Dialect, Rows, read_rows
from classifylab.workbench.wording import listed, quoted

TOTALS = (
    r"(grand |sub-?)?(totals?|totale|totaal|sum|summe|somme|suma|gesamt|average|mean|median|count)"
    r" ?(:|\(.*\))?"
)
LAST_ROWS = 5  # where totals are looked for
REVIEW_WORDS = 4  # among texts this long, "Average" is somebody's opinion
MOST_RAGGED = 0.1  # of the rows; more than this means that the file is being misread


@dataclass(frozen=True)
class Table:
    columns: dict[str, list[str]]
    places: list[int]  # where each column is in the file, from 0
    row_numbers: list[int]  # as a spreadsheet shows them, so that the user can find a cell
    header_row: int | None
    dialect: Dialect
    notes: Notes
    decimal: str | None  # the mark, if the user has named it
    is_tidy: bool  # whether the file is just these names, and then these rows

    def find(self, name: str) -> str:
        """A column's exact name, from the way that the user typed it."""
        if name in self.columns:
            return name
        matches = [column for column in self.columns if key(column) == key(name)]
        if len(matches) != 1:
            names = listed([quoted(column) for column in self.columns], most=40)
            raise InputError(f"No one column is called {quoted(name)}. The columns are {names}.")
        return matches[0]

    def decimal_of(self, name: str) -> str | None:
        """A column's decimal mark: the one that it shows, or else that the others agree on."""
        if mark := self.decimal or self._marks[name]:
            return mark
        marks = set(self._marks.values()) - {None}
        return marks.pop() if len(marks) == 1 else "." if self.dialect.separator == "," else None

    @cached_property
    def _marks(self) -> dict[str, str | None]:
        return {name: decimal_mark(cells) for name, cells in self.columns.items()}


def read_table(
    data: bytes, a_name: str | None = None, header: bool | None = None, decimal: str | None = None
) -> Table:
    """The table in a file. One column's name, if known, helps to find the header."""
    notes = Notes()
    rows, dialect = read_rows(data, notes, a_name)
    header_row, written = _take_header(rows, a_name, header, notes)
    _drop_totals(rows, notes)
    if not (is_even := set(map(len, rows.values())) <= {len(written)}):
        _even_up(rows, len(written), notes)
    if not rows:
        raise InputError("The table has a header but no rows of data.")
    cells = list(chain.from_iterable(rows.values()))
    columns, places = {}, []
    for place, name in enumerate(_distinct_names(written, notes)):
        column = cells[place :: len(written)]
        if written[place].strip() or any(map(str.strip, column)):
            columns[name] = column
            places.append(place)
    if len(columns) == 1 and all(re.search("[,;\t]", cell) for cell in [*written, *cells[:20]]):
        raise InputError(
            "Each line is one cell, in quotation marks. In a spreadsheet, split the column with "
            "Data → Text to Columns, and save it again."
        )
    is_whole = max(rows) == len(rows) + 1 and not notes.rows_left_out and not dialect.declared
    is_tidy = is_even and is_whole and list(columns) == written
    return Table(columns, places, list(rows), header_row, dialect, notes, decimal, is_tidy)


def _take_header(
    rows: Rows, a_name: str | None, header: bool | None, notes: Notes
) -> tuple[int | None, list[str]]:
    top = Top(rows)
    at = None if header is False else top.header(a_name) or (top.full_rows[0] if header else None)
    start = at or top.full_rows[0]
    _drop(rows, [number for number in top.rows if number < start], "above the table", notes)
    if at is None:
        if header is None:
            notes.sentences.append(
                f"Row {start} looks like data, not a header, so the columns are “column 1”, …"
            )
        return None, [""] * len(rows[start])
    written = rows.pop(at)
    _drop(rows, [number for number in rows if rows[number] == written], "the header again", notes)
    descriptions = takewhile(lambda number: number in rows and top.describes(number), count(at + 1))
    _drop(rows, list(descriptions), "units or descriptions, not data", notes)
    return at, written


def _drop_totals(rows: Rows, notes: Notes) -> None:
    """A last row that starts with "Total" or the like, unless that is a class such as "average"."""
    totals = []
    for number in list(rows)[-LAST_ROWS:]:
        position, first = next((at, cell) for at, cell in enumerate(rows[number]) if cell.strip())
        if re.fullmatch(TOTALS, key(first)):
            column = [row[position] for row in rows.values() if position < len(row)]
            if column.count(first) == 1 and words_per_cell(column) < REVIEW_WORDS:
                totals.append(number)
    _drop(rows, totals, "totals, not data", notes)


def _even_up(rows: Rows, width: int, notes: Notes) -> None:
    """Rows may differ in empty last cells. In any other way, their cells may have shifted."""
    usual = min(width, mode(map(_used_width, rows.values())))
    if ragged := [n for n, row in rows.items() if len(row) < usual or _used_width(row) > width]:
        problem = f"row {ragged[0]} has {len(rows[ragged[0]])} cells, but the header has {width}"
        if len(ragged) > max(3, MOST_RAGGED * len(rows)):
            raise InputError(
                f"{len(ragged):,} rows do not line up with the columns: {problem}. "
                "Put quotation marks around any cell that contains the separator."
            )
        _drop(rows, ragged, problem, notes)
    for number, row in rows.items():
        rows[number] = (row + [""] * width)[:width]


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
