"""The SVM's line beside logistic regression's, as a crowd of circles is added."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, NamedTuple

import numpy as np

from classifylab.labs.shared.wording import fixed
from classifylab.labs.state import Between
from classifylab.labs.svm import streets
from classifylab.models import SVM, LogisticRegression
from classifylab.models.sparse import Floats

GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))
SPACING = 0.09
NEGLIGIBLE = 1e-6  # A smaller movement is only rounding.


class Line(NamedTuple):
    weights: Floats
    bias: float


@dataclass(frozen=True)
class State:
    added: Annotated[int, Between(0, 30)] = 0
    centre: streets.Place = (2.45, 0.2)
    c: streets.Strictness = 1


def view(state: State) -> dict[str, Any]:
    crowd = crowd_round(state.centre, state.added)
    points = [*streets.TWO_GROUPS, *((x, y, 1) for x, y in crowd.tolist())]
    old_svm, old_logistic = before_the_crowd(state.c)
    svm, logistic = both_models(points, state.c)
    return {
        "bounds": streets.BOUNDS,
        "points": streets.TWO_GROUPS,
        "crowd": crowd,
        "svm": change(old_svm, line_of(svm)),
        "logistic": change(old_logistic, line_of(logistic)),
        "support": [points[row] for row in streets.support_rows(svm)],
        "among_triangles": bool(np.any(crowd @ old_svm.weights + old_svm.bias < -1)),
    }


def crowd_round(centre: streets.Place, count: int) -> Floats:
    """Evenly spread, like a sunflower's seeds, and kept inside the picture."""
    seeds = np.arange(count)
    directions = np.column_stack([np.cos(GOLDEN_ANGLE * seeds), np.sin(GOLDEN_ANGLE * seeds)])
    places: Floats = centre + SPACING * np.sqrt(seeds)[:, None] * directions
    return places.clip(*np.transpose(streets.BOUNDS)).round(2)


def both_models(points: Any, c: float) -> tuple[SVM, LogisticRegression]:
    places, labels = streets.split(points)
    svm, logistic = SVM(C=c, kernel="linear"), LogisticRegression(C=c)
    return svm.fit(places, labels), logistic.fit(places, labels)


@cache
def before_the_crowd(c: float) -> list[Line]:
    return [line_of(model) for model in both_models(streets.TWO_GROUPS, c)]


def line_of(model: SVM | LogisticRegression) -> Line:
    return Line(model.coef_[0], model.intercept_[0])


def change(old: Line, new: Line) -> dict[str, Any]:
    """Both boundaries, and how far the new one has moved from the old one's two ends."""
    (w1, w2), b = old
    ends = np.array([[-(w2 * y + b) / w1, y] for y in (streets.UP.min, streets.UP.max)])
    street = streets.street(*new)
    if not street:
        return {"old": ends, "street": None, "moved": True, "verdict": "finds no line that helps"}
    gap = float(np.abs(ends @ new.weights + new.bias).max() / np.hypot(*new.weights))
    moved = gap > NEGLIGIBLE
    size = fixed(gap) if gap >= 0.01 else "under 0.01"
    verdict = f"moved by {size}" if moved else "has not moved"
    return {"old": ends, "street": street, "moved": moved, "verdict": verdict}
