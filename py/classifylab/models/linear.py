"""Linear models: a score is Σ weight × input + intercept. Training lowers a loss on the scores.

Both models minimise C × Σ loss + ½ Σ weight², so a small C keeps the weights small.
"""

import warnings
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from classifylab.models.estimator import Classifier, ConvergenceWarning
from classifylab.models.inputs import (
    Labels,
    Rows,
    as_rows,
    check_positive,
    number_classes,
)
from classifylab.models.minimise import minimise
from classifylab.models.probability import log_softmax, softmax
from classifylab.models.sparse import Floats, Ints, SparseRows

# Given scores and signs (1 where the row is of that class, else −1): Σ loss, and its slopes.
Loss = Callable[[Floats, Floats], tuple[float, Floats]]


def logistic_loss(scores: Floats, signs: Floats) -> tuple[float, Floats]:
    """−ln P(the right class), where P = 1 / (1 + exp(−sign × score))."""
    margins = signs * scores
    losses = np.log1p(np.exp(-np.abs(margins))) - np.minimum(margins, 0)  # Cannot overflow.
    return losses.sum(), signs * (np.exp(-losses) - 1)


def softmax_loss(scores: Floats, signs: Floats) -> tuple[float, Floats]:
    """−ln P(the right class), where P = exp(its score) / Σ exp(scores)."""
    logs, right = log_softmax(scores.T).T, signs > 0
    return -(logs * right).sum(), np.exp(logs) - right


def squared_hinge_loss(scores: Floats, signs: Floats) -> tuple[float, Floats]:
    """The square of how far a point falls short of its own side of the street."""
    shortfalls = np.maximum(1 - signs * scores, 0)
    return (shortfalls**2).sum(), -2 * signs * shortfalls


class LinearModel(Classifier):
    """One row of weights for each class. Two classes need only one, which favours the second."""

    def __init__(self, C: float, tol: float, max_iter: int) -> None:
        check_positive("C", C)
        self.C, self.tol, self.max_iter = C, tol, max_iter

    def decision_function(self, X: Rows) -> Floats:
        self._check_ready_for(X)
        scores = as_rows(X, self.coef_.shape[1]) @ self.coef_.T + self.intercept_
        return scores[:, 0] if len(self.classes_) == 2 else scores

    def predict(self, X: Rows) -> Labels:
        return self._best_classes(self._class_scores(X))

    def _class_scores(self, X: Rows) -> Floats:
        scores = self.decision_function(X)
        return scores if scores.ndim == 2 else np.column_stack([np.zeros_like(scores), scores])

    def _train(
        self, X: Floats | SparseRows, class_of: Ints, loss: Loss, penalise_intercept: bool
    ) -> None:
        scored = [1] if len(self.classes_) == 2 else range(len(self.classes_))
        signs = np.where(np.equal.outer(scored, class_of), 1.0, -1.0)
        shape = (len(signs), X.shape[1] + 1)  # The last column holds the intercepts.
        penalty = np.append(np.ones(X.shape[1]), penalise_intercept) / self.C

        def mean_loss(flat: Floats) -> tuple[float, Floats]:
            weights = flat.reshape(shape)
            total, slopes = loss((X @ weights[:, :-1].T).T + weights[:, -1:], signs)
            gradient = penalty * weights
            total += (gradient * weights).sum() / 2
            gradient[:, :-1] += slopes @ X
            gradient[:, -1] += slopes.sum(axis=1)
            return float(total) / len(X), gradient.ravel() / len(X)

        best, self.converged_ = minimise(
            mean_loss, np.zeros(shape).ravel(), self.tol, self.max_iter
        )
        if not self.converged_:
            advice = "Standardise the inputs, lower C or raise max_iter."
            warnings.warn(
                f"Training did not converge in {self.max_iter:,} steps. {advice}",
                ConvergenceWarning,
                stacklevel=3,
            )
        self.coef_: Floats = best.reshape(shape)[:, :-1]
        self.intercept_: Floats = best.reshape(shape)[:, -1]


class LogisticRegression(LinearModel):
    """The scores are log odds, and training makes the true labels as probable as it can."""

    def __init__(self, C: float = 1.0, tol: float = 1e-4, max_iter: int = 1000) -> None:
        super().__init__(C, tol, max_iter)

    def fit(self, X: Rows, y: Iterable[Any]) -> LogisticRegression:
        self._remember_columns(X)
        X = as_rows(X)
        self.classes_, class_of = number_classes(y, len(X), at_least=2)
        loss = logistic_loss if len(self.classes_) == 2 else softmax_loss
        self._train(X, class_of, loss, penalise_intercept=False)
        return self

    def predict_proba(self, X: Rows) -> Floats:
        return softmax(self._class_scores(X))


class LinearSVM(LinearModel):
    """A straight street between each class and the rest. It compares no pairs, so it suits text."""

    def __init__(self, C: float = 1.0, tol: float = 1e-6, max_iter: int = 1000) -> None:
        super().__init__(C, tol, max_iter)

    def fit(self, X: Rows, y: Iterable[Any]) -> LinearSVM:
        self._remember_columns(X)
        X = as_rows(X)
        self.classes_, class_of = number_classes(y, len(X), at_least=2)
        self._train(X, class_of, squared_hinge_loss, penalise_intercept=True)
        return self
