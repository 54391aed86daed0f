"""The k nearest points to each of many queries, exactly, in bounded memory.

One matrix product gives a block of squared distances at once, as |p|² − 2 p·q + |q|². It is quick,
but the subtraction loses digits. So it only draws up a shortlist, which is then measured properly.
"""

import sys
from collections.abc import Callable, Iterator

import numpy as np

from classifylab.models.distances import METRICS, dot, unit
from classifylab.models.grid import TINY, Grid, Mask
from classifylab.models.sparse import Floats, Ints, SparseRows

BLOCK = 2**21  # How many distances are held at a time.
ROUNDING = 1e-11  # Far more than the share of a number that rounding can lose.
CELL = 1000  # The most points in one part of space.
FEW_COLUMNS = 8  # With more, every part of space is near every other.
# For how many columns a grid beats the matrix product. A native numpy's is too quick to beat.
GRID_COLUMNS = range(FEW_COLUMNS + 1, 300) if sys.platform == "emscripten" else range(0)
LONGEST_SHORTLIST = 0.02  # Of the points. If a grid leaves more, the product is quicker after all.

# Given queries: scores that rank the points for each, and the size of what was subtracted in them.
Estimate = Callable[[Floats], tuple[Floats, Floats | float]]


def nearest(points: Floats, queries: Floats, k: int, metric: str) -> tuple[Floats, Ints]:
    """Each query's k smallest distances and their rows. Equal distances are in row order."""
    kept = _first_copies(points, k)
    points = points[kept]
    if metric == "cosine" or points.shape[1] > FEW_COLUMNS or len(points) <= CELL:
        distances, rows = _compare_all(points, queries, k, metric)
    else:
        distances, rows = _compare_nearby(points, queries, k, metric)
    return distances, kept[rows]


def nearest_sparse(points: SparseRows, queries: SparseRows, k: int) -> tuple[Floats, Ints]:
    """The same by cosine for sparse rows, where only texts that share a word need any work."""
    texts_with = points.unit_rows().transpose()
    queries = queries.unit_rows()
    distances, rows = np.empty((len(queries), k)), np.empty((len(queries), k), np.intp)
    for query in range(len(queries)):
        similarity = np.zeros(len(points))
        for word, weight in zip(*queries.row(query), strict=True):
            texts, weights = texts_with.row(word)
            np.add.at(similarity, texts, weight * weights)
        distance = 1 - similarity
        listed = np.flatnonzero(distance <= _enough(distance[None], k))
        rows[query] = listed[np.argsort(distance[listed], kind="stable")[:k]]
        distances[query] = distance[rows[query]]
    return np.maximum(distances, 0), rows


