"""The sentiment lab's models, trained once on the review sentences."""

from functools import cache
from typing import Any

from classifylab import datasets
from classifylab.datasets.dataset import Dataset, Texts
from classifylab.evaluation.candidates import CANDIDATES
from classifylab.models import Pipeline


@cache
def reviews() -> tuple[Dataset[Texts], Dataset[Texts]]:
    """The training sentences, and the held-out ones."""
    data = datasets.reviews()
    return data.train, data.test


@cache
def trained(key: str) -> tuple[Pipeline, Any]:
    """One of the workbench's models for text, and the held-out sentences as it sees them."""
    candidate = CANDIDATES["text"][key]
    steps, train, test = prepared(candidate.preparation)
    return Pipeline(*steps, candidate.make().fit(train, reviews()[0].labels)), test


@cache
def prepared(preparation: Any) -> tuple[list[Any], Any, Any]:
    steps, (train, test) = preparation(), (part.inputs for part in reviews())
    for step in steps:
        train, test = step.fit_transform(train), step.transform(test)
    return steps, train, test
