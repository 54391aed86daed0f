"""Brute force, a k-d tree and HNSW search the same points."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from statistics import fmean
from typing import Annotated, Any, Literal

import numpy as np

from classifylab.labs.shared.sampling import uniform
from classifylab.labs.shared.wording import fixed, percent
from classifylab.labs.state import Between
from classifylab.models import HNSW, BruteForce, KDTree, recall
from classifylab.models.search import Search

K = 10
TRIALS = 40
CUTS_DRAWN = 127
Coordinate = Annotated[float, Between(0, 1)]


@dataclass(frozen=True)
class State:
    points: Literal[100, 250, 500, 1000, 2000, 4000] = 500
    dimensions: Literal[2, 4, 8, 16, 32] = 2
    effort: Literal[10, 16, 32, 64] = 16
    query: tuple[Coordinate, Coordinate] = (0.62, 0.4)


def view(state: State) -> dict[str, Any]:
    points, guides = scene(state.points, state.dimensions)
    query = [*state.query, *[0.5] * (state.dimensions - 2)]
    found = race(state.points, state.dimensions, state.effort, query)
    averages = trials(state.points, state.dimensions, state.effort)
    return {
        "points": points,
        "searches": [
            {
                "name": name,
                "measured": search.measured,
                "found": search.rows,
                "guides": guides.get(name, []),
                "right": f"{round(K * recall(search.rows, found['Brute force'].rows))} of {K}",
                **averages[name],
            }
            for name, search in found.items()
        ],
        "trials": TRIALS,
    }


@lru_cache(maxsize=8)
def indexes(count: int, dimensions: int) -> tuple[BruteForce, KDTree, HNSW]:
    points = uniform(4, count, dimensions)
    return BruteForce(points), KDTree(points), HNSW(points)


@lru_cache(maxsize=8)
def scene(count: int, dimensions: int) -> tuple[Any, dict[str, Any]]:
    """The points, and the lines that show how each index is built, in the first two dimensions."""
    _, tree, graph = indexes(count, dimensions)
    flat = np.round(graph.points, 3)[:, :2]
    links = [
        flat[[row, other]].tolist()
        for layer in graph.layers[1:]
        for row, others in layer.items()
        for other in others
        if row < other
    ]
    planes = np.round(cuts(tree), 3).tolist() if dimensions == 2 else []
    return flat.tolist(), {"k-d tree": planes, "HNSW": links}


def race(count: int, dimensions: int, effort: int, query: Any) -> dict[str, Search]:
    brute, tree, graph = indexes(count, dimensions)
    return {
        "Brute force": brute.search(query, K),
        "k-d tree": tree.search(query, K),
        "HNSW": graph.search(query, K, ef=effort),
    }


@lru_cache(maxsize=64)
def trials(count: int, dimensions: int, effort: int) -> dict[str, dict[str, Any]]:
    """Each method's work and recall, averaged over random queries."""
    races = [race(count, dimensions, effort, query) for query in uniform(5, TRIALS, dimensions)]
    averages = {}
    for name in races[0]:
        work = fmean(len(found[name].measured) for found in races)
        hits = fmean(recall(found[name].rows, found["Brute force"].rows) for found in races)
        averages[name] = {
            "share": work / count,
            "work": f"{fixed(work, 0)} ({percent(work / count)})",
            "recall": fixed(hits),
        }
    return averages


def cuts(tree: KDTree) -> list[list[list[float]]]:
    """The two ends of each of a flat tree's first cuts."""
    return [
        [
            [cut.value if axis == cut.axis else end[axis] for axis in (0, 1)]
            for end in (cut.low, cut.high)
        ]
        for cut in islice(tree.splits(), CUTS_DRAWN)
    ]
