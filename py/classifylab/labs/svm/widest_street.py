"""The widest street follows its points."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from classifylab.labs.shared.wording import fixed
from classifylab.labs.svm import streets

CAN_SLIDE = (
    "No point lies on an edge, so the street could slide a little at no cost. It is centred in "
    "that room, and a point outside it sets the limit. That point has no ring, but is needed too."
)


@dataclass(frozen=True)
class State:
    points: streets.Points = streets.TWO_GROUPS
    c: streets.Strictness = 100


def view(state: State) -> dict[str, Any]:
    model = streets.fitted(state.points, C=state.c, kernel="linear")
    if model is None:
        return {"bounds": streets.BOUNDS, "street": None, "support": [], "note": streets.NEEDS_BOTH}
    street = streets.street(model.coef_[0], model.intercept_[0])
    places, labels = streets.split(state.points)
    support = streets.support_rows(model)
    if not street:
        note = "No straight line helps here, so every point gets the same class."
    else:
        note = CAN_SLIDE if len(support) < len(model.support_) else ""
    return {
        "bounds": streets.BOUNDS,
        "street": street,
        "support": [state.points[row] for row in support],
        "needed": [state.points[row] for row in model.support_],
        "width": fixed(street["width"]) if street else "none",
        "wrong": int(np.sum(model.predict(places) != labels)),
        "note": note,
    }
