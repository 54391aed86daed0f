"""The RBF kernel, from underfit to overfit."""

import dataclasses
from functools import cache
from typing import Annotated, Any

import numpy as np

from classifylab.labs.shared.regions import grid
from classifylab.labs.shared.sampling import disc_and_ring
from classifylab.labs.shared.wording import percent
from classifylab.labs.state import OneOf
from classifylab.labs.svm import streets
from classifylab.models import SVM
from classifylab.models.sparse import Floats

FRESH_POINTS = 200


@cache
def overlapping(seed: int, count: int) -> Floats:
    return disc_and_ring(seed, count, disc=(0.1, 1.35), ring=(0.85, 2.0)) * [1.3, 1, 1]


def first_points() -> tuple[Any, ...]:
    return tuple((round(x, 2), y, int(label)) for x, y, label in overlapping(2, 60).tolist())


@dataclasses.dataclass(frozen=True)
class State:
    points: streets.Points = dataclasses.field(default_factory=first_points)
    gamma: Annotated[float, OneOf((0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30))] = 0.3
    c: streets.Strictness = 1


def view(state: State) -> dict[str, Any]:
    model = streets.fitted(state.points, C=state.c, gamma=state.gamma)
    if model is None:
        return {"bounds": streets.BOUNDS, "field": None, "support": [], "note": streets.NEEDS_BOTH}
    # A smooth boundary needs few cells, and only a large gamma makes small islands.
    columns, rows = (30, 22) if state.gamma <= 1 else (49, 36)
    known = np.vstack([state.points, overlapping(3, FRESH_POINTS)])
    right = (model.decision_function(known[:, :2]) > 0) == known[:, 2]
    field = grid_scores(model, columns, rows)
    # Only the zero crossings matter, and whole numbers make for shorter JSON.
    field = (9999 * field / (np.abs(field).max() or 1)).astype(int)
    return {
        "bounds": streets.BOUNDS,
        "field": {"columns": columns, "rows": rows, "scores": field},
        "support": [state.points[row] for row in streets.support_rows(model)],
        "training": percent(right[:-FRESH_POINTS].mean()),
        "fresh": percent(right[-FRESH_POINTS:].mean()),
        "fresh_right": int(right[-FRESH_POINTS:].sum()),
        "note": "",
    }


def grid_scores(model: SVM, columns: int, rows: int) -> Floats:
    """The score of every cell, soon enough to follow a drag.

    Each hill is a curve across times a curve up, so exp is needed only along the grid's two sides.
    """
    cells, (xs, ys) = grid(streets.BOUNDS, columns, rows), model.support_vectors_.T
    across = np.exp(-model.gamma_ * np.subtract.outer(xs, cells[:columns, 0]) ** 2)
    up = np.exp(-model.gamma_ * np.subtract.outer(cells[::columns, 1], ys) ** 2)
    scores: Floats = (up * model.dual_coef_) @ across + model.intercept_
    return scores.ravel()
