"""Three ways to say how far apart two points are.

Each takes two points, or a table of points and one point, or two tables to pair row by row.
"""

import numpy as np
from numpy.typing import ArrayLike

from classifylab.errors import InputError
from classifylab.models.inputs import as_numbers
from classifylab.models.sparse import Floats


def euclidean(a: ArrayLike, b: ArrayLike) -> Floats:
    """√Σ(a − b)²: the straight line."""
    a, b = _points(a, b)
    return np.sqrt(dot(a - b, a - b))


def manhattan(a: ArrayLike, b: ArrayLike) -> Floats:
    """Σ|a − b|: along the streets of a grid."""
    a, b = _points(a, b)
    distance: Floats = np.abs(a - b).sum(axis=-1)
    return distance


def cosine_similarity(a: ArrayLike, b: ArrayLike) -> Floats:
    """a·b / (|a| |b|): 1 for the same direction, 0 at right angles or if either is all zeros."""
    a, b = _points(a, b)
    return np.clip(dot(unit(a), unit(b)), -1, 1)


def cosine(a: ArrayLike, b: ArrayLike) -> Floats:
    """1 − the cosine similarity, so that smaller means nearer here too."""
    return 1 - cosine_similarity(a, b)


def dot(a: Floats, b: Floats) -> Floats:
    """Σ a × b for each pair of points."""
    products: Floats = (a * b).sum(axis=-1)
    return products


def unit(points: Floats) -> Floats:
    """Each point scaled to length 1. The origin has no direction, and stays."""
    lengths = np.sqrt(dot(points, points))
    return points / np.where(lengths > 0, lengths, 1)[..., None]


def _points(a: ArrayLike, b: ArrayLike) -> tuple[Floats, Floats]:
    a, b = np.atleast_1d(as_numbers(a), as_numbers(b))
    if a.shape[-1] != b.shape[-1]:
        raise InputError(f"Points must be of one length, not {a.shape[-1]} and {b.shape[-1]}.")
    return a, b


METRICS = {"euclidean": euclidean, "manhattan": manhattan, "cosine": cosine}
