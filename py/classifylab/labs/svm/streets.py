"""What the SVM demos share: their canvas, their points, and a straight street's geometry."""

from typing import Annotated, Any, Literal

import numpy as np

from classifylab.labs.state import Between, OneOf
from classifylab.models import SVM
from classifylab.models.sparse import Floats

ACROSS, UP = Between(-3, 3), Between(-2.2, 2.2)
BOUNDS = [[ACROSS.min, ACROSS.max], [UP.min, UP.max]]
Place = tuple[Annotated[float, ACROSS], Annotated[float, UP]]
Point = tuple[Annotated[float, ACROSS], Annotated[float, UP], Literal[0, 1]]
Points = Annotated[tuple[Point, ...], Between(2, 80)]
Strictness = Annotated[float, OneOf((0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000))]
NEEDS_BOTH = "An SVM needs at least one point of each class."
FAR = 20  # Well outside the picture.

# Made up, with a clear gap between the classes.
LOWER = [
    (-2.4, -0.1), (-1.9, -1.2), (-1.3, 0.2), (-1.1, -0.7),
    (-0.6, -1.6), (0.4, -1.2), (-2.5, -1.7), (-2.3, 0.7),
]  # fmt: skip
UPPER = [(0.4, 0.5), (0.3, 1.7), (1.2, 1.1), (1.7, 0.2), (2.1, 1.6), (2.5, -0.4), (2.6, 0.8)]
TWO_GROUPS: tuple[Point, ...] = (*((x, y, 0) for x, y in LOWER), *((x, y, 1) for x, y in UPPER))


def split(points: Any) -> tuple[Floats, Any]:
    """The places, and their classes."""
    table = np.array(points, dtype=float)
    return table[:, :2], table[:, 2].astype(int)


def fitted(points: Any, **settings: Any) -> SVM | None:
    places, labels = split(points)
    return SVM(**settings).fit(places, labels) if 0 < labels.sum() < len(labels) else None


def support_rows(model: SVM) -> list[int]:
    """The points that push on the street. `support_` also has any that only limit its slide."""
    return [int(row) for row in model.support_[model.dual_coef_[0] != 0]]


def street(weights: Floats, offset: float) -> dict[str, Any] | None:
    """The middle and the edges, where w·x + b is 0, −1 and 1. None if it has no direction."""
    steepness = float(np.hypot(*weights))
    if steepness < 1e-6:
        return None
    along = FAR * np.array([-weights[1], weights[0]]) / steepness
    crossings = [weights * (level - offset) / steepness**2 for level in (0, -1, 1)]
    middle, *edges = ([point - along, point + along] for point in crossings)
    return {"middle": middle, "edges": edges, "width": 2 / steepness}
