"""What each column is taken for, and why."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Literal, NamedTuple

import numpy as np

from classifylab.models.sparse import Floats
from classifylab.workbench.tables import Table
from classifylab.workbench.tables.categories import Categories, read_categories
from classifylab.workbench.tables.cells import NO_NUMBER, key, sample, words_per_cell
from classifylab.workbench.tables.numbers import Numbers, read_numbers

Role = Literal["number", "category", "text", "ignored"]

MOSTLY = 0.9  # of a column's cells; the others are taken for slips
FEW, MANY = 10, 50  # different values
SENTENCE_WORDS = 5  # fewer, on average, is a name or a title
SHORTEST_COUNT = 20  # in fewer rows, 1, 2, 3, … may well be a measurement

ID_NAME = r"(?i:(.*[\W_])?id|id[\W_].*)|.*[a-z](Id|ID)"
# These can also name measurements, so the values must agree. pandas leaves its index unnamed.
POSSIBLE_ID_NAME = r"(?i)(.*[\W_])?(index|row(names)?|number|n[or]\.?|code|#)|unnamed: 0|column 1"
DATE_OR_TIME = re.compile(r"(\d{4}|\d\d?)([-/.])\d\d?\2(\d{4}|\d\d?)([ T]\d.*)?|\d\d?(:\d\d){1,2}")
LABEL_NAMES = {"label", "class", "target", "outcome", "result", "sentiment", "y"}
NOT_CHOSEN = "not chosen"
SENTENCES = "sentences"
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
        gaps = {cell for cell in {self.cells[row] for row in unread} if key(cell) in NO_NUMBER}
        return [row for row in unread if self.cells[row] not in gaps]

    @cached_property
    def as_input(self) -> Casting:
        """Its role, if it must have one."""
        if self._holds_numbers():
            return Casting("number", "numbers")
        names = self.categories.names
        many = len(names) > min(MANY, len(_known(self.categories.codes)) / 2)
        if many and words_per_cell(names) >= SENTENCE_WORDS and not _most(names, _is_address):
            return Casting("text", SENTENCES)
        if self._is_varied() and words_per_cell(self.cells) > 1:
            return Casting("text", "short texts")
        return Casting("category", f"{len(names):,} different values")

    @cached_property
    def flaw(self) -> str | None:
        """Why it would tell a model nothing about a new row, if so."""
        is_number = self.as_input.role == "number"
        values = _known(self.numbers.values if is_number else self.categories.codes)
        if len(values) < len(self.cells) / (4 if is_number else 2):  # A median is a milder guess.
            return "mostly empty"
        if re.fullmatch(ID_NAME, self.name) or (is_number and self._numbers_the_rows(values)):
            return AN_ID
        if np.ptp(values) == 0:
            return "the same in every row"
        if is_number:
            return None
        names = self.categories.names
        if _most(names, DATE_OR_TIME.fullmatch):
            return "a date or time"
        if len(_known(self.numbers.values)) > len(self.slips) and len(names) > MANY:
            return "a mix of numbers and other things"
        return NAMES if self._is_varied() and self.as_input.reason != SENTENCES else None

    def _holds_numbers(self) -> bool:
        """A few values, of which one such as "3+" recurs, are categories."""
        numbers, slips = _known(self.numbers.values), [self.cells[row] for row in self.slips]
        if len(set(slips)) < len(slips) and len(np.unique(numbers)) <= FEW:
            return False
        return len(numbers) > 1 and len(slips) <= max(1, len(numbers) * (1 - MOSTLY) / MOSTLY)

    def _is_varied(self) -> bool:
        values, filled = len(self.categories.names), len(_known(self.categories.codes))
        return values == filled or values > max(FEW, filled / 2)

    def _numbers_the_rows(self, values: Floats) -> bool:
        if len(values) < SHORTEST_COUNT or np.any(values != np.round(values)):
            return False
        is_named = re.fullmatch(POSSIBLE_ID_NAME, self.name)
        counts_up = bool(np.mean(np.diff(values) == 1) >= MOSTLY)
        return counts_up or bool(is_named and len(np.unique(values)) >= MOSTLY * len(values))


def cast(columns: list[Column], chosen: Mapping[str, Role]) -> dict[str, Casting]:
    """A role for each column, and the reason for it."""
    roles = {c.name: Casting("ignored", c.flaw) if c.flaw else c.as_input for c in columns}
    for name in roles.keys() & chosen:
        roles[name] = Casting(chosen[name], NOT_CHOSEN if chosen[name] == "ignored" else "chosen")
    if all(role == "ignored" for role, _ in roles.values()):  # Then short texts will have to do.
        roles |= {name: Casting("text", "short texts") for name in roles if roles[name][1] == NAMES}
    return roles


def plain_label(columns: list[Column]) -> str | None:
    """The only column that could hold classes, or the only one of those named like a label."""
    most = min(MANY, len(columns[0].cells) ** 0.5)
    repeating = [column for column in columns if len(set(sample(column.cells))) <= 4 * MANY]
    possible = [column.name for column in repeating if 1 < len(column.categories.names) <= most]
    likely = [name for name in possible if key(name) in LABEL_NAMES] or possible
    return likely[0] if len(likely) == 1 else None


def _most(cells: list[str], test: Callable[[str], object]) -> bool:
    return fmean(bool(test(cell)) for cell in sample(cells)) >= MOSTLY


def _is_address(cell: str) -> bool:
    """Or a product's name. Unlike a sentence, it has a number and many capitals."""
    return any(map(str.isdigit, cell)) and fmean(w[0].isupper() for w in cell.split()) > 0.4


def _known(values: Floats) -> Floats:
    return values[~np.isnan(values)]
