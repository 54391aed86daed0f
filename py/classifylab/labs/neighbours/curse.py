"""The curse of dimensionality: neighbourhoods swell, and distances bunch up."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, get_args

import numpy as np

from classifylab.labs.neighbours.review_map import review_map, spread
from classifylab.labs.shared.sampling import uniform
from classifylab.labs.shared.wording import fixed, percent
from classifylab.models import euclidean
from classifylab.models.sparse import Floats

Dimensions = Literal[1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, 1000]
MOST_DIMENSIONS = get_args(Dimensions)[-1]
SHARE = 0.1
POINTS = 300
HIDDEN_CAUSES = 2
BINS = 30


@dataclass(frozen=True)
class State:
    dimensions: Dimensions = 2
    data: Literal["unrelated", "structured", "reviews"] = "unrelated"


def view(state: State) -> dict[str, Any]:
    points = sample(state.data)[:, : state.dimensions]
    distances = distances_from(0, points)
    counts, _ = np.histogram(distances, bins=BINS, range=(0, 1))
    return {
        "dimensions": points.shape[1],  # The reviews may have fewer than were asked for.
        "share": percent(SHARE),
        "side": side(points.shape[1]),
        "side_text": fixed(side(points.shape[1]), 3),
        "histogram": counts / len(distances),
        "nearest": distances.min(),
        "nearest_text": percent(distances.min()),
    }


def distances_from(row: int, points: Floats) -> Floats:
    """To all the other points, as shares of the largest."""
    distances = np.delete(euclidean(points, points[row]), row)
    shares: Floats = distances / distances.max()
    return shares


def side(dimensions: int) -> float:
    """Of a cube that holds this share of a unit cube."""
    return float(SHARE ** (1 / dimensions))


@cache
def sample(data: str) -> Floats:
    if data == "unrelated":
        return uniform(1, POINTS + 1, MOST_DIMENSIONS)
    if data == "reviews":
        reviews = review_map()
        return typical_first(reviews.vectors[spread(reviews.stored, POINTS + 1)])
    # Every input is a different mixture of the same few causes, plus a little noise.
    mixtures = uniform(2, HIDDEN_CAUSES, MOST_DIMENSIONS) - 0.5
    mixed: Floats = uniform(3, POINTS + 1, HIDDEN_CAUSES) @ mixtures
    return mixed + 0.01 * sample("unrelated")


def typical_first(points: Floats) -> Floats:
    """Some reviews have a near twin and some are loners, so measure from the median one."""
    rows = sorted(range(len(points)), key=lambda row: distances_from(row, points).min())
    return np.roll(points, -rows[len(rows) // 2], axis=0)
