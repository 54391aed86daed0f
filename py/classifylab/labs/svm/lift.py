"""A disc inside a ring, lifted by z = x² + y² until a flat plane can cut between them."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

import numpy as np

from classifylab.labs.shared.sampling import disc_and_ring
from classifylab.labs.state import Between
from classifylab.labs.svm.streets import split
from classifylab.models import SVM

REACH = 2.1
CORNERS = [[-REACH, -REACH], [REACH, -REACH], [REACH, REACH], [-REACH, REACH]]


@dataclass(frozen=True)
class State:
    lift: Annotated[int, Between(0, 100)] = 0
    turn: Annotated[int, Between(0, 90)] = 20


def view(state: State) -> dict[str, Any]:
    scene, verdicts = lifted()
    heights = np.array([1, 1, state.lift / 100])
    return {name: (points * heights).round(3) for name, points in scene.items()} | {
        "floor": [[x, y, 0] for x, y in CORNERS],
        "verdict": verdicts[state.lift > 0],
    }


@cache
def lifted() -> tuple[dict[str, Any], tuple[str, str]]:
    """Everything at full height, and the verdicts before and after lifting."""
    flat, labels = split(disc_and_ring(1, 60, disc=(0.15, 0.85), ring=(1.5, 1.95)))
    raised = np.column_stack([flat, (flat**2).sum(axis=1)])
    line, plane = (SVM(C=100, kernel="linear").fit(X, labels) for X in (flat, raised))
    (a, b, c), (d,) = plane.coef_[0], plane.intercept_

    def on_plane(places: Any) -> Any:
        return np.column_stack([places, -(places @ np.array([a, b]) + d) / c])

    # Putting z = x² + y² into ax + by + cz + d = 0 gives a circle.
    centre, angles = -np.array([a, b]) / (2 * c), np.linspace(0, 2 * np.pi, 49)
    circle = centre + np.sqrt(centre @ centre - d / c) * np.column_stack(
        [np.cos(angles), np.sin(angles)]
    )
    scene = {
        "ring": raised[labels == 0],
        "disc": raised[labels == 1],
        "plane": on_plane(np.array(CORNERS)),
        "cut": on_plane(circle),
    }
    right = [np.sum(m.predict(X) == labels) for m, X in ((line, flat), (plane, raised))]
    return scene, (
        f"On the floor, a straight-line SVM gets {right[0]} of {len(labels)} right.",
        f"Lifted, a flat plane gets {right[1]} of {len(labels)} right. Its cut is a circle.",
    )
