"""Finding the widest street between two classes, whose signs y are 1 and −1.

Each point pushes on the street with a force α, from 0 to C, and the two classes push equally hard.
A point's score is Σ α y K(training point, point) + b. The best forces minimise
½ ΣΣ α α y y K − Σ α, and most of them come out as 0. The rest belong to the support vectors.
"""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from classifylab.errors import InputError
from classifylab.models.sparse import Floats, Ints

SMALL = 150  # Up to this many points, moving every force at once is quicker than SMO.
CACHED = 2**24  # How many kernel values SMO keeps: 128 MB.

Kernel = Callable[[slice], Floats]  # Those rows of the matrix K.


def solve(
    kernel: Kernel, diagonal: Floats, y: Floats, C: float, tol: float, max_iter: int
) -> tuple[Floats, float, Ints]:
    """Each point's α y, the intercept b, and the points that decide them."""
    row: Callable[[int], Floats]
    if len(y) <= SMALL:
        K = kernel(slice(None))
        start = y * interior_point(K, y, C)
        row, wants = K.__getitem__, y - K @ start
    else:
        row = lru_cache(CACHED // len(y))(lambda i: kernel(slice(i, i + 1))[0])
        start, wants = np.zeros(len(y)), y.copy()
    return smo(
        row, diagonal, start, wants, np.minimum(C * y, 0), np.maximum(C * y, 0), tol, max_iter
    )


def smo(
    row: Callable[[int], Floats],
    diagonal: Floats,
    forces: Floats,
    wants: Floats,
    low: Floats,
    high: Floats,
    tol: float,
    max_iter: int,
) -> tuple[Floats, float, Ints]:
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
            free = (low < forces) & (forces < high)
            if free.any():
                return forces, float(wants[free].mean()), np.flatnonzero(forces)
            # No point is on an edge, so the street can slide. Centre it between its two stops.
            return forces, (wants[i] + wants[j]) / 2, np.union1d(np.flatnonzero(forces), [i, j])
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
    raise InputError(
        f"The SVM did not settle in {max_iter:,} steps. Standardise the inputs, or lower C."
    )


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
    gaps *= C / 2
    pushes += np.abs(Q @ gaps[0]).max()
    size = 0.5
    for _ in range(60):
        alpha, products = gaps[0], gaps * pushes
        strength = products.sum() / (2 * n)
        if strength < 1e-13 * alpha.max():
            break
        aims, stiffness = max((1 - size) ** 2, 0.01) * strength / gaps, pushes / gaps
        system.flat[: n * (n + 2) : n + 2] = diagonal + stiffness[0] + stiffness[1]
        unbalanced = np.append(1 - Q @ alpha + aims[0] - aims[1], -y @ alpha)
        move = np.linalg.solve(system, unbalanced)[:n] * [[1], [-1]]
        change = np.concatenate([move, aims - pushes - stiffness * move])
        size = 0.99 / max(-(change / state).min(), 0.99)  # Stop short of every wall.
        state += size * change
    touching = gaps < pushes * gaps[0].max()
    return np.where(touching[0], 0, np.where(touching[1], C, gaps[0]))
