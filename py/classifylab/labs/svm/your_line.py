"""Place a line by hand, and compare its street with the widest one."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from classifylab.labs.shared.wording import fixed, percent
from classifylab.labs.svm.streets import BOUNDS, TWO_GROUPS, Place, split, street, support_rows
from classifylab.models import SVM
from classifylab.wording import counted


@dataclass(frozen=True)
class State:
    ends: tuple[Place, Place] = ((-0.5, 1.8), (0.7, -1.8))
    reveal: bool = False


def view(state: State) -> dict[str, Any]:
    shown = {"bounds": BOUNDS, "points": TWO_GROUPS, "best": widest() if state.reveal else None}
    (x1, y1), (x2, y2) = state.ends
    if (x1, y1) == (x2, y2):
        return shown | {"yours": None, "verdict": "Pull the two handles apart to make a line."}
    places, labels = split(TWO_GROUPS)
    normal = np.array([y1 - y2, x2 - x1]) / np.hypot(x2 - x1, y2 - y1)
    clearances = (places - state.ends[0]) @ normal * (2 * labels - 1)
    # Either side of the line may stand for either class.
    wrong = int(min(np.sum(clearances <= 0), np.sum(clearances >= 0)))
    clearance = 1e-6 if wrong else np.abs(clearances).min()
    yours = street(normal / clearance, -normal @ state.ends[0] / clearance)
    if wrong:
        verdict = f"Your line has {counted(wrong, 'point')} on the wrong side, so it has no street."
    else:
        share = 2 * clearance / widest()["width"]
        verdict = (
            f"Your street is {fixed(2 * clearance)} wide: {percent(min(share, 1))} of the widest."
        )
    return shown | {"yours": yours, "verdict": verdict}


@cache
def widest() -> Any:
    model = SVM(C=1e6, kernel="linear").fit(*split(TWO_GROUPS))
    touched = [TWO_GROUPS[row] for row in support_rows(model)]
    return {"touched": touched, **(street(model.coef_[0], model.intercept_[0]) or {})}
