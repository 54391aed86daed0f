"""A rough shortlist of neighbours, for the browser, whose numpy does one multiplication at a time.

Points are snapped to a grid so coarse that a squared distance fits in 16 bits. Four of them then
share one 64-bit integer, and each multiplication does the work of four. Snapping moves a point by
a known amount, so the shortlist can be made long enough to hold every true neighbour.
"""

import math

import numpy as np
from numpy.typing import NDArray

from classifylab.models.distances import euclidean
from classifylab.models.sparse import Floats

WIDTH = 255  # In steps. Its square is the most that 16 bits hold.
TINY = 1e-140  # The squares of far shorter lengths lose their digits.
PLACES = 2 ** np.array([0, 16, 32, 48], np.int64)

Mask = NDArray[np.bool_]


class Grid:
    def __init__(self, points: Floats) -> None:
        self.points, self.centre = points, points.mean(axis=0)
        # A ball round nearly all the points, so that a few outliers do not coarsen the grid.
        radii = np.sort(euclidean(points, self.centre))
        self.radius = max(radii[len(points) * 99 // 100], TINY)
        self.step = 2 * self.radius / (WIDTH - math.sqrt(points.shape[1]))
        snapped, moved = self._snap(points)
        self.moved = moved.max()
        terms = np.column_stack([snapped, (snapped**2).sum(axis=1), np.ones(len(points), np.int64)])
        in_fours = np.resize(terms, (math.ceil(len(terms) / 4), 4, terms.shape[1]))
        self.packed = (PLACES @ in_fours).T.copy()

    def could_be_nearest(self, queries: Floats, k: int) -> Mask:
        """For each query and point, whether the point might be among the query's k nearest."""
        snapped, moved = self._snap(queries)
        ones = np.ones(len(queries), np.int64)
        terms = np.column_stack([-2 * snapped, ones, (snapped**2).sum(axis=1)])
        # −2 p·q + |p|² + |q|². Whatever spills into the next place on the way has gone by the end.
        squares = np.einsum("qt,tp->qp", terms, self.packed).view(np.uint16)[:, : len(self.points)]

        # The neighbours are no farther than any k points, such as the best winners of some heats.
        heats = min(4 * k, len(self.points))
        size = len(self.points) // heats
        winners = squares[:, : heats * size].reshape(len(queries), heats, size).argmin(axis=2)
        measured = euclidean(queries[:, None], self.points[winners + size * np.arange(heats)])
        reach = np.sort(measured)[:, k - 1] / self.step + moved + self.moved
        limits = np.ceil(np.minimum(reach, WIDTH) ** 2).astype(np.uint16)
        near: Mask = squares <= limits[:, None]
        return near

    def _snap(self, points: Floats) -> tuple[NDArray[np.int64], Floats]:
        """Whole steps from the centre, and how far rounding moved each point.

        Outliers are first drawn in to the ball, which takes no two points farther apart.
        """
        shrink = self.radius / np.maximum(euclidean(points, self.centre), self.radius)
        exact = (points - self.centre) * (shrink / self.step)[:, None]
        return np.round(exact).astype(np.int64), euclidean(exact, np.round(exact))
