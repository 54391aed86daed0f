"""The sentiment lab's models, trained once on the review sentences."""

from functools import cache
from typing import Any

from classifylab import datasets
from classifylab.datasets.dataset import Dataset, Texts
from classifylab.models import Pipeline
from classifylab.workbench.candidates import CANDIDATES, Preparation, Prepared, prepare


@cache
def reviews() -> tuple[Dataset[Texts], Dataset[Texts]]:
    """The training sentences, and the held-out ones."""
    data = datasets.reviews()
    return data.train, data.test


@cache
def trained(key: str) -> tuple[Pipeline, Any]:
    """One of the workbench's models for text, and the held-out sentences as it sees them."""
    candidate = CANDIDATES["text"][key]
    rows = prepared(candidate.preparation)
    return Pipeline(*rows.steps, candidate.make().fit(rows.train, reviews()[0].labels)), rows.test


@cache
def prepared(preparation: Preparation) -> Prepared:
    return prepare(preparation, *(part.inputs for part in reviews()))
