"""The support vector machine: the boundary with the widest empty street around it."""

from collections.abc import Callable, Iterable
from itertools import combinations
from typing import Any

import numpy as np

from classifylab.errors import InputError
from classifylab.models.distances import dot
from classifylab.models.estimator import Classifier
from classifylab.models.inputs import (
    Labels,
    Rows,
    as_table,
    check_choice,
    check_positive,
    number_classes,
)
from classifylab.models.nearest import blocks
from classifylab.models.sparse import Floats, Ints
from classifylab.models.svm_solver import Street, solve


class SVM(Classifier):
    """A large C is strict and narrow; a small C is forgiving and wide.

    The "linear" kernel is a·b, and "rbf" is exp(−γ‖a − b‖²). With more than two classes, each pair
    gets a street of its own and the streets vote.
    """

    def __init__(
        self,
        C: float = 1.0,
        kernel: str = "rbf",
        gamma: float | str = "scale",
        tol: float = 1e-3,
        max_iter: int = 1_000_000,
    ) -> None:
        check_positive("C", C)
        check_positive("tol", tol)
        check_choice("kernel", kernel, ("linear", "rbf"))
        if gamma != "scale":
            check_positive("gamma", gamma)
        self.C, self.kernel, self.gamma, self.tol, self.max_iter = C, kernel, gamma, tol, max_iter

    def fit(self, X: Rows, y: Iterable[Any]) -> SVM:
        self._remember_columns(X)
        X = as_table(X)
        self.classes_, class_of = number_classes(y, len(X), at_least=2)
        self.gamma_ = (
            1 / (X.shape[1] * X.var() or 1) if self.gamma == "scale" else float(self.gamma)
        )
        self._centre: Floats = X.mean(axis=0)  # Small numbers lose fewer digits.
        self.pairs_ = list(combinations(range(len(self.classes_)), 2))
        self._streets = [self._fit_street(X, class_of, *pair) for pair in self.pairs_]
        self.support_ = np.unique(np.concatenate([street.support for street in self._streets]))
        self.support_vectors_ = X[self.support_]
        return self

    def decision_function(self, X: Rows) -> Floats:
        """With two classes, the score: 0 mid-street, ±1 at its edges, positive for the second.

        With more, each class's votes, plus under a third of a vote for how clearly it won them.
        """
        scores = self.street_scores(X)
        if len(self.classes_) == 2:
            return scores[:, 0]
        votes, leads = self._count_votes(scores)
        votes += leads / (3 * (np.abs(leads) + 1))
        return votes

    def predict(self, X: Rows) -> Labels:
        votes, _ = self._count_votes(self.street_scores(X))
        return self._best_classes(votes)

    def street_scores(self, X: Rows) -> Floats:
        """Σ α y K(support vector, point) + b, with a column for each of `pairs_`."""
        self._check_ready_for(X)
        X = as_table(X, len(self._centre)) - self._centre
        kernel = self._kernel_with(self.support_vectors_ - self._centre)
        scores = np.empty((len(X), len(self.pairs_)))
        for block in blocks(len(X), len(self.support_)):
            K = kernel(X[block])
            for street, (rows, forces, b) in enumerate(self._streets):
                used = K if len(self.pairs_) == 1 else K[:, np.searchsorted(self.support_, rows)]
                scores[block, street] = used @ forces + b
        return scores

    @property
    def dual_coef_(self) -> Floats:
        """α y for each street (row) and support vector (column)."""
        table = np.zeros((len(self.pairs_), len(self.support_)))
        for street, (rows, forces, _) in enumerate(self._streets):
            table[street, np.searchsorted(self.support_, rows)] = forces
        return table

    @property
    def coef_(self) -> Floats:
        """Each straight street's weights w. Its width is 2 / |w|."""
        if self.kernel != "linear":
            raise InputError("Only the linear kernel has weights.")
        weights: Floats = self.dual_coef_ @ (self.support_vectors_ - self._centre)
        return weights

    @property
    def intercept_(self) -> Floats:
        b: Floats = np.array([street.b for street in self._streets])
        if self.kernel == "linear":
            b -= self.coef_ @ self._centre
        return b

    def _fit_street(self, X: Floats, class_of: Ints, first: int, second: int) -> Street:
        rows = np.flatnonzero((class_of == first) | (class_of == second))
        points, y = X[rows] - self._centre, np.where(class_of[rows] == second, 1.0, -1.0)
        kernel = self._kernel_with(points)
        diagonal = dot(points, points) if self.kernel == "linear" else np.ones(len(y))
        street = solve(
            lambda part: kernel(points[part]), diagonal, y, self.C, self.tol, self.max_iter
        )
        return street._replace(support=rows[street.support])

    def _kernel_with(self, points: Floats) -> Callable[[Floats], Floats]:
        """A function that gives K(a, b) for each of its rows a and each of these points b."""
        if self.kernel == "linear":
            return lambda rows: rows @ points.T
        # −γ‖a − b‖² = 2γ a·b − γ|a|² − γ|b|², which one matrix product gives for every pair.
        terms = self.gamma_ * np.vstack([2 * points.T, -np.ones(len(points)), -dot(points, points)])
        return lambda rows: np.exp(
            np.column_stack([rows, dot(rows, rows), np.ones(len(rows))]) @ terms
        )

    def _count_votes(self, scores: Floats) -> tuple[Floats, Floats]:
        """How many streets each class wins, and the sum of its scores on them all."""
        votes, leads = np.zeros((2, len(scores), len(self.classes_)))
        for (first, second), score in zip(self.pairs_, scores.T, strict=True):
            votes[:, first] += score <= 0
            votes[:, second] += score > 0
            leads[:, first] -= score
            leads[:, second] += score
        return votes, leads
