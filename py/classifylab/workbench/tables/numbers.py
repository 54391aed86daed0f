"""A column of cells as numbers."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from statistics import mode

import numpy as np

from classifylab.models.inputs import LARGEST
from classifylab.models.sparse import Floats
from classifylab.workbench.tables import cells

GAPS = {spelling: "nan" for gap in cells.NO_NUMBER for spelling in (gap, gap.upper(), gap.title())}
SWAPPED_MARKS = str.maketrans(",.", ".,")


@dataclass(frozen=True)
class Numbers:
    values: Floats  # NaN where a cell is empty or unreadable
    decimal: str
    unit: str

    def read_another(self, cell: str) -> float:
        """A new value for this column, with either decimal mark and the unit optional."""
        other = "," if self.decimal == "." else "."
        found = cells.quantity(cell, self.decimal) or cells.quantity(cell, other)
        return _value(found, ("", self.unit))


def read_numbers(column: Sequence[str], decimal: str) -> Numbers:
    with suppress(ValueError):  # Most columns are plain, and numpy reads those far more quickly.
        plain = map(GAPS.get, column, column, strict=True)
        lines = plain if decimal == "." else (cell.translate(SWAPPED_MARKS) for cell in plain)
        values = np.loadtxt(lines, delimiter="\0", comments=None).reshape(len(column))
        return Numbers(np.where(np.abs(values) <= LARGEST, values, np.nan), decimal, "")
    found = {cell: cells.quantity(cell, decimal) for cell in set(column)}
    unit = mode([n.unit for n in map(found.get, column) if n and n.value] or [""])
    # A bare 5 among prices is safe to read. 0.5 among percentages, or 500 g among kg, is not.
    allowed = ("", unit) if unit in cells.CURRENCIES else (unit,)
    value_of = {cell: _value(number, allowed) for cell, number in found.items()}
    return Numbers(np.array([value_of[cell] for cell in column]), decimal, unit)


def _value(found: cells.Quantity | None, units: tuple[str, ...]) -> float:
    fits = found and (found.unit in units or found == (0, "")) and abs(found.value) <= LARGEST
    return found.value if found and fits else math.nan
