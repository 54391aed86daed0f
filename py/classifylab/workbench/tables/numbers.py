"""A column of cells as numbers."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from classifylab.datasets.dataset import Measurements
from classifylab.workbench.tables import cells
from classifylab.workbench.tables.table import Table

LARGEST = 1e100  # the models square their inputs, which must not overflow


@dataclass(frozen=True)
class Numbers:
    values: Measurements  # NaN where a cell is empty or unreadable
    decimal: str
    unit: str
    doubtful: str | None  # a cell like "1.234", if nothing in the file shows how to read it

    def read_another(self, cell: str) -> float:
        """A typed value for this column, with either decimal mark and the unit optional."""
        other = "," if self.decimal == "." else "."
        found = cells.quantity(cell, self.decimal) or cells.quantity(cell, other)
        return _value(found, ("", self.unit))


def read_numbers(table: Table, name: str, decimal: str | None) -> Numbers:
    column = table.columns[name]
    decimal = decimal or cells.decimal_mark(column)
    doubtful = None if decimal else next(filter(cells.is_ambiguous, cells.with_marks(column)), None)
    if doubtful and table.decimal:
        decimal, doubtful = table.decimal, None
    values, unit = _values(column, decimal or ".")
    return Numbers(values, decimal or ".", unit, doubtful)


def _values(column: Sequence[str], decimal: str) -> tuple[Measurements, str]:
    """Python reads the plain cells quickly; only the rest need taking apart."""
    values = np.fromiter(_plain_values(column, decimal), float, len(column))
    is_plain = np.abs(values) <= LARGEST
    rest = [column[row] for row in np.flatnonzero(~is_plain).tolist()]
    found = {cell: cells.quantity(cell, decimal) for cell in set(rest)}
    units = Counter({"": int(np.count_nonzero(values[is_plain]))})
    units.update(each.unit for each in map(found.get, rest) if each)
    unit = max(units, key=units.__getitem__)
    # A bare 5 among prices is safe to read. 0.5 among percentages, or 500 g among kg, is not.
    allowed = ("", unit) if unit in cells.CURRENCIES else (unit,)
    if "" not in allowed:
        values[values != 0] = np.nan
    values[~is_plain] = [_value(found[cell], allowed) for cell in rest]
    return values, unit


def _plain_values(column: Sequence[str], decimal: str) -> Iterable[float]:
    for cell in column:
        if decimal == ",":
            cell = "" if "." in cell else cell.replace(",", ".")
        try:
            yield math.nan if "_" in cell else float(cell)  # Python would read 1_2 as 12
        except ValueError:
            yield math.nan


def _value(found: cells.Quantity | None, units: tuple[str, ...]) -> float:
    return found.value if found and found.unit in units and abs(found.value) <= LARGEST else np.nan
