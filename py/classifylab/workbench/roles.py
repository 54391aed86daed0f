"""What each column is taken for, and why."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from classifylab.models.sparse import Floats
from classifylab.workbench.tables import Table
from classifylab.workbench.tables.categories import Categories, read_categories
from classifylab.workbench.tables.cells import NO_LABEL, NO_NUMBER, key, name_key, words_per_cell
from classifylab.workbench.tables.numbers import Numbers, read_numbers
from classifylab.workbench.wording import quoted

Role = Literal["number", "category", "text", "ignored"]

MOSTLY = 0.9  # of a column's cells; the others are taken for slips
FEW, MANY = 10, 50  # different values
SENTENCE_WORDS = 5  # fewer, on average, is a name or a title
SHORTEST_COUNT = 20  # in fewer rows, 1, 2, 3, … may well be a measurement


ID_NAME = r"(?i:(.*[\W_])?id|id[\W_].*)|.*[a-z](Id|ID)"
# These can also name measurements, so the values must agree. pandas leaves its index unnamed.
POSSIBLE_ID_NAME = r"(?i)(.*[\W_])?(index|row(names)?|number|n[or]\.?|code|#)|unnamed: 0|column 1"
DATE_OR_TIME = r"(\d{4}|\d\d?)([-/.])\d\d?\2(\d{4}|\d\d?)([ T]\d.*)?|\d\d?:\d\d(:\d\d)?"
LABEL_NAMES = {"label", "class", "target", "outcome", "result", "sentiment", "y"}
CHOSEN, NOT_CHOSEN = "chosen", "not chosen"
AN_ID = "an id or row number"
NAMES = "nearly all different, like names or ids"


class Casting(NamedTuple):
    role: Role
    reason: str


@dataclass(frozen=True)
class Column:
    """One column's cells, read in whichever way is asked for."""

    table: Table
    name: str

    @property
    def cells(self) -> list[str]:
        return self.table.columns[self.name]

    @cached_property
    def numbers(self) -> Numbers:
        return read_numbers(self.cells, self.table.decimal_of(self.name) or ".")

    @cached_property
    def categories(self) -> Categories:
        return read_categories(self.cells)

    @cached_property
    def slips(self) -> list[int]:
        """Where a cell is neither a number nor a gap."""
        unread = np.flatnonzero(np.isnan(self.numbers.values)).tolist()
        gaps = {cell for cell in {self.cells[row] for row in unread} if _is_in(NO_NUMBER, cell)}
        return [row for row in unread if self.cells[row] not in gaps]

    @property
    def first_slip(self) -> str:
        row = self.slips[0]
        return f"row {self.table.row_numbers[row]} has {quoted(self.cells[row])}"

    @cached_property
    def holds_numbers(self) -> bool:
        """A few values, of which one such as "3+" recurs, are categories."""
        numbers, slips = self._readable, [self.cells[row] for row in self.slips]
        if len(set(slips)) < len(slips) and len(np.unique(numbers)) <= FEW:
            return False
        return len(numbers) > 1 and len(slips) <= max(1, len(numbers) * (1 - MOSTLY) / MOSTLY)

    @cached_property
    def _natural_role(self) -> Casting:
        """What it is, if it must be an input."""
        if self.holds_numbers:
            return Casting("number", "numbers")
        if self._is_varied and words_per_cell(self.cells) > 1:
            return Casting("text", "free text")
        return Casting("category", f"{len(self._counts):,} different values")

    @cached_property
    def usual_role(self) -> Casting:
        if flaw := self._flaw():
            return Casting("ignored", flaw)
        if self.holds_numbers:
            return self._natural_role
        if len(self._counts) > min(MANY, self._counts.total() / 2) and self._holds_sentences():
            return Casting("text", "sentences")
        return Casting("ignored", NAMES) if self._is_varied else self._natural_role

    @property
    def role_as_input(self) -> Role:
        usual = self.usual_role.role
        return self._natural_role.role if usual == "ignored" else usual

    @property
    def could_be_label(self) -> bool:
        sample = self.cells[:: 1 + len(self.cells) // 2000]
        spellings = set(sample)
        if len(spellings) > 4 * MANY:  # Too many to be worth tidying.
            return False
        return 2 <= len(set(map(key, spellings)) - NO_LABEL) <= min(MANY, len(sample) ** 0.5)

    @cached_property
    def _readable(self) -> Floats:
        return self.numbers.values[~np.isnan(self.numbers.values)]

    @cached_property
    def _counts(self) -> Counter[str]:
        counts = Counter(map(str.strip, self.cells))
        return Counter({cell: n for cell, n in counts.items() if not _is_in(NO_LABEL, cell)})

    @property
    def _is_varied(self) -> bool:
        values, filled = len(self._counts), self._counts.total()
        return values == filled or values > max(FEW, filled / 2)

    def _flaw(self) -> str | None:
        """Why this column would tell a model nothing about a new row, if so."""
        numbers = self._readable
        if 2 * (len(numbers) if self.holds_numbers else self._counts.total()) < len(self.cells):
            return "mostly empty"
        if re.fullmatch(ID_NAME, self.name) or self._numbers_the_rows():
            return AN_ID
        if not self.holds_numbers and all(re.fullmatch(DATE_OR_TIME, c) for c in self._counts):
            return "a date or time"
        if np.ptp(numbers) == 0 if self.holds_numbers else len(self._counts) == 1:
            return "the same in every row"
        if not self.holds_numbers and len(numbers) > len(self.slips) and len(self._counts) > MANY:
            return f"a mix of numbers and other things ({self.first_slip})"
        return None

    def _numbers_the_rows(self) -> bool:
        values = self._readable
        if not self.holds_numbers or len(values) < SHORTEST_COUNT or np.any(values % 1):
            return False
        if re.fullmatch(POSSIBLE_ID_NAME, self.name):
            return len(np.unique(values)) >= MOSTLY * len(values) or _counts_up(values)
        return _counts_up(values)

    def _holds_sentences(self) -> bool:
        """Unlike a sentence, an address or a product's name has a number and many capitals."""
        sample = list(self._counts)[:200]
        capitals = [word[0].isupper() for cell in sample for word in cell.split()]
        numbered = [any(map(str.isdigit, cell)) for cell in sample]
        are_addresses = np.mean(numbered) >= MOSTLY and np.mean(capitals) > 0.4
        return words_per_cell(sample) >= SENTENCE_WORDS and not are_addresses


def cast(columns: list[Column], chosen: Mapping[str, Role]) -> dict[str, Casting]:
    """A role for each column, and the reason for it."""
    roles = {}
    for column in columns:
        role = chosen.get(column.name)
        reason = NOT_CHOSEN if role == "ignored" else CHOSEN
        roles[column.name] = Casting(role, reason) if role else column.usual_role
    if all(role == "ignored" for role, _ in roles.values()):  # Then short texts will have to do.
        roles |= {name: Casting("text", "short texts") for name in roles if roles[name][1] == NAMES}
    return roles


def plain_label(columns: list[Column]) -> str | None:
    """The only column that could hold classes, or the only one of those named like a label."""
    possible = [column.name for column in columns if column.could_be_label]
    likely = [name for name in possible if name_key(name) in LABEL_NAMES] or possible
    return likely[0] if len(likely) == 1 else None


def _counts_up(values: Floats) -> bool:
    return bool(np.mean(np.diff(values) == 1) >= MOSTLY)


def _is_in(spellings: set[str], cell: str) -> bool:
    return len(cell.strip()) < 10 and key(cell) in spellings
