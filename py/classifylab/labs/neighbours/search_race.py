"""Brute force, a k-d tree and HNSW search the same points."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from statistics import fmean
from typing import Any, Literal

import numpy as np

from classifylab.labs.neighbours.review_map import Place, review_map, spread
from classifylab.labs.shared.sampling import uniform
from classifylab.labs.shared.wording import fixed, percent
from classifylab.models import HNSW, BruteForce, KDTree, recall
from classifylab.models.search import Search
from classifylab.models.sparse import Floats

K = 10
TRIALS = 40
CUTS_DRAWN = 127


@dataclass(frozen=True)
class State:
    points: Literal[100, 250, 500, 1000, 2000, 4000] = 500
    dimensions: Literal[2, 4, 8, 16, 32, 64, 192] = 2
    effort: Literal[10, 16, 32, 64] = 16
    query: Place = (0.62, 0.4)
    data: Literal["random", "reviews"] = "random"


@dataclass(frozen=True, eq=False)
class Indexed:
    """The points to search, with each method's index of them."""

    places: list[list[float]]  # where each point is drawn
    trial_queries: Floats
    brute: BruteForce
    tree: KDTree
    graph: HNSW
    guides: dict[str, Any]  # the lines that show how each index is built


def view(state: State) -> dict[str, Any]:
    space = indexed(state.data, state.points, state.dimensions)
    found = race(space, state.effort, query_of(state))
    averages = trials(state.data, state.points, state.dimensions, state.effort)
    return {
        "points": space.places,
        "searches": [
            {
                "name": name,
                "measured": search.measured,
                "found": search.rows,
                "guides": space.guides.get(name, []),
                "right": f"{round(K * recall(search.rows, found['Brute force'].rows))} of {K}",
                **averages[name],
            }
            for name, search in found.items()
        ],
        "trials": TRIALS,
    }


def query_of(state: State) -> Any:
    if state.data == "random":
        return [*state.query, *[0.5] * (state.dimensions - 2)]
    reviews = review_map()
    return reviews.vectors[reviews.review_near(state.query), : state.dimensions]


@lru_cache(maxsize=8)
def indexed(data: str, count: int, dimensions: int) -> Indexed:
    if data == "random":
        points, queries = uniform(4, count, dimensions), uniform(5, TRIALS, dimensions)
        places = points[:, :2].round(3)
    else:
        reviews = review_map()
        rows, vectors = spread(reviews.stored, count), reviews.vectors[:, :dimensions]
        points, queries = vectors[rows], vectors[spread(reviews.held_out, TRIALS)]
        places = reviews.places[rows]
    tree, graph = KDTree(points), HNSW(points)
    links = [
        places[[row, other]].tolist()
        for layer in graph.layers[1:]
        for row, others in layer.items()
        for other in others
        if row < other
    ]
    # Only where the picture is the whole space is a cut a line in it.
    planes = np.round(cuts(tree), 3).tolist() if (data, dimensions) == ("random", 2) else []
    guides = {"k-d tree": planes, "HNSW": links}
    return Indexed(places.tolist(), queries, BruteForce(points), tree, graph, guides)


def race(space: Indexed, effort: int, query: Any) -> dict[str, Search]:
    return {
        "Brute force": space.brute.search(query, K),
        "k-d tree": space.tree.search(query, K),
        "HNSW": space.graph.search(query, K, ef=effort),
    }


@lru_cache(maxsize=64)
def trials(data: str, count: int, dimensions: int, effort: int) -> dict[str, dict[str, Any]]:
    """Each method's work and recall, averaged over many queries."""
    space = indexed(data, count, dimensions)
    races = [race(space, effort, query) for query in space.trial_queries]
    averages = {}
    for name in races[0]:
        work = fmean(len(found[name].measured) for found in races)
        hits = fmean(recall(found[name].rows, found["Brute force"].rows) for found in races)
        share = work / len(space.places)
        averages[name] = {
            "share": share,
            "work": f"{fixed(work, 0)} ({percent(share)})",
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
