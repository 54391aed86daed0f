"""The RBF kernel, from underfit to overfit."""

from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any

import numpy as np

from classifylab.labs import streets
from classifylab.labs.regions import grid
from classifylab.labs.sampling import disc_and_ring
from classifylab.labs.state import OneOf
from classifylab.labs.wording import percent
from classifylab.models.sparse import Floats

COLUMNS, ROWS = 52, 38


@cache
def overlapping(seed: int, count: int) -> Floats:
    return disc_and_ring(seed, count, disc=(0.1, 1.35), ring=(0.85, 2.0)) * [1.3, 1, 1]


def first_points() -> tuple[Any, ...]:
    return tuple((round(x, 2), y, int(label)) for x, y, label in overlapping(2, 60).tolist())


@dataclass(frozen=True)
class State:
    points: streets.Points = field(default_factory=first_points)
    gamma: Annotated[float, OneOf((0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30))] = 0.3
    c: streets.Strictness = 1


def view(state: State) -> dict[str, Any]:
    model = streets.fitted(state.points, C=state.c, gamma=state.gamma)
    if model is None:
        return {"bounds": streets.BOUNDS, "field": None, "support": [], "note": streets.NEEDS_BOTH}
    stored, fresh = streets.split(state.points), streets.split(overlapping(3, 200))
    scores = model.decision_function(grid(streets.BOUNDS, COLUMNS, ROWS))
    return {
        "bounds": streets.BOUNDS,
        # Only the sign matters, and whole numbers make for shorter JSON.
        "field": {
            "columns": COLUMNS,
            "rows": ROWS,
            "scores": (9999 * scores / (np.abs(scores).max() or 1)).astype(int),
        },
        "support": [state.points[row] for row in model.support_],
        "training": percent(np.mean(model.predict(stored[0]) == stored[1])),
        "fresh": percent(np.mean(model.predict(fresh[0]) == fresh[1])),
        "note": "",
    }
