"""k-nearest neighbours: store the examples, and ask the k that are most like the new one.

This is the exercise's k-NN, for a whole table of queries at once. The search for the
nearest, which is where the time goes, is in `nearest.py`.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from classifylab.models.estimator import Classifier, Regressor
from classifylab.models.inputs import Labels, Rows, as_targets, number_classes
from classifylab.models.neighbours import Neighbours
from classifylab.models.sparse import Floats


class KNNClassifier(Neighbours, Classifier):
    """The neighbours vote. A tied vote goes to the first of the tied classes."""

    def fit(self, X: Rows, y: Iterable[Any]) -> KNNClassifier:
        self.store(X)
        # Classes go by number: the labels "b", "a", "b" give classes "a", "b", and then 1, 0, 1.
        self.classes_, self.class_of_ = number_classes(y, len(self.points_))
        return self

    def predict_proba(self, X: Rows) -> Floats:
        """Each class's share of the votes: a row for each query, and a column for each class."""
        _, neighbours = self.kneighbors(X)
        ballots = self.class_of_[neighbours]  # For each query, the classes of its k neighbours.
        votes = [(ballots == number).sum(axis=1) for number in range(len(self.classes_))]
        return np.column_stack(votes) / self.k

    def predict(self, X: Rows) -> Labels:
        return self._best_classes(self.predict_proba(X))


class KNNRegressor(Neighbours, Regressor):
    """The neighbours' numbers are averaged."""

    def fit(self, X: Rows, y: ArrayLike) -> KNNRegressor:
        self.store(X)
        self.targets_ = as_targets(y, len(self.points_))
        return self

    def predict(self, X: Rows) -> Floats:
        _, neighbours = self.kneighbors(X)
        averages: Floats = self.targets_[neighbours].mean(axis=1)
        return averages
