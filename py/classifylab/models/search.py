"""One query's search for its Euclidean neighbours, with a record of the work it took."""

import math
from collections.abc import Iterable, Sequence
from heapq import nsmallest
from typing import NamedTuple

from numpy.typing import ArrayLike

from classifylab.errors import InputError
from classifylab.models.inputs import as_numbers, as_table, check_k

# A search measures one point at a time, and for that plain tuples are quicker than numpy.
Point = tuple[float, ...]


class Search(NamedTuple):
    rows: list[int]  # The neighbours found, nearest first.
    distances: list[float]
    measured: list[int]  # Every point whose distance was computed, in order, once each.
    levels: list[int]  # For each of those, the tree's depth or the graph's layer at the time.


class Ruler:
    """Measures from one query, never the same point twice, and remembers the order."""

    def __init__(self, points: Sequence[Point], query: Point) -> None:
        self.points, self.query = points, query
        self.distances: dict[int, float] = {}
        self.levels: list[int] = []

    def measure(self, row: int, level: int = 0) -> float:
        if row not in self.distances:
            self.distances[row] = math.dist(self.points[row], self.query)
            self.levels.append(level)
        return self.distances[row]

    def measure_all(self, rows: Iterable[int], level: int = 0) -> list[float]:
        return [self.measure(row, level) for row in rows]

    def best(self, k: int) -> Search:
        """The k nearest of the points measured. Equal distances are in row order."""
        rows = nsmallest(k, sorted(self.distances), key=self.distances.__getitem__)
        distances = [self.distances[row] for row in rows]
        return Search(rows, distances, list(self.distances), self.levels)


class BruteForce:
    """Measure every point: always right, and as slow as the data is large."""

    def __init__(self, points: ArrayLike) -> None:
        self.points = as_points(points)

    def search(self, query: ArrayLike, k: int = 1) -> Search:
        ruler = start_search(self.points, query, k)
        ruler.measure_all(range(len(self.points)))
        return ruler.best(k)


def recall(found: Iterable[int], true: Sequence[int]) -> float:
    """The share of the true neighbours that a search found."""
    return len(set(found) & set(true)) / len(true)


def as_points(points: ArrayLike) -> list[Point]:
    return [tuple(point) for point in as_table(points).tolist()]


def start_search(points: Sequence[Point], query: ArrayLike, k: int) -> Ruler:
    check_k(k, len(points))
    query = as_numbers(query)
    if query.shape != (len(points[0]),):
        raise InputError(f"The query must be one point of {len(points[0])} numbers.")
    return Ruler(points, tuple(query.tolist()))
