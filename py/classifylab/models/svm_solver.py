"""Finding the widest street between two classes, whose signs y are 1 and −1.

Each point pushes on the street with a force α, from 0 to C, and the two classes push equally hard.
A point's score is Σ α y K(training point, point) + b. The best forces minimise
½ ΣΣ α α y y K − Σ α, and most of them come out as 0. The rest belong to the support vectors.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from classifylab.errors import InputError
from classifylab.models.sparse import Floats, Ints

SMALL = 150  # Up to this many points, moving every force at once is quicker than SMO.
MEDIUM = 1000  # Up to this many, it is still quicker than an SMO that has begun to crawl.
CACHED = 2**24  # How many kernel values SMO keeps: 128 MB.

Kernel = Callable[[slice], Floats]  # Those rows of the matrix K.


class Street(NamedTuple):
    support: Ints  # The points that decide where it lies.
    forces: Floats  # Their α y.
    b: float


def solve(
    kernel: Kernel, diagonal: Floats, y: Floats, C: float, tol: float, max_iter: int
) -> Street:
    n, street = len(y), None
    limits = np.minimum(C * y, 0), np.maximum(C * y, 0)
    if n > SMALL:
        row = lru_cache(CACHED // n)(lambda i: kernel(slice(i, i + 1))[0])
        steps = max_iter if n > MEDIUM else 10 * n
        street = smo(row, diagonal, np.zeros(n), y.copy(), *limits, tol, steps)
    if street is None and n <= MEDIUM:
        K = kernel(slice(None))
        forces = y * interior_point(K, y, C)
        street = smo(K.__getitem__, diagonal, forces, y - K @ forces, *limits, tol, max_iter)
    if street is None:
        raise InputError(
            f"The SVM did not settle in {max_iter:,} steps. Standardise the inputs, or lower C."
        )
    return street


def smo(
    row: Callable[[int], Floats],
    diagonal: Floats,
    forces: Floats,
    wants: Floats,
    low: Floats,
    high: Floats,
    tol: float,
    max_iter: int,
) -> Street | None:
    """Sequential minimal optimisation: move force between the two points that disagree most.

    `forces` holds α y, between `low` and `high`. `wants` holds the intercept that would put each
    point on its edge of the street. Pairs are chosen as by Fan, Chen and Lin (2005).
    """
    # Adding these hides the points whose force cannot rise, or cannot fall.
    no_rise, no_fall = np.where(forces < high, 0, -np.inf), np.where(forces > low, 0, np.inf)
    for _ in range(max_iter):
        i = int((wants + no_rise).argmax())
        gaps = wants[i] - (wants + no_fall)
        j = int(gaps.argmax())
        if gaps[j] < tol:
            support, free = np.flatnonzero(forces), (low < forces) & (forces < high)
            if free.any():
                return Street(support, forces[support], wants[free].mean())
            # No point is on an edge, so the street can slide. Centre it between its two stops.
            support = np.union1d(support, [i, j])
            return Street(support, forces[support], (wants[i] + wants[j]) / 2)
        curvatures = np.maximum(diagonal[i] + diagonal - 2 * row(i), 1e-12)
        j = int((gaps * np.abs(gaps) / curvatures).argmax())
        room_i, room_j = high[i] - forces[i], forces[j] - low[j]
        step = min(gaps[j] / curvatures[j], room_i, room_j)
        forces[i] = high[i] if step == room_i else forces[i] + step
        forces[j] = low[j] if step == room_j else forces[j] - step
        wants -= step * (row(i) - row(j))
        for moved in i, j:
            no_rise[moved] = 0 if forces[moved] < high[moved] else -np.inf
            no_fall[moved] = 0 if forces[moved] > low[moved] else np.inf
    return None


def interior_point(K: Floats, y: Floats, C: float) -> Floats:
    """Every α at once, by Newton's method. SMO crawls when C is large and the classes overlap.

    Walls at α = 0 and α = C push back, and are weakened at each step. In the end each wall either
    touches α or does not push: gap × push = 0.
    """
    n = len(y)
    Q = K * np.outer(y, y)
    system = np.block([[Q, y[:, None]], [y, 0]])
    diagonal = Q.diagonal() * (1 + 1e-13)  # A little extra keeps the system solvable.
    state = np.ones((4, n))
    gaps, pushes = state[:2], state[2:]  # Row 0 is for the wall at 0, row 1 for the wall at C.
    gaps *= [[0.1 * C], [0.9 * C]]
    size = 0.5
    for _ in range(100):
        alpha, products = gaps[0], gaps * pushes
        strength = products.sum() / (2 * n)
        if strength < 1e-13 * alpha.max():
            return _settle(alpha, gaps < pushes * alpha.max(), y, C)
        aims, stiffness = max((1 - size) ** 2, 0.01) * strength / gaps, pushes / gaps
        system.flat[: n * (n + 2) : n + 2] = diagonal + stiffness[0] + stiffness[1]
        unbalanced = np.append(1 - Q @ alpha + aims[0] - aims[1], -y @ alpha)
        move = np.linalg.solve(system, unbalanced)[:n] * [[1], [-1]]
        change = np.concatenate([move, aims - pushes - stiffness * move])
        size = 0.99 / max(-(change / state).min(), 0.99)  # Stop short of every wall.
        state += size * change
    return np.zeros(n)  # Rounding defeated it, so SMO starts from the beginning.


def _settle(alpha: Floats, touching: NDArray[np.bool_], y: Floats, C: float) -> Floats:
    """Put each α that all but touches a wall on it. The others keep the classes in balance."""
    alpha, free = np.where(touching[0], 0, np.where(touching[1], C, alpha)), ~touching.any(axis=0)
    alpha -= free * y * (y @ alpha) / max(free.sum(), 1)
    return np.where(alpha > C * (1 - 1e-12), C, np.maximum(alpha, 0))