def blocks(rows: int, width: int) -> list[slice]:
    """Slices that cut a table into parts of about BLOCK numbers."""
    step = max(1, BLOCK // width)
    return [slice(start, start + step) for start in range(0, rows, step)]


def _compare_all(points: Floats, queries: Floats, k: int, metric: str) -> tuple[Floats, Ints]:
    distances, rows = np.empty((len(queries), k)), np.empty((len(queries), k), np.intp)
    for block, could_be_nearest in _shortlists(points, queries, k, metric):
        asking, listed = np.divmod(np.flatnonzero(could_be_nearest), len(points))
        measured = np.empty(len(listed))
        for part in blocks(len(listed), points.shape[1]):
            measured[part] = METRICS[metric](queries[block][asking[part]], points[listed[part]])
        order = np.lexsort((measured, asking))  # By query, then by distance, then by row.
        starts = np.flatnonzero(np.diff(asking, prepend=-1))
        best = order[starts[:, None] + np.arange(k)]
        distances[block], rows[block] = measured[best], listed[best]
    return distances, rows


def _compare_nearby(points: Floats, queries: Floats, k: int, metric: str) -> tuple[Floats, Ints]:
    """A query's neighbours are no farther than the k nearest in its own part of space."""
    distances, rows = np.empty((len(queries), k)), np.empty((len(queries), k), np.intp)
    columns = points.T.copy()
    for cell, group in _cells(points, queries, np.arange(len(queries)), max(CELL, 2 * k)):
        asking = queries[group]
        reach = _compare_all(cell, asking, k, metric)[0][:, -1:] * (1 + ROUNDING)
        low, high = (asking - reach).min(axis=0), (asking + reach).max(axis=0)
        near = np.flatnonzero(((low[:, None] <= columns) & (columns <= high[:, None])).all(axis=0))
        distances[group], found = _compare_all(points[near], asking, k, metric)
        rows[group] = near[found]
    return distances, rows


def _cells(
    points: Floats, queries: Floats, group: Ints, most: int
) -> Iterator[tuple[Floats, Ints]]:
    """Halve space as a k-d tree does. Gives each part's points, and the queries that fall in it."""
    if len(group) and len(points) <= most:
        yield points, group
    elif len(group):
        axis, middle = np.ptp(points[:: len(points) // 100], axis=0).argmax(), len(points) // 2
        points = points.take(np.argpartition(points[:, axis], middle), axis=0)
        below = queries[group, axis] < points[middle, axis]
        yield from _cells(points[:middle], queries, group[below], most)
        yield from _cells(points[middle:], queries, group[~below], most)


def _shortlists(
    points: Floats, queries: Floats, k: int, metric: str
) -> Iterator[tuple[slice, Mask]]:
    """For each block of queries, which points could be among the k nearest to each."""
    estimate = ESTIMATES[metric](points)

    def by_estimate(asking: Floats) -> Mask:
        scores, subtracted = estimate(asking)
        limits = _enough(scores, k)
        return scores <= (limits + ROUNDING * (np.abs(limits) + subtracted) + TINY**2)[:, None]

    suits_grid = metric == "euclidean" and points.shape[1] in GRID_COLUMNS and len(queries) > 100
    grid = Grid(points) if suits_grid else None
    for block in blocks(len(queries), len(points)):
        if grid is None:
            yield block, by_estimate(queries[block])
            continue
        near = grid.could_be_nearest(queries[block], k)
        vague = np.array([np.count_nonzero(row) > LONGEST_SHORTLIST * len(row) for row in near])
        near[vague] = by_estimate(queries[block][vague])
        if vague.mean() > 0.5:  # It is too coarse for these points.
            grid = None
        yield block, near


def _enough(scores: Floats, k: int) -> Floats:
    """A score that k points of each row reach: the k-th best among the winners of some heats."""
    heats = np.arange(0, scores.shape[1], max(1, scores.shape[1] // (16 * k)))
    winners = np.minimum.reduceat(scores, heats, axis=1)
    return np.partition(winners, k - 1, axis=1)[:, k - 1]


def _first_copies(points: Floats, k: int) -> Ints:
    """The rows that can be neighbours: later copies of a point always lose to its first k."""
    order = np.lexsort(points.T)
    surplus = (points[order[k:]] == points[order[:-k]]).all(axis=1)
    return np.delete(np.arange(len(points)), order[k:][surplus])


def _estimate_euclidean(points: Floats) -> Estimate:
    centre = np.median(points[:: len(points) // 16 + 1], axis=0)  # Small numbers lose fewer digits.
    points = points - centre
    terms = np.column_stack([-2 * points, dot(points, points)]).T

    def estimate(queries: Floats) -> tuple[Floats, Floats]:
        queries = queries - centre
        scores = np.column_stack([queries, np.ones(len(queries))]) @ terms
        return scores, dot(queries, queries)

    return estimate


def _estimate_manhattan(points: Floats) -> Estimate:
    columns = points.T.copy()

    def estimate(queries: Floats) -> tuple[Floats, float]:
        return np.stack([np.abs(columns - query[:, None]).sum(axis=0) for query in queries]), 0

    return estimate


def _estimate_cosine(points: Floats) -> Estimate:
    opposites = -unit(points).T
    return lambda queries: (unit(queries) @ opposites, 1)


ESTIMATES = {
    "euclidean": _estimate_euclidean,
    "manhattan": _estimate_manhattan,
    "cosine": _estimate_cosine,
}
