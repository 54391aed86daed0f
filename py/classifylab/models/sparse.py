"""A matrix that stores only the cells that are not zero."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]


@dataclass(frozen=True, eq=False)
class SparseRows:
    """Cell (rows[i], columns[i]) holds values[i]. The cells are in reading order.

    A sentence uses a dozen of a vocabulary's thousands of words, so its row is nearly all zeros.
    """

    rows: Ints
    columns: Ints
    values: Floats
    shape: tuple[int, int]

    __array_ufunc__ = None  # Makes numpy leave `array @ sparse` to __rmatmul__.

    @classmethod
    def from_dense(cls, table: ArrayLike) -> SparseRows:
        table = np.asarray(table, dtype=float)
        rows, columns = np.nonzero(table)
        return cls(rows, columns, table[rows, columns], (table.shape[0], table.shape[1]))

    @classmethod
    def tally(cls, rows: Ints, columns: Ints, shape: tuple[int, int]) -> SparseRows:
        """How often each (row, column) is mentioned."""
        kind = np.uint32 if shape[0] * shape[1] < 2**32 else np.int64  # Half the size sorts sooner.
        cells = rows.astype(kind) * shape[1] + columns.astype(kind)
        cells, counts = np.unique(cells, return_counts=True)
        rows = cells // shape[1]
        columns = cells - rows * shape[1]
        return cls(rows.astype(np.intp), columns.astype(np.intp), counts.astype(float), shape)

    @classmethod
    def side_by_side(cls, parts: Sequence[SparseRows]) -> SparseRows:
        if len(parts) == 1:
            return parts[0]
        *starts, width = np.cumsum([0, *(part.shape[1] for part in parts)]).tolist()
        rows = np.concatenate([part.rows for part in parts])
        columns = np.concatenate([p.columns + at for p, at in zip(parts, starts, strict=True)])
        values = np.concatenate([part.values for part in parts])
        order = np.argsort(rows, kind="stable")
        return cls(rows[order], columns[order], values[order], (len(parts[0]), width))

    def toarray(self) -> Floats:
        table = np.zeros(self.shape)
        table[self.rows, self.columns] = self.values
        return table

    def row(self, index: int) -> tuple[Ints, Floats]:
        """The columns that one row uses, and its values there."""
        index = range(len(self))[index]
        cells = slice(self._starts[index], self._starts[index + 1])
        return self.columns[cells], self.values[cells]

    def transpose(self) -> SparseRows:
        order = np.argsort(self.columns, kind="stable")
        shape = (self.shape[1], self.shape[0])
        return SparseRows(self.columns[order], self.rows[order], self.values[order], shape)

    def keep_columns(self, wanted: NDArray[np.bool_]) -> SparseRows:
        cells, shape = wanted[self.columns], (len(self), int(wanted.sum()))
        columns = renumber(self.columns, wanted)
        return SparseRows(self.rows[cells], columns, self.values[cells], shape)

    def with_values(self, values: Floats) -> SparseRows:
        return replace(self, values=values)

    def row_sums(self) -> Floats:
        return self._add_up_rows(self.values)

    def sum_by(self, groups: Ints) -> Floats:
        """For each group 0, 1, …, the sum of the rows that are in it."""
        shape = (int(groups.max()) + 1, self.shape[1])
        cells = groups[self.rows] * shape[1] + self.columns
        return _totals(cells, self.values, shape[0] * shape[1]).reshape(shape)

    def unit_rows(self) -> SparseRows:
        """Each row scaled to length 1."""
        lengths = np.sqrt(self._add_up_rows(self.values**2))
        return self.with_values(self.values / np.where(lengths > 0, lengths, 1)[self.rows])

    def __len__(self) -> int:
        return self.shape[0]

    def __getitem__(self, wanted: Any) -> SparseRows:
        """Some of the rows, chosen by slice, mask or list of row numbers."""
        chosen = np.atleast_1d(np.arange(len(self))[wanted])
        sizes = np.diff(self._starts)[chosen]
        rows = np.repeat(np.arange(len(chosen)), sizes)
        moved_by = self._starts[chosen] - (np.cumsum(sizes) - sizes)
        cells = np.arange(len(rows)) + moved_by[rows]
        shape = (len(chosen), self.shape[1])
        return SparseRows(rows, self.columns[cells], self.values[cells], shape)

    def __matmul__(self, weights: Floats) -> Floats:
        """self @ weights, for a vector or a matrix."""
        if weights.ndim == 2:
            return np.stack([self @ column for column in weights.T], axis=1)
        return self._add_up_rows(self.values * weights.take(self.columns))

    def __rmatmul__(self, weights: Floats) -> Floats:
        """weights @ self, for a vector or a matrix."""
        if weights.ndim == 2:
            return np.stack([self.__rmatmul__(row) for row in weights])
        return _totals(self.columns, self.values * weights.take(self.rows), self.shape[1])

    def _add_up_rows(self, cells: Floats) -> Floats:
        """A row's cells lie together, so they are added as one run. An empty row has no run."""
        sums, filled = np.zeros(len(self)), self._starts[:-1] < self._starts[1:]
        sums[filled] = np.add.reduceat(cells, self._starts[:-1][filled])
        return sums

    @cached_property
    def _starts(self) -> Ints:
        return np.searchsorted(self.rows, np.arange(len(self) + 1))


def renumber(numbers: Ints, wanted: NDArray[np.bool_]) -> Ints:
    """Drop each number n unless wanted[n], and close up the gaps that leaves in the numbering."""
    return (np.cumsum(wanted) - 1)[numbers[wanted[numbers]]]


def _totals(groups: Ints, values: Floats, size: int) -> Floats:
    return np.bincount(groups, values, size).astype(float, copy=False)
