"""The sentiment lab's models, trained once on the review sentences."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from classifylab import datasets
from classifylab.datasets.dataset import Dataset, Texts
from classifylab.models import KNNClassifier, LinearSVM, LogisticRegression, MultinomialNB, Pipeline
from classifylab.workbench.encoding import tf_idf, word_counts

Preparation = Callable[[], list[Any]]

MODELS: dict[str, tuple[Preparation, Callable[[], Any]]] = {
    "knn": (tf_idf, partial(KNNClassifier, metric="cosine")),
    "naive_bayes": (word_counts, MultinomialNB),
    "logistic": (tf_idf, LogisticRegression),
    "svm": (tf_idf, LinearSVM),
}


@cache
def reviews() -> tuple[Dataset[Texts], Dataset[Texts]]:
    """The training sentences, and the held-out ones."""
    data = datasets.reviews()
    return data.train, data.test


@cache
def trained(key: str) -> tuple[Pipeline, Any]:
    """One of the models for text, and the held-out sentences as it sees them."""
    preparation, model = MODELS[key]
    steps, train, test = prepared(preparation)
    return Pipeline(*steps, model().fit(train, reviews()[0].labels)), test


@cache
def prepared(preparation: Preparation) -> tuple[list[Any], Any, Any]:
    """Three of the models share a preparation, which is most of the work."""
    steps = preparation()
    train, test = (part.inputs for part in reviews())
    for step in steps:
        train, test = step.fit_transform(train), step.transform(test)
    return steps, train, test
