"""Which columns are inputs: every usable column of numbers, or else one column of text."""

import re
from collections.abc import Sequence

import numpy as np

from classifylab.errors import InputError
from classifylab.workbench.tables.cells import NO_NUMBER, key, words_per_cell
from classifylab.workbench.tables.notes import Notes
from classifylab.workbench.tables.numbers import read_numbers
from classifylab.workbench.tables.table import Table
from classifylab.workbench.tables.wording import quoted

MOSTLY = 0.9  # of a column's cells; the others are taken for slips
SENTENCE_WORDS = 5  # fewer, on average, is a name or a title
CATEGORY_VALUES = 50
SHORTEST_COUNT = 20  # in fewer rows, 1, 2, 3, … may well be a measurement

ID_NAME = r"(?i:(.*[\W_])?id|id[\W_].*)|.*[a-z](Id|ID)"
# These can also name measurements, so the values must agree. pandas leaves its index unnamed.
POSSIBLE_ID_NAME = r"(?i)(.*[\W_])?(index|row|number|no\.?|nr\.?|code|#)|unnamed: 0|column 1"
DATE_NAME = r"(?i)year|date|timestamp"
EARLIEST_DATE = 1800  # smaller numbers under "year" are durations or school years


class Column:
    """One column's cells, and what they look like."""

    def __init__(self, table: Table, name: str, decimal: str | None) -> None:
        self.name = name
        self.cells = table.columns[name]
        self.row_numbers = table.row_numbers
        self.numbers = read_numbers(table, name, decimal)
        gaps = np.isnan(self.numbers.values)
        self.readable = self.numbers.values[~gaps]
        self.empty: list[int] = []
        self.unreadable: list[int] = []
        for row in np.flatnonzero(gaps).tolist():
            cell = self.cells[row]
            is_empty = len(cell.strip()) < 10 and key(cell) in NO_NUMBER
            (self.empty if is_empty else self.unreadable).append(row)

    @property
    def share_of_numbers(self) -> float:
        return len(self.readable) / max(1, len(self.cells) - len(self.empty))

    @property
    def is_numeric(self) -> bool:
        # One slip is allowed however short the table.
        one_slip = len(self.unreadable) == 1 and self.share_of_numbers > 0.5
        return self.share_of_numbers >= MOSTLY or one_slip

    def is_text(self, beside: int) -> bool:
        """Whether this is free text that says more than the columns of numbers `beside` it."""
        if self.is_numeric:
            return False
        words = words_per_cell(self.cells)
        varied = len(set(self.cells)) > min(CATEGORY_VALUES, len(self.cells) / 2)
        if beside:
            return varied and words >= max(SENTENCE_WORDS, beside) and not self._holds_addresses()
        return varied or words >= 2

    @property
    def first_slip(self) -> str:
        row = self.unreadable[0]
        return f"row {self.row_numbers[row]} has {quoted(self.cells[row])}"

    def flaw(self) -> str | None:
        """Why this column would tell a model nothing about a new row, if so."""
        if len(self.empty) * 2 > len(self.cells):
            return "mostly empty"
        if re.fullmatch(ID_NAME, self.name) or self._numbers_the_rows():
            return "an id or row number"
        if re.fullmatch(DATE_NAME, self.name) and np.all(self.readable >= EARLIEST_DATE):
            return "a date, not a measurement"
        if np.ptp(self.readable) == 0 if self.is_numeric else len(set(self.cells)) == 1:
            return "the same in every row"
        if not self.is_numeric and self.share_of_numbers > 0.5:
            return f"a mix of numbers and other things ({self.first_slip})"
        return None

    def _holds_addresses(self) -> bool:
        """Or dates, or product names: unlike a sentence, they have a number and many capitals."""
        sample = self.cells[:200]
        capitals = [word[0].isupper() for cell in sample for word in cell.split()]
        numbered = [any(map(str.isdigit, cell)) for cell in sample]
        return bool(np.mean(numbered) >= MOSTLY and np.mean(capitals) > 0.4)

    def _numbers_the_rows(self) -> bool:
        values = self.readable
        if not self.is_numeric or len(values) < SHORTEST_COUNT or np.any(values % 1):
            return False
        if re.fullmatch(POSSIBLE_ID_NAME, self.name) and len(np.unique(values)) == len(values):
            return True
        return bool(np.mean(np.diff(values) == 1) >= MOSTLY)


def choose_inputs(columns: Sequence[Column], notes: Notes) -> list[Column]:
    reasons = {column.name: flaw for column in columns if (flaw := column.flaw())}
    usable = [column for column in columns if column.name not in reasons]
    numeric = [column for column in usable if column.is_numeric]
    texts = [column for column in usable if column.is_text(beside=len(numeric))]
    if text := max(texts, key=lambda column: sum(map(len, column.cells)), default=None):
        chosen, reason = [text], f"the input is the text in {quoted(text.name)}"
    else:
        chosen, reason = numeric, "not numbers"
    reasons |= {column.name: reason for column in usable if column not in chosen}
    notes.leave_out_columns(reasons)
    return chosen


def check_inputs(columns: Sequence[Column]) -> None:
    """The user's own choice must be all numbers, or all text."""
    numeric = [column for column in columns if column.is_numeric]
    for column in columns:
        if len(column.empty) == len(column.cells):
            raise InputError(f"Column {quoted(column.name)} is empty, so it cannot be an input.")
        if numeric and not column.is_numeric:
            raise InputError(
                f"Column {quoted(numeric[0].name)} holds numbers, but in column "
                f"{quoted(column.name)} {column.first_slip}. Choose either numbers or text."
            )
