"""HNSW, the hierarchical navigable small world (Malkov and Yashunin, 2016).

Every point is linked to a few of its neighbours. A few points are also on higher, emptier layers,
whose links are longer. A search walks towards the query on each layer in turn, from the top down.
"""

import math
import random
from collections.abc import Callable
from functools import partial
from heapq import heapify, heappop, heappush, heappushpop

import numpy as np
from numpy.typing import ArrayLike

from classifylab.errors import InputError
from classifylab.models.search import Point, Search, as_points, start_search
from classifylab.models.sparse import Floats, Ints


class HNSW:
    """Approximate: it measures a small share of the points, and may miss a neighbour.

    A new point makes up to `M` links on each of its layers, chosen from the `ef_construction`
    nearest points that a search finds.
    """

    def __init__(
        self, points: ArrayLike, M: int = 12, ef_construction: int = 32, seed: int = 0
    ) -> None:
        if M < 2 or ef_construction < 1:
            raise InputError("M must be at least 2, and ef_construction at least 1.")
        self.points, self.M, self.ef_construction = as_points(points), M, ef_construction
        self._table = np.array(self.points)
        self.layers: list[dict[int, list[int]]] = []  # Each point's links. Layer 0 is the bottom.
        self.entry = 0  # Where searches start: a point on the top layer.
        # Copies of a point would link only to each other, so just the first joins the graph.
        self._copies: dict[Point, list[int]] = {}
        for row, point in enumerate(self.points):
            self._copies.setdefault(point, []).append(row)
        chance = random.Random(seed)
        for first, *_ in self._copies.values():
            # Each layer holds about one in M of the points of the layer below.
            self._insert(first, top=int(-math.log(1 - chance.random(), M)))

    def search(self, query: ArrayLike, k: int = 1, ef: int = 32) -> Search:
        """A larger `ef` keeps more candidates in play: more work, fewer misses."""
        ruler = start_search(self.points, query, k)
        found = [self.entry]
        for level in reversed(range(len(self.layers))):
            measure = partial(ruler.measure_all, level=level)
            found = self._walk(measure, found, level, max(ef, k) if level == 0 else 1)
        for row in found[:k]:
            ruler.measure_all(self._copies[self.points[row]][:k])
        return ruler.best(k)

    def _walk(
        self, measure: Callable[[list[int]], list[float]], starts: list[int], level: int, ef: int
    ) -> list[int]:
        """Follow one layer's links until the ef nearest points stop improving; nearest first."""
        links, seen = self.layers[level], set(starts)
        to_visit = sorted(zip(measure(starts), starts, strict=True))
        best = [(-distance, row) for distance, row in to_visit]  # A heap: the worst is on top.
        heapify(best)
        while to_visit and to_visit[0][0] <= -best[0][0]:
            new = [row for row in links[heappop(to_visit)[1]] if row not in seen]
            seen.update(new)
            for distance, row in zip(measure(new), new, strict=True):
                if len(best) < ef or distance < -best[0][0]:
                    heappush(to_visit, (distance, row))
                    (heappush if len(best) < ef else heappushpop)(best, (-distance, row))
        return [row for _, row in sorted(best, reverse=True)]

    def _insert(self, row: int, top: int) -> None:
        def measure(others: list[int]) -> list[float]:
            distances: list[float] = self._squared_distances(row, others).tolist()
            return distances

        found = [self.entry]
        for level in reversed(range(len(self.layers))):
            found = self._walk(measure, found, level, self.ef_construction if level <= top else 1)
            if level <= top:
                self._link(row, found, level)
        while len(self.layers) <= top:
            self.layers.append({row: []})
            self.entry = row

    def _link(self, row: int, candidates: list[int], level: int) -> None:
        links, most = self.layers[level], 2 * self.M if level == 0 else self.M
        links[row] = self._spread_out(row, candidates, self.M)
        for other in links[row]:
            links[other].append(row)
            if len(links[other]) > most:
                # Leave some room, or every later link would mean choosing again.
                links[other] = self._spread_out(other, links[other], most * 3 // 4)

    def _spread_out(self, row: int, candidates: list[int], most: int) -> list[int]:
        """Near points in different directions: skip any that a chosen one is closer to."""
        others, distances = np.array(candidates), self._squared_distances(row, candidates)
        chosen: list[int] = []
        while len(chosen) < most and distances[nearest := distances.argmin()] < math.inf:
            chosen.append(candidates[nearest])
            distances[self._squared_distances(chosen[-1], others) < distances] = math.inf
            distances[nearest] = math.inf
        return chosen

    def _squared_distances(self, row: int, others: list[int] | Ints) -> Floats:
        """Building only compares distances, so it can do without the square root."""
        differences = self._table.take(others, axis=0) - self._table[row]
        squares: Floats = np.vecdot(differences, differences)
        return squares
