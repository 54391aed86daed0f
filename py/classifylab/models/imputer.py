"""Fill the gaps in a table, so that no row is lost for one missing number."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from classifylab.models.estimator import Estimator
from classifylab.models.inputs import as_table, check_choice
from classifylab.models.sparse import Floats


def most_frequent(values: Floats) -> float:
    """The smallest, on a tie."""
    distinct, counts = np.unique(values, return_counts=True)
    return float(distinct[counts.argmax()])


STRATEGIES: dict[str, Callable[[Floats], Any]] = {
    "median": np.median,
    "most_frequent": most_frequent,
}


class Imputer(Estimator):
    """Each NaN becomes its column's median in the training rows, or its most frequent value."""

    def __init__(self, strategy: str = "median") -> None:
        check_choice("strategy", strategy, STRATEGIES)
        self.strategy = strategy

    def fit(self, X: ArrayLike, y: object = None) -> Imputer:
        self._remember_columns(X)
        typical = STRATEGIES[self.strategy]
        known = [column[~np.isnan(column)] for column in as_table(X, gaps=True).T]
        self.statistics_ = np.array([typical(values) if len(values) else 0 for values in known])
        return self

    def transform(self, X: ArrayLike) -> Floats:
        self._check_ready_for(X)
        table = as_table(X, len(self.statistics_), gaps=True)
        return np.where(np.isnan(table), self.statistics_, table)

    def fit_transform(self, X: ArrayLike, y: object = None) -> Floats:
        return self.fit(X).transform(X)
