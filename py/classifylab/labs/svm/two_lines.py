"""The SVM's line beside logistic regression's, as a crowd of circles is added."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

import numpy as np

from classifylab.labs.shared.wording import fixed
from classifylab.labs.state import Between
from classifylab.labs.svm import streets
from classifylab.models import SVM, LogisticRegression
from classifylab.models.sparse import Floats

GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))
SPACING = 0.09


@dataclass(frozen=True)
class State:
    added: Annotated[int, Between(0, 30)] = 0
    centre: streets.Place = (2.45, 0.2)
    c: streets.Strictness = 1


def view(state: State) -> dict[str, Any]:
    crowd = crowd_round(state.centre, state.added)
    points = [*streets.TWO_GROUPS, *((x, y, 1) for x, y in crowd)]
    old_svm, old_logistic = before_the_crowd(state.c)
    svm, logistic = both_models(points, state.c)
    return {
        "bounds": streets.BOUNDS,
        "points": streets.TWO_GROUPS,
        "crowd": crowd,
        "svm": change(old_svm, svm),
        "logistic": change(old_logistic, logistic),
        "support": [points[row] for row in streets.support_rows(svm)],
        "among_triangles": bool(np.any(crowd @ old_svm.coef_[0] + old_svm.intercept_ < -1)),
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
def before_the_crowd(c: float) -> tuple[SVM, LogisticRegression]:
    return both_models(streets.TWO_GROUPS, c)


def change(old: SVM | LogisticRegression, new: SVM | LogisticRegression) -> dict[str, Any]:
    """Both boundaries, and how far the new one is from the old one at its worst in the picture."""
    (w1, w2), b = old.coef_[0], old.intercept_[0]
    ends = np.array([[-(w2 * y + b) / w1, y] for y in (streets.UP.min, streets.UP.max)])
    weights, bias = new.coef_[0], new.intercept_[0]
    street = streets.street(weights, bias)
    if street:
        gap = np.abs(ends @ weights + bias).max() / np.hypot(*weights)
        verdict = f"has moved by {fixed(gap)}" if round(gap, 2) else "has not moved"
    else:
        gap, verdict = np.inf, "has given up: no line helps"
    return {"old": ends, "street": street, "moved": bool(round(gap, 2)), "verdict": verdict}
