"""The four models for each kind of table, with scikit-learn's default settings."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from classifylab import models
from classifylab.workbench import costs

Preparation = Callable[[], list[Any]]


@dataclass(frozen=True)
class Candidate:
    name: str
    preparation: Preparation
    make: Callable[[], Any]
    cost: Callable[[costs.Workload], costs.Cost]


@dataclass(frozen=True)
class Prepared:
    """The rows as a model sees them, and the fitted steps that made them so."""

    steps: list[Any]
    train: costs.Features
    test: costs.Features


def prepare(preparation: Preparation, train: Any, test: Any) -> Prepared:
    steps = preparation()
    for step in steps:
        train, test = step.fit_transform(train), step.transform(test)
    return Prepared(steps, train, test)


def as_measured() -> list[Any]:
    return []


def standardised() -> list[Any]:
    return [models.Standardiser()]


def word_counts() -> list[Any]:
    return [models.WordCounts()]


def tf_idf() -> list[Any]:
    return [models.WordCounts(ngram_range=(1, 2), min_df=2), models.TfIdf()]


def cosine_neighbours() -> models.KNNClassifier:
    return models.KNNClassifier(metric="cosine")


CANDIDATES = {
    "numbers": {
        "knn": Candidate("k-NN (k = 5)", standardised, models.KNNClassifier, costs.of_neighbours),
        "naive_bayes": Candidate(
            "Naive Bayes (Gaussian)", as_measured, models.GaussianNB, costs.of_bayes
        ),
        "logistic": Candidate(
            "Logistic regression", standardised, models.LogisticRegression, costs.of_logistic
        ),
        "svm": Candidate("SVM (RBF)", standardised, models.SVM, costs.of_kernel),
    },
    "text": {
        "knn": Candidate("k-NN (k = 5, cosine)", tf_idf, cosine_neighbours, costs.of_neighbours),
        "naive_bayes": Candidate(
            "Naive Bayes (word counts)", word_counts, models.MultinomialNB, costs.of_bayes
        ),
        "logistic": Candidate(
            "Logistic regression", tf_idf, models.LogisticRegression, costs.of_logistic
        ),
        "svm": Candidate("SVM (linear)", tf_idf, models.LinearSVM, costs.of_linear_svm),
    },
}
