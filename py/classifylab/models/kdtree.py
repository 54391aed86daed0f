"""The k-d tree: halve the space again and again, then skip the halves that are too far away."""

import math
from collections.abc import Iterator
from heapq import heapreplace
from typing import NamedTuple

from numpy.typing import ArrayLike

from classifylab.models.search import Point, Search, as_points, start_search


class Split(NamedTuple):
    """A cut through one point, across the box from corner `low` to corner `high`."""

    row: int
    axis: int
    value: float
    depth: int
    low: Point
    high: Point
    below: Split | None
    above: Split | None


class KDTree:
    """Exact, and quick in a few dimensions. In many, it ends up measuring nearly every point."""

    def __init__(self, points: ArrayLike) -> None:
        self.points = as_points(points)
        columns = list(zip(*self.points, strict=True))
        low, high = tuple(map(min, columns)), tuple(map(max, columns))
        self.root = self._split(list(range(len(self.points))), 0, low, high)

    def search(self, query: ArrayLike, k: int = 1) -> Search:
        ruler = start_search(self.points, query, k)
        best = [-math.inf] * k  # A heap of negated distances: the k-th nearest is on top.

        def visit(split: Split | None) -> None:
            if split is None:
                return
            beyond = ruler.query[split.axis] - split.value
            near, far = (split.below, split.above) if beyond < 0 else (split.above, split.below)
            visit(near)
            if abs(beyond) <= -best[0]:  # Otherwise the cut, and all behind it, is too far away.
                distance = ruler.measure(split.row, split.depth)
                if distance < -best[0]:
                    heapreplace(best, -distance)
                visit(far)

        visit(self.root)
        return ruler.best(k)

    def splits(self) -> Iterator[Split]:
        """Every cut, from the root down, a level at a time."""
        level = [self.root] if self.root else []
        while level:
            yield from level
            level = [half for split in level for half in (split.below, split.above) if half]

    def _split(self, rows: list[int], depth: int, low: Point, high: Point) -> Split | None:
        """Cut the box's longest side at the middle point."""
        if not rows:
            return None
        sides = [top - bottom for bottom, top in zip(low, high, strict=True)]
        axis = sides.index(max(sides))
        rows = sorted(rows, key=lambda row: self.points[row][axis])
        middle = len(rows) // 2
        value = self.points[rows[middle]][axis]
        below = self._split(rows[:middle], depth + 1, low, _moved(high, axis, value))
        above = self._split(rows[middle + 1 :], depth + 1, _moved(low, axis, value), high)
        return Split(rows[middle], axis, value, depth, low, high, below, above)


def _moved(corner: Point, axis: int, value: float) -> Point:
    return (*corner[:axis], value, *corner[axis + 1 :])
