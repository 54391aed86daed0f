"""The reviews as points, for the demos that run on their recorded embeddings."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

import numpy as np

from classifylab import datasets
from classifylab.labs.state import Between
from classifylab.models import euclidean
from classifylab.models.sparse import Floats, Ints

Coordinate = Annotated[float, Between(0, 1)]
Place = tuple[Coordinate, Coordinate]


@dataclass(frozen=True, eq=False)
class ReviewMap:
    """Every text has a row: the reviews, and then the questions."""

    texts: list[str]
    labels: Any  # of the reviews
    vectors: Floats
    places: Floats
    stored: Ints  # the rows that are searched
    held_out: Ints
    pickable: Ints  # those of the held-out rows that a page may quote

    def review_near(self, place: Place) -> int:
        return int(self.pickable[euclidean(self.places[self.pickable], place).argmin()])


recording = cache(datasets.recorded_vectors)


@cache
def review_map() -> ReviewMap:
    reviews = datasets.reviews()
    held_out = reviews.test.numbers - 1
    return ReviewMap(
        texts=[*reviews.inputs, *datasets.QUESTIONS],
        labels=reviews.labels,
        vectors=recording().vectors,
        places=recording().places.round(3),
        stored=reviews.train.numbers - 1,
        held_out=held_out,
        pickable=held_out[[datasets.fit_to_show(text) for text in reviews.test.inputs]],
    )


def spread(rows: Ints, most: int) -> Ints:
    """Some of the rows, from end to end, since the reviews are in order of topic."""
    return rows[np.linspace(0, len(rows) - 1, min(most, len(rows)), dtype=int)]
