"""Naive Bayes: P(class | inputs) ∝ P(class) × Π P(input | class), added up as logarithms."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from classifylab.errors import InputError
from classifylab.models.inputs import (
    Labels,
    Rows,
    as_counts,
    as_numbers,
    as_table,
    check_fitted,
    number_classes,
)
from classifylab.models.probability import log, softmax
from classifylab.models.sparse import Floats, Ints


class MultinomialNB:
    """For word counts. `alpha` is added to every count, so that no one word can veto a class.

    Words that training never saw are skipped. To smooth them instead, as the exercise does, say
    how many each text has: `predict(X, unseen=word_counts.unseen(texts))`.
    """

    def __init__(
        self, alpha: float = 1.0, fit_prior: bool = True, class_prior: ArrayLike | None = None
    ) -> None:
        if not 0 <= alpha < math.inf:
            raise InputError(f"alpha must be a number, 0 or more, not {alpha!r}.")
        self.alpha, self.fit_prior, self.class_prior = alpha, fit_prior, class_prior

    def fit(self, X: Rows, y: Iterable[Any]) -> MultinomialNB:
        X = as_counts(X)
        self.classes_, class_of = number_classes(y, len(X))
        self.class_count_ = np.bincount(class_of)
        shares = self.class_count_ if self.fit_prior else np.ones(len(self.classes_))
        self.class_log_prior_ = log(_priors(self.class_prior, shares))

        self.feature_count_ = np.zeros((len(self.classes_), X.shape[1]))
        np.add.at(self.feature_count_, (class_of[X.rows], X.columns), X.values)
        totals = self.feature_count_.sum(axis=1) + self.alpha * X.shape[1]
        if not totals.all():
            raise InputError("With alpha = 0, every class needs at least one word.")
        self.feature_log_prob_ = log((self.feature_count_ + self.alpha) / totals[:, None])
        self.unseen_log_prob_ = log(self.alpha / totals)
        return self

    def predict_joint_log_proba(self, X: Rows, unseen: ArrayLike | None = None) -> Floats:
        """ln P(class) + Σ ln P(word | class), for each text and class."""
        check_fitted(self)
        X = as_counts(X, self.feature_log_prob_.shape[1])
        scores = X @ self.feature_log_prob_.T
        if unseen is not None:
            if np.shape(unseen) != (len(X),):
                raise InputError(f"unseen must hold one count for each of the {len(X)} texts.")
            scores += as_counts(np.reshape(unseen, (-1, 1)), 1) @ self.unseen_log_prob_[None]
        return self.class_log_prior_ + scores

    def predict_proba(self, X: Rows, unseen: ArrayLike | None = None) -> Floats:
        return softmax(self.predict_joint_log_proba(X, unseen))

    def predict(self, X: Rows, unseen: ArrayLike | None = None) -> Labels:
        winners: Ints = self.predict_joint_log_proba(X, unseen).argmax(axis=1)
        return self.classes_[winners]


class GaussianNB:
    """For measurements: within a class, each column follows its own bell curve."""

    def __init__(self, priors: ArrayLike | None = None, var_smoothing: float = 1e-9) -> None:
        self.priors, self.var_smoothing = priors, var_smoothing

    def fit(self, X: Rows, y: Iterable[Any]) -> GaussianNB:
        X = as_table(X)
        self.classes_, class_of = number_classes(y, len(X))
        self.class_prior_ = _priors(self.priors, np.bincount(class_of))
        members = [X[class_of == number] for number in range(len(self.classes_))]
        self.theta_ = np.array([rows.mean(axis=0) for rows in members])
        # A little extra variance, as a bell curve of no width would divide by 0.
        extra = self.var_smoothing * (X.var(axis=0).max() if np.ptp(X, axis=0).any() else 1)
        self.var_ = np.array([rows.var(axis=0) for rows in members]) + extra
        if not (self.var_ > 0).all():
            raise InputError("var_smoothing must be above 0 if a column is constant in a class.")
        return self

    def predict_joint_log_proba(self, X: Rows) -> Floats:
        """ln P(class) + Σ ln(the height of the class's bell curve at the value)."""
        check_fitted(self)
        X = as_table(X, self.theta_.shape[1])
        log_heights = [
            -0.5 * (np.log(2 * np.pi * variance) + (X - mean) ** 2 / variance).sum(axis=1)
            for mean, variance in zip(self.theta_, self.var_, strict=True)
        ]
        scores: Floats = log(self.class_prior_) + np.column_stack(log_heights)
        return scores

    def predict_proba(self, X: Rows) -> Floats:
        return softmax(self.predict_joint_log_proba(X))

    def predict(self, X: Rows) -> Labels:
        winners: Ints = self.predict_joint_log_proba(X).argmax(axis=1)
        return self.classes_[winners]


def _priors(given: ArrayLike | None, sizes: Floats | Ints) -> Floats:
    if given is None:
        return sizes / float(sizes.sum())
    priors = as_numbers(given)
    if priors.shape != sizes.shape or (priors < 0).any() or not math.isclose(priors.sum(), 1):
        raise InputError(f"The priors must be {len(sizes)} probabilities that add up to 1.")
    return priors
