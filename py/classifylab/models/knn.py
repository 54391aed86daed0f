"""k-nearest neighbours: store the examples, and ask the k that are most like the new one."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from classifylab.errors import InputError
from classifylab.models.distances import METRICS
from classifylab.models.inputs import (
    Labels,
    Rows,
    as_numbers,
    as_rows,
    as_sparse,
    as_table,
    check_choice,
    check_fitted,
    check_k,
    number_classes,
)
from classifylab.models.nearest import nearest, nearest_sparse
from classifylab.models.sparse import Floats, Ints, SparseRows


class Neighbours:
    """Stored points, and the search for those nearest to a query."""

    def __init__(self, k: int = 5, metric: str = "euclidean") -> None:
        check_choice("metric", metric, METRICS)
        self.k, self.metric = k, metric

    def store(self, X: Rows) -> None:
        self.points_ = as_rows(X)
        check_k(self.k, len(self.points_))
        if isinstance(self.points_, SparseRows) and self.metric != "cosine":
            raise InputError('Sparse rows are compared by direction: use metric="cosine".')

    def kneighbors(self, X: Rows) -> tuple[Floats, Ints]:
        """For each query, the distances to its k neighbours and their rows, nearest first."""
        check_fitted(self)
        width = self.points_.shape[1]
        if isinstance(self.points_, SparseRows):
            return nearest_sparse(self.points_, as_sparse(X, width), self.k)
        return nearest(self.points_, as_table(X, width), self.k, self.metric)


class KNNClassifier(Neighbours):
    """The neighbours vote. A tied vote goes to the first of the tied classes."""

    def fit(self, X: Rows, y: Iterable[Any]) -> KNNClassifier:
        self.store(X)
        self.classes_, self.class_of_ = number_classes(y, len(self.points_))
        return self

    def predict(self, X: Rows) -> Labels:
        winners: Ints = self.predict_proba(X).argmax(axis=1)
        return self.classes_[winners]

    def predict_proba(self, X: Rows) -> Floats:
        """Each class's share of the votes."""
        _, neighbours = self.kneighbors(X)
        votes = np.zeros((len(neighbours), len(self.classes_)))
        np.add.at(votes, (np.arange(len(votes))[:, None], self.class_of_[neighbours]), 1)
        return votes / self.k


class KNNRegressor(Neighbours):
    """The neighbours' numbers are averaged."""

    def fit(self, X: Rows, y: ArrayLike) -> KNNRegressor:
        self.store(X)
        self.targets_ = as_numbers(y)
        if self.targets_.shape != (len(self.points_),):
            raise InputError(f"y must hold one number for each of the {len(self.points_)} rows.")
        return self

    def predict(self, X: Rows) -> Floats:
        _, neighbours = self.kneighbors(X)
        averages: Floats = self.targets_[neighbours].mean(axis=1)
        return averages
