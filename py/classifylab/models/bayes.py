"""Naive Bayes: P(class | inputs) ∝ P(class) × Π P(input | class).

As in the exercise, the product is a sum of logarithms. Here one table holds the scores, with a row
for each example and a column for each class.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from classifylab.models.estimator import Classifier
from classifylab.models.inputs import (
    Labels,
    Rows,
    as_counts,
    as_priors,
    as_table,
    as_unseen,
    check_not_negative,
    number_classes,
    require,
)
from classifylab.models.probability import log, softmax
from classifylab.models.sparse import Floats


class MultinomialNB(Classifier):
    """For word counts. `alpha` is added to every count, so that no one word can veto a class.

    Words that training never saw are skipped. To smooth them instead, as the exercise does, say
    how many each text has: `predict(X, unseen=word_counts.unseen(texts))`.
    """

    def __init__(
        self, alpha: float = 1.0, fit_prior: bool = True, class_prior: ArrayLike | None = None
    ) -> None:
        check_not_negative("alpha", alpha)
        self.alpha, self.fit_prior, self.class_prior = alpha, fit_prior, class_prior

    def fit(self, X: Rows, y: Iterable[Any]) -> MultinomialNB:
        self._remember_columns(X)
        texts = as_counts(X)
        self.classes_, class_of = number_classes(y, len(texts))

        # P(class) is its share of the texts.
        self.class_count_ = np.bincount(class_of)
        sizes = self.class_count_ if self.fit_prior else np.ones(len(self.classes_))
        self.class_log_prior_ = log(as_priors(self.class_prior, default=sizes / sizes.sum()))

        # P(word | class) is its share of the class's words, once alpha is added to every count.
        # The counts have a row for each class, and a column for each word.
        self.feature_count_ = texts.sum_by(class_of)
        smoothed = self.feature_count_ + self.alpha
        total = smoothed.sum(axis=1, keepdims=True)
        require(total.all(), "With alpha = 0, every class needs at least one word.")
        self.feature_log_prob_ = log(smoothed / total)
        self.unseen_log_prob_ = log(self.alpha / total).ravel()
        return self

    def predict_joint_log_proba(self, X: Rows, unseen: ArrayLike | None = None) -> Floats:
        """ln P(class) + Σ count × ln P(word | class). `@` does the multiplying and the adding."""
        self._check_ready_for(X)
        texts = as_counts(X, self.feature_log_prob_.shape[1])
        evidence = texts @ self.feature_log_prob_.T
        if unseen is not None:
            evidence += as_unseen(unseen, len(texts)) @ np.array([self.unseen_log_prob_])
        return self.class_log_prior_ + evidence

    def predict_proba(self, X: Rows, unseen: ArrayLike | None = None) -> Floats:
        return softmax(self.predict_joint_log_proba(X, unseen))

    def predict(self, X: Rows, unseen: ArrayLike | None = None) -> Labels:
        return self._best_classes(self.predict_joint_log_proba(X, unseen))


class GaussianNB(Classifier):
    """For measurements: within a class, each column follows its own bell curve."""

    def __init__(self, priors: ArrayLike | None = None, var_smoothing: float = 1e-9) -> None:
        self.priors, self.var_smoothing = priors, var_smoothing

    def fit(self, X: Rows, y: Iterable[Any]) -> GaussianNB:
        self._remember_columns(X)
        X = as_table(X)
        self.classes_, class_of = number_classes(y, len(X))
        self.class_prior_ = as_priors(self.priors, default=np.bincount(class_of) / len(X))

        # A bell curve is a mean and a variance, of one column among the members of one class.
        members = [X[class_of == number] for number in range(len(self.classes_))]
        self.theta_ = np.array([rows.mean(axis=0) for rows in members])
        self.var_ = np.array([rows.var(axis=0) for rows in members])

        # A little extra variance, as a bell curve of no width would divide by 0.
        widest = X.var(axis=0).max() if np.ptp(X, axis=0).any() else 1
        self.var_ += self.var_smoothing * widest
        require(self.var_.min() > 0, "var_smoothing must be above 0 if a column is constant.")
        return self

    def predict_joint_log_proba(self, X: Rows) -> Floats:
        """ln P(class) + Σ ln(the height of the class's bell curve at the value)."""
        self._check_ready_for(X)
        X = as_table(X, self.theta_.shape[1])
        evidence = [
            log_bell_curve(X, mean, variance).sum(axis=1)
            for mean, variance in zip(self.theta_, self.var_, strict=True)
        ]
        scores: Floats = log(self.class_prior_) + np.column_stack(evidence)
        return scores

    def predict_proba(self, X: Rows) -> Floats:
        return softmax(self.predict_joint_log_proba(X))

    def predict(self, X: Rows) -> Labels:
        return self._best_classes(self.predict_joint_log_proba(X))


def log_bell_curve(x: Floats, mean: Floats, variance: Floats) -> Floats:
    """ln of the normal distribution's height at x."""
    return -((x - mean) ** 2) / (2 * variance) - np.log(2 * np.pi * variance) / 2
