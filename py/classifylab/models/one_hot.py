"""Categories as numbers: a column for each, with a 1 in the rows that have it."""

import numpy as np
from numpy.typing import ArrayLike

from classifylab.models.estimator import Estimator
from classifylab.models.inputs import as_categories, check_positive
from classifylab.models.sparse import Ints, SparseRows


class OneHot(Estimator):
    """Red, green and blue are then equally far apart. A category new to it is all zeros.

    A column with more than `max_categories` keeps its commonest, and the rest share the last place.
    """

    def __init__(self, max_categories: int | None = None) -> None:
        if max_categories is not None:
            check_positive("max_categories", max_categories)
        self.max_categories = max_categories

    def fit(self, X: ArrayLike, y: object = None) -> OneHot:
        self._remember_columns(X)
        found = [np.unique(column, return_counts=True) for column in as_categories(X).T]
        self.categories_ = [categories for categories, _ in found]
        self._places = [self._place(counts) for _, counts in found]
        return self

    def transform(self, X: ArrayLike) -> SparseRows:
        self._check_ready_for(X)
        table, parts = as_categories(X, len(self.categories_)), []
        for column, categories, places in zip(table.T, self.categories_, self._places, strict=True):
            nearest = np.searchsorted(categories, column).clip(max=len(categories) - 1)
            rows = np.flatnonzero(categories[nearest] == column)
            shape = (len(table), int(places.max()) + 1)
            parts.append(SparseRows(rows, places[nearest[rows]], np.ones(len(rows)), shape))
        return SparseRows.side_by_side(parts)

    def fit_transform(self, X: ArrayLike, y: object = None) -> SparseRows:
        return self.fit(X).transform(X)

    def _place(self, counts: Ints) -> Ints:
        """Which of a column's new columns each of its categories gets."""
        if self.max_categories is None or len(counts) < self.max_categories:
            return np.arange(len(counts))
        shared = self.max_categories - 1
        commonest = np.sort(np.argsort(counts, kind="stable")[len(counts) - shared :])
        places = np.full(len(counts), shared)
        places[commonest] = np.arange(shared)
        return places
